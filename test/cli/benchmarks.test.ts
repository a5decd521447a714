// The benchmarks are not run in CI, and nothing checks their types, so a rename could break them unseen.
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

test('every benchmark loads', () => {
  const { stderr } = spawnSync(process.execPath, ['--import', 'tsx', 'bench/main.ts', 'unknown'], { encoding: 'utf8' });
  expect(stderr).toMatch(/^There is no benchmark "unknown"/);
});
