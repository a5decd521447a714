// What a saved map and a saved rule set hold.
import * as z from 'zod';
import type { SavedDesign } from '../../kit/designs/records.ts';

export const tuningSchema = z.record(z.string(), z.union([z.number(), z.string(), z.boolean()]));
export type Tuning = z.output<typeof tuningSchema>;

const mapSchema = z.object({
  /** As a map file holds it. It may be unfinished. */
  map: z.looseObject({ name: z.string() }),
  /** The editor's own form of it, where that holds more than the file does. */
  sheet: z.looseObject({ name: z.string() }).optional(),
  /** The mode and the id of the rule set that the editor tries it with. */
  mode: z.string().optional(),
  rules: z.string().optional(),
});
export type MapContent = z.output<typeof mapSchema>;

/** The settings that differ from the defaults, by dotted key. */
const rulesSchema = z.object({ tuning: tuningSchema });

/** The map has the design's name. Undefined if the design is no map. */
export function mapIn(design: SavedDesign | undefined): MapContent | undefined {
  const content = design?.kind === 'map' ? mapSchema.safeParse(design.content).data : undefined;
  if (!design || !content) return undefined;
  const { name } = design;
  return { ...content, map: { ...content.map, name }, sheet: content.sheet && { ...content.sheet, name } };
}

export const tuningIn = (design: SavedDesign | undefined): Tuning | undefined =>
  design?.kind === 'rules' ? rulesSchema.safeParse(design.content).data?.tuning : undefined;
