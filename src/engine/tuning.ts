// A game's tuning is one table of named, described, range-checked settings. The schema that checks rule files,
// the options in a room and the reference in the docs all come from it.
import { cached } from './cached.ts';

export type SettingValue = number | string | boolean;

/** A setting with a `label` is offered to the host of a room. */
interface Described<Value> {
  initial: Value;
  about: string;
  label?: string;
  /** The values that the room offers, with their captions. */
  offers?: readonly (readonly [value: Value, caption: string])[];
  /** The room offers it in this mode alone. */
  mode?: string;
  /** The offer that suits a match of this size, which the room points out. */
  suggest?(players: number): Value;
  /** It may be set for one side alone. The rules then read it from `tuningFor`. */
  isPerSide?: boolean;
}

export interface AmountSetting extends Described<number> {
  min: number;
  max: number;
  isWhole?: boolean;
}

export interface ChoiceSetting<Value extends string = string> extends Described<Value> {
  offers: readonly (readonly [value: Value, caption: string])[];
}

export type Setting = AmountSetting | ChoiceSetting | Described<boolean>;

/** A nested table groups its settings under dotted keys, such as `swipe.reachMetres`. */
export interface TuningTable {
  readonly [name: string]: Setting | TuningTable;
}

export type TuningOf<Table> = {
  readonly [Name in keyof Table]: Table[Name] extends { initial: infer Value } ? Value : TuningOf<Table[Name]>;
};

export const amount = (
  initial: number,
  [min, max]: readonly [number, number],
  about: string,
  more: Pick<AmountSetting, 'label' | 'offers' | 'isWhole' | 'mode' | 'suggest'> = {},
): AmountSetting => ({ initial, min, max, about, ...more });

export const count = (initial: number, range: readonly [number, number], about: string): AmountSetting =>
  amount(initial, range, about, { isWhole: true });

export const oneOf = <const Value extends string>(
  offers: ChoiceSetting<Value>['offers'],
  about: string,
  label?: string,
): ChoiceSetting<Value> => ({ initial: offers[0]![0], offers, about, label });

export const isSetting = (entry: Setting | TuningTable): entry is Setting => typeof entry.about === 'string';

/** Every setting with its dotted key. */
export const settingsIn = (table: TuningTable, prefix = ''): [key: string, setting: Setting][] =>
  Object.entries(table).flatMap(([name, entry]): [string, Setting][] =>
    isSetting(entry) ? [[prefix + name, entry]] : settingsIn(entry, `${prefix}${name}.`),
  );

/** Turns `{ 'swipe.reachMetres': 2 }` into `{ swipe: { reachMetres: 2 } }`. */
export function nested(changes: Readonly<Record<string, unknown>>): Record<string, unknown> {
  // No prototypes, so that a key such as `__proto__` is only an unknown key.
  const root: Record<string, unknown> = Object.create(null);
  for (const [key, value] of Object.entries(changes)) {
    const names = key.split('.');
    let group = root;
    for (const name of names.slice(0, -1)) {
      if (typeof group[name] !== 'object' || group[name] === null) group[name] = Object.create(null);
      group = group[name] as Record<string, unknown>;
    }
    group[names.at(-1)!] = value;
  }
  return root;
}

/** The groups of a tuning that hold what is set for the first side alone, and for the second. */
export const SIDE_GROUPS = ['side1', 'side2'] as const;

/** Marks every setting in a table as one that a side may have its own value of. */
export const perSide = <Table extends TuningTable>(table: Table): Table =>
  Object.fromEntries(
    Object.entries(table).map(([name, entry]) => [
      name,
      isSetting(entry) ? { ...entry, isPerSide: true } : perSide(entry),
    ]),
  ) as Table;

/** Every setting, and then those for one side, under keys such as `side1.swipe.reachMetres`. */
export const settingsWithSides = (table: TuningTable): [key: string, setting: Setting][] => [
  ...settingsIn(table),
  ...SIDE_GROUPS.flatMap((group) => settingsIn(table, `${group}.`).filter(([, { isPerSide }]) => isPerSide)),
];

/** The key of the setting that all sides share, and the side that this key is for, if it is for one. */
export function splitKey(key: string): { shared: string; side?: number } {
  const side = SIDE_GROUPS.findIndex((group) => key.startsWith(`${group}.`));
  return side < 0 ? { shared: key } : { shared: key.slice(key.indexOf('.') + 1), side };
}

type Tree = Readonly<Record<string, unknown>>;

const overlaid = (shared: Tree, own: Tree = {}): Tree =>
  Object.fromEntries(
    Object.entries(shared).map(([name, value]) => [
      name,
      typeof value === 'object' ? overlaid(value as Tree, own[name] as Tree) : (own[name] ?? value),
    ]),
  );

const tuningsBySide = cached((tuning: Tree) => SIDE_GROUPS.map((group) => overlaid(tuning, tuning[group] as Tree)));

/** Whether anything is set for one side alone. */
export const hasSideValues = (tuning: object): boolean =>
  ((tuning as Tree).side1 ?? (tuning as Tree).side2) !== undefined;

const ownTuning = (tuning: object, side: number): object => tuningsBySide(tuning as Tree)[side] ?? tuning;

/** The tuning as one side plays by it. Sides are counted from 0. */
export const tuningFor = <Tuning extends object>(tuning: Tuning, side: number): Tuning =>
  hasSideValues(tuning) ? (ownTuning(tuning, side) as Tuning) : tuning;

const valueAt = (tuning: unknown, key: string): SettingValue | undefined =>
  key.split('.').reduce((group, name) => (group as Tree | undefined)?.[name], tuning) as SettingValue | undefined;

/** The opposite of `nested`: every setting that a tuning holds, by dotted key. */
export const flattened = (table: TuningTable, tuning: unknown): Record<string, SettingValue> =>
  Object.fromEntries(
    settingsWithSides(table).flatMap(([key]) =>
      valueAt(tuning, key) === undefined ? [] : [[key, valueAt(tuning, key)!]],
    ),
  );

/** A side that has no value of its own has the shared one. */
export const settingAt = (tuning: unknown, key: string): SettingValue =>
  valueAt(tuning, key) ?? valueAt(tuning, splitKey(key).shared)!;
