// The schemas that check changes to a game's tuning.
import * as z from 'zod';
import { type ChoiceSetting, isSetting, type Setting, type TuningOf, type TuningTable } from './tuning.ts';

export function settingSchema(setting: Setting): z.ZodType {
  if ('min' in setting) return (setting.isWhole ? z.int() : z.number()).min(setting.min).max(setting.max);
  if (typeof setting.initial === 'boolean') return z.boolean();
  return z.enum((setting as ChoiceSetting).offers.map(([value]) => value));
}

/** Accepts any part of the tuning and fills in the rest. */
export function tuningSchema<Table extends TuningTable>(table: Table): z.ZodType<TuningOf<Table>> {
  const fields = Object.entries(table).map(([name, entry]) => [
    name,
    isSetting(entry)
      ? settingSchema(entry).default(entry.initial).describe(entry.about)
      : tuningSchema(entry).prefault({}),
  ]);
  return z.strictObject(Object.fromEntries(fields)) as z.ZodType as z.ZodType<TuningOf<Table>>;
}
