// Changes to a game's tuning, from a rule file or from one KEY=VALUE.
import * as z from 'zod';
import type { Game } from '../game.ts';
import { flattened, type SettingValue, settingsIn, splitKey } from '../tuning.ts';
import { tuningSchema } from '../tuning-schema.ts';
import { Fault, quoted, withSource } from './fault.ts';
import { checked, partOf } from './reader.ts';
import { spelt } from './spelling.ts';
import { textOf } from './text.ts';
import { type Tree, treeOf } from './tree.ts';

type Tunable = Pick<Game, 'id' | 'tuning'>;

/** Settings by dotted key. */
export type Settings = Record<string, SettingValue>;

const hasTuningKey = (tree: Tree): boolean =>
  partOf(tree, 'tuning') !== undefined ||
  (tree.kind === 'object' && tree.entries.some(({ key }) => /^tuning\./i.test(key)));

/** Every setting, as the file gives it or by default. Settings sit under `tuning`, or else at the top. */
export function readRules(bytes: Uint8Array, name: string, game: Tunable): Settings {
  const heading = { format: z.literal(1).optional(), game: z.literal(game.id).optional() };
  const tuning = tuningSchema(game.tuning) as z.ZodType as z.ZodObject;
  return withSource(name, () => {
    const tree = treeOf(textOf(bytes));
    if (hasTuningKey(tree)) return flattened(game.tuning, checked(tree, z.strictObject({ ...heading, tuning })).tuning);
    // A misspelt `tuning` should be recognised as that.
    return flattened(game.tuning, checked(tree, tuning.extend({ ...heading, tuning: z.never().optional() })));
  });
}

/** The one setting that `KEY=VALUE` changes. Throws a FileError that begins with `source`. */
export function readSetting(assignment: string, source: string, game: Tunable): Settings {
  return withSource(source, () => {
    const sign = assignment.indexOf('=');
    if (sign < 1) throw new Fault(`expected KEY=VALUE, but found ${quoted(assignment)}.`);
    const typed = assignment.slice(0, sign).trim();
    const { shared, side } = splitKey(typed);
    if (side !== undefined && settingsIn(game.tuning).some(([key, { isPerSide }]) => key === shared && !isPerSide))
      throw new Fault(`${shared} is the same for all sides, so it cannot be set for one.`);
    // Some shells pass the quotes through.
    const text = assignment.slice(sign + 1).replace(/^\s*(["'])(.*)\1\s*$/, '$2');
    const tree: Tree = { kind: 'object', entries: [{ key: typed, value: { kind: 'plain', value: text } }] };
    const settings = flattened(game.tuning, checked(tree, tuningSchema(game.tuning)));
    const key = spelt(typed, Object.keys(settings))!;
    return { [key]: settings[key]! };
  });
}
