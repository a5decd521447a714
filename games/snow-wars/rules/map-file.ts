// The schema of a map file, which field.ts interprets.
import * as z from 'zod';
import { mapHeader, some, turn } from '../../../src/engine/map-fields.ts';
import { PROP_PIECES, type PropKind } from './props.ts';

const THEMES = ['noon', 'dawn', 'sunset', 'night', 'aurora', 'thaw'] as const;

const coordinate = z.number().min(-60).max(60);
const extent = z.int().min(20).max(120);
const spot = { x: coordinate, z: coordinate };

export const fileSchema = z.strictObject({
  ...mapHeader('snow-wars'),
  /** Purely decorative: the sky, the light and the weather. */
  theme: z.enum(THEMES).default('noon'),
  width: extent,
  depth: extent,
  /** Everything but what is at the very middle is copied with a 180° rotation, which makes a field fair. */
  isTwinned: z.boolean().default(false),
  /** The spawn points of the two teams. Without them, teams spawn anywhere, as in a free-for-all. */
  bases: some(z.strictObject(spot), 2),
  hills: some(z.strictObject({ ...spot, radius: z.number().min(2).max(60), height: z.number().min(0).max(12) }), 100),
  /** A circle, or a capsule that runs `to` another spot. Where two overlap, the later one is on top. */
  patches: some(
    z.strictObject({
      kind: z.enum(['water', 'ice', 'stone']),
      ...spot,
      radius: z.number().min(1).max(30),
      to: z.strictObject(spot).optional(),
    }),
    100,
  ),
  props: some(
    z.strictObject({
      kind: z.enum(Object.keys(PROP_PIECES) as PropKind[]),
      ...spot,
      turn,
      scale: z.number().min(0.5).max(2).default(1),
    }),
    400,
  ),
  presents: some(z.strictObject(spot), 40),
});

export type FieldMap = z.output<typeof fileSchema>;
export type Hill = FieldMap['hills'][number];
export type Patch = FieldMap['patches'][number];
