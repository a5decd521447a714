// The one reader of hand-written files: bytes and a name in, a checked value or one plain message out.
import * as z from 'zod';
import { Fault, quoted, withSource } from './fault.ts';
import { choicesIn, expectedBy, foundIn, type Outline, outlineOf } from './outline.ts';
import { nearest, spelt } from './spelling.ts';
import { textOf } from './text.ts';
import { type Tidied, tidy } from './tidying.ts';
import { type Tree, treeOf } from './tree.ts';

export const partOf = (tree: Tree, key: string): Tree | undefined =>
  tree.kind === 'object' ? tree.entries.find((entry) => spelt(entry.key, [key]))?.value : undefined;

/** The game and the format are checked first, since every other error would follow from a wrong one. */
function checkHeading(tree: Tree, { properties }: Outline): void {
  const [game, wanted] = [partOf(tree, 'game'), properties?.game?.const];
  if (game?.kind === 'plain' && typeof wanted === 'string' && !spelt(String(game.value), [wanted])) {
    throw new Fault(`this file is for the game ${quoted(String(game.value))}, not "${wanted}".`, game.place);
  }
  const format = partOf(tree, 'format');
  const formats = choicesIn(properties?.format ?? {})?.map(Number);
  if (format?.kind === 'plain' && formats && Number(format.value) > Math.max(...formats)) {
    const versions = `format ${Number(format.value)}, and this Rumpus reads up to format ${Math.max(...formats)}`;
    throw new Fault(`this file is in ${versions}. A newer Rumpus is needed.`, format.place);
  }
}

const pathText = (path: readonly PropertyKey[]): string =>
  path.map((key, index) => (typeof key === 'number' ? `[${key}]` : `${index ? '.' : ''}${String(key)}`)).join('');

function faultOf({ code, path, message }: z.core.$ZodIssue, root: Tidied): Fault {
  const subject = path.length ? `${pathText(path)}: ` : '';
  let part = root;
  for (const key of path) {
    const inner = part.parts?.get(key);
    if (!inner) {
      const expected = expectedBy(part.outline.properties?.[String(key)] ?? {});
      const problem = code === 'custom' ? message : `this key is missing${expected ? `. Expected ${expected}` : ''}`;
      return new Fault(`${subject}${problem}.`, part.tree.place);
    }
    part = inner;
  }
  const { tree, outline, value } = part;
  const expected = code === 'custom' ? undefined : expectedBy(outline);
  if (!expected) return new Fault(`${subject}${message}.`, tree.place);
  const near = typeof value === 'string' && nearest(value, outline.enum?.map(String) ?? []);
  const hint = near ? ` Did you mean "${near}"?` : '';
  return new Fault(`${subject}expected ${expected}, but found ${foundIn(tree)}.${hint}`, tree.place);
}

export function checked<Value>(tree: Tree, schema: z.ZodType<Value>): Value {
  const outline = outlineOf(schema);
  checkHeading(tree, outline);
  const tidied = tidy(tree, outline);
  const result = schema.safeParse(tidied.value);
  if (result.success) return result.data;
  throw faultOf(result.error.issues[0]!, tidied);
}

/** Throws a FileError that begins with `name`. */
export const readFile = <Value>(bytes: Uint8Array, name: string, schema: z.ZodType<Value>, maxBytes?: number): Value =>
  withSource(name, () => checked(treeOf(textOf(bytes, maxBytes)), schema));

/** Which of `games` a file says that it is for. Nothing else in it is checked. */
export const readGameId = (bytes: Uint8Array, name: string, games: readonly string[]): string =>
  withSource(name, () => {
    const tree = treeOf(textOf(bytes));
    const heading =
      tree.kind === 'object' ? { ...tree, entries: tree.entries.filter(({ key }) => spelt(key, ['game'])) } : tree;
    return checked(heading, z.object({ game: z.enum(games) })).game;
  });
