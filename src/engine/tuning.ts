// A game's tuning is one table of named, described, range-checked settings. The schema that checks rule files,
// the options in a room and the reference in the docs all come from it.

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

/** The other way round: every setting of a whole tuning, by dotted key. */
export const flattened = (table: TuningTable, tuning: unknown): Record<string, SettingValue> =>
  Object.fromEntries(settingsIn(table).map(([key]) => [key, settingAt(tuning, key)]));

export const settingAt = (tuning: unknown, key: string): SettingValue =>
  key.split('.').reduce((group, name) => (group as Record<string, unknown>)[name], tuning) as SettingValue;
