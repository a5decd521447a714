import { expect, test } from 'vitest';
import { startProgress } from '../../src/cli/progress.ts';

function written(isTTY: boolean): string {
  let text = '';
  let now = 0;
  const write = (more: string): void => {
    text += more;
  };
  const progress = startProgress(1000, 'matches', { isTTY, write }, () => now);
  for (now = 1; now <= 1000; now++) progress.show(now);
  progress.clear();
  return text;
}

test('a terminal gets one bar that is redrawn and then wiped', () => {
  expect(written(true)).toContain('████████████░░░░░░░░░░░░ 500 of 1000 matches, about 8 min left\r');
  expect(written(true)).not.toContain('\n');
  expect(written(true).endsWith('\r\x1b[K')).toBe(true);
});

test('a log gets ten plain lines', () => {
  expect(written(false)).toMatch(/^(\d+00 of 1000 matches[\w ,]*\n){10}$/);
});
