// A style sheet stays loaded for the life of a tab. The build scopes each game's rules, but animations, and the classes
// of the pages and the kit, must be kept apart by name.
import { readdirSync, readFileSync } from 'node:fs';
import { preprocessCSS, resolveConfig } from 'vite';
import { expect, test } from 'vitest';

/** The classes that are meant for everyone, and those of the boxes that a game is shown in. */
const SHARED =
  /^(button|gold|panel|shout|safe|unseen|hud(-.*)?|controls|match|panes?|layer|tube|television|replay.*|extra|prelude-act|save-warning)$/;
const CLASS_LIST = /class(?:Name)?(?:="|=\{.*?['`]|List\.\w+\(')([^"'`]*)|element\('\w+', ['`]([^'`]*)/g;

const classesIn = (selector) => selector.replace(/:not\([^)]*\)/g, '').match(/(?<=\.)[a-z][\w-]*/g) ?? [];

const isStateIn = ([first, ...states], name) => SHARED.test(first) && states.includes(name);

/** The names that each rule of a file needs in order to apply, and every name that the file uses. */
function read(path, text) {
  const [folder, game] = path.split('/');
  const file = { path, owner: folder === 'games' ? game : folder, isGame: folder === 'games' };
  if (!path.endsWith('.css')) {
    // The kit has drawings that the pages style on purpose.
    const lists = folder === 'kit' ? [] : [...text.matchAll(CLASS_LIST)];
    return { ...file, rules: [], uses: lists.flatMap((list) => (list[1] ?? list[2]).split(' ')) };
  }
  const heads = text.replace(/\/\*.*?\*\//gs, '').match(/[^{};]+(?=\{)/g);
  const rules = heads
    .flatMap((head) => (head.trim().startsWith('@') ? [head] : head.split(/,(?![^(]*\))/)))
    .map((head) => head.trim())
    .filter((head) => !/^(@(?!keyframes)|&|from$|to$|[\d.]+%$)/.test(head))
    .map((head) => ({ head, needs: head.startsWith('@') ? [head] : classesIn(head) }));
  return { ...file, rules, uses: rules.flatMap(({ needs }) => needs) };
}

/** The rules that can apply to someone else's markup. `texts` has each file by its path within `src`. */
function clashesIn(texts) {
  const files = Object.entries(texts).map(([path, text]) => read(path, text));
  const used = new Map(files.map(({ owner }) => [owner, new Set()]));
  for (const { owner, uses } of files) for (const name of uses) used.get(owner).add(name);
  return files.flatMap(({ path, owner, isGame, rules }) =>
    rules.flatMap(({ head, needs }) => {
      // A state of a shared part, such as `.button.large`, applies only to those who use that part.
      const isState = (name) => !isGame && head.split(/[ >]/).some((part) => isStateIn(classesIn(part), name));
      const own = needs.filter((name) => !SHARED.test(name) && !isState(name));
      if (!own.length || (isGame && !head.startsWith('@'))) return [];
      return [...used]
        .filter(([other]) => other !== owner && !(owner === 'kit' && other === 'web'))
        .filter(([, names]) => own.every((name) => names.has(name)))
        .map(([other]) => `"${head}" in ${path} applies to ${other} too`);
    }),
  );
}

test('no class or animation is shared by accident between the pages, the kit and the games', () => {
  const paths = ['src', 'games']
    .flatMap((root) => readdirSync(root, { recursive: true }).map((path) => `${root}/${path.replaceAll('\\', '/')}`))
    .filter((path) => /^(src\/(web|kit)|games\/[^/]+\/(ui|editor))\/.*\.(css|tsx?)$/.test(path));
  expect(paths.filter((path) => path.endsWith('.css')).length).toBeGreaterThan(50);
  expect(
    clashesIn(Object.fromEntries(paths.map((path) => [path.replace(/^src\//, ''), readFileSync(path, 'utf8')]))),
  ).toEqual([]);
});

test.each([
  ['a class that a page styles too', 'games/a/ui/a.css', '.lesson { display: flex }', /".lesson" in/],
  ['a state that is a class of the pages', 'games/a/ui/a.css', '.a-gun.lesson { color: red }', /".lesson" in/],
  ["a page's class in a game's markup", 'games/a/ui/a.ts', "element('li', 'panel lesson')", /".lesson" in/],
  ["another game's animation", 'games/a/ui/a.css', '@keyframes pop { to { scale: 2 } }', /keyframes pop/],
])('%s is found', (_, path, text, complaint) => {
  const sound = {
    'kit/theme.css': '.panel { border: 0 }',
    'web/lesson.css': '.lesson { display: grid }',
    'games/b/ui/b.css': '.b-hud .panel { top: 0 } @keyframes pop { to { scale: 0 } }',
  };
  expect(clashesIn(sound)).toEqual([]);
  expect(clashesIn({ ...sound, [path]: text })[0]).toMatch(complaint);
});

test("the build keeps a game's rules inside that game's part of the page", async () => {
  const config = await resolveConfig({ configFile: false }, 'build');
  const sheet = '.panel h2, :is(a, b)::before { top: 0; &:hover { top: 1px } } @keyframes pop { to { scale: 0 } }';
  const built = async (path) => (await preprocessCSS(sheet, `${process.cwd()}/${path}`, config)).code;
  const scope = ':where([data-game=pig] *)';
  expect(await built('games/pig/ui/pig.css')).toBe(sheet.replace('h2', `h2${scope}`).replace('::', `${scope}::`));
  expect(await built('src/web/page.css')).toBe(sheet);
});
