// A shader whose uniform or attribute is never set still compiles, and then draws nothing or nonsense.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const DECLARATION = /\b(?:uniform|attribute) (?:highp )?(?:float|int|vec\d|mat\d|sampler2D) ([^;]+);/g;

const sources = ['src', 'games'].flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith('.ts') && !path.includes('/test/'))
    .map((path) => ({ path: `${folder}/${path}`, text: readFileSync(`${folder}/${path}`, 'utf8') })),
);

test('every uniform and attribute that a shader declares is set by that name', () => {
  const declared = sources.flatMap(({ path, text }) =>
    [...text.matchAll(DECLARATION)].flatMap(([, names]) =>
      names.split(',').map((name) => ({ path, text, name: /\w+/.exec(name)[0] })),
    ),
  );
  const isSet = ({ text, name }) =>
    new RegExp(`uniforms\\.${name} =|\\b${name}: (\\{ value|this\\.)|'${name}'`).test(text) ||
    sources.some((each) => new RegExp(`(setAttribute\\(|new Layer\\(.*)'${name}'`).test(each.text));
  expect(declared.length).toBeGreaterThan(20);
  expect(declared.filter((each) => !isSet(each)).map(({ path, name }) => `${path}: ${name}`)).toEqual([]);
});
