import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/processes.ts';

const pagesIn = (folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);

test("the library's reference is what `npm run reference` makes from its types", () => {
  const folder = scratchFolder(onTestFinished);
  execFileSync(process.execPath, ['node_modules/typedoc/bin/typedoc', '--out', folder]);
  expect(pagesIn('docs/reference/library')).toEqual(pagesIn(folder));
});
