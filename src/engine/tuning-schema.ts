// The schemas that check changes to a game's tuning.
import * as z from 'zod';
import { type ChoiceSetting, isSetting, type Setting, SIDE_GROUPS, type TuningOf, type TuningTable } from './tuning.ts';

export function settingSchema(setting: Setting): z.ZodType {
  if ('min' in setting) return (setting.isWhole ? z.int() : z.number()).min(setting.min).max(setting.max);
  if (typeof setting.initial === 'boolean') return z.boolean();
  return z.enum((setting as ChoiceSetting).offers.map(([value]) => value));
}

function fieldsOf(table: TuningTable): Record<string, z.ZodType> {
  const fields = Object.entries(table).map(([name, entry]) => [
    name,
    isSetting(entry)
      ? settingSchema(entry).default(entry.initial).describe(entry.about)
      : z.strictObject(fieldsOf(entry)).prefault({}),
  ]);
  return Object.fromEntries(fields);
}

/** The settings that one side may have its own value of, if there are any. None has a default. */
function sideSchema(table: TuningTable): z.ZodType | undefined {
  const fields = Object.entries(table).flatMap(([name, entry]) => {
    const schema = isSetting(entry) ? entry.isPerSide && settingSchema(entry).optional() : sideSchema(entry);
    return schema ? [[name, schema]] : [];
  });
  return fields.length ? z.strictObject(Object.fromEntries(fields)).optional() : undefined;
}

/** Accepts any part of the tuning and fills in the rest. */
export function tuningSchema<Table extends TuningTable>(table: Table): z.ZodType<TuningOf<Table>> {
  const side = sideSchema(table);
  const sides = side ? SIDE_GROUPS.map((group, at) => [group, side.describe(`For side ${at + 1} alone.`)]) : [];
  return z.strictObject({ ...fieldsOf(table), ...Object.fromEntries(sides) }) as z.ZodType as z.ZodType<
    TuningOf<Table>
  >;
}
