// The schema of a map file, which town.ts interprets. Places are in metres from the middle, with north at -z.
import * as z from 'zod';
import { mapHeader, nameSchema as name, some, turn } from '../../../src/engine/map-fields.ts';

export const SUPPLIES = ['fuel', 'ammo', 'food', 'medicine'] as const;
export type Supply = (typeof SUPPLIES)[number];

export const TRADES = ['scavenger', 'defender', 'leader', 'doctor'] as const;
export type Trade = (typeof TRADES)[number];

export const PROP_KINDS = ['pine', 'rock', 'car', 'barrel', 'lamp'] as const;

const LOOKS = ['woods', 'harbour', 'snow', 'desert'] as const;

const coordinate = z.number().min(-150).max(150);
const extent = z.int().min(40).max(300);
const spot = { x: coordinate, z: coordinate };

export const fileSchema = z.strictObject({
  ...mapHeader('shelter'),
  width: extent,
  depth: extent,
  /** Purely decorative. Without it, that is `woods`. */
  look: z.enum(LOOKS).optional(),
  /** The first is the players', and the tuning says who lives in it. `classic` uses no other. */
  shelters: z
    .array(
      z.strictObject({ name, ...spot, gate: z.enum(['east', 'south', 'west']), residents: some(z.enum(TRADES), 8) }),
    )
    .min(1)
    .max(6),
  /** The spot is the forecourt, where loads are taken. The building stands north of it. */
  shops: z
    .array(z.strictObject({ supply: z.enum(SUPPLIES), ...spot, loads: z.int().min(0).max(999) }))
    .min(1)
    .max(30),
  /** The way out. */
  busStop: z.strictObject(spot),
  /** Where waves rise. */
  graves: z.array(z.strictObject(spot)).min(1).max(60),
  /** People who hide alone until someone finds them. */
  loners: some(z.strictObject({ ...spot, trade: z.enum(TRADES) }), 12),
  houses: some(z.strictObject({ ...spot, width: z.number().min(3).max(30), depth: z.number().min(3).max(30) }), 150),
  /** Nobody can walk on water, but rounds fly over it. */
  waters: some(z.strictObject({ ...spot, width: z.number().min(3).max(300), depth: z.number().min(3).max(300) }), 12),
  fences: some(z.strictObject({ ...spot, to: z.strictObject(spot) }), 100),
  /** Purely decorative. */
  roads: some(z.strictObject({ ...spot, to: z.strictObject(spot) }), 60),
  props: some(z.strictObject({ kind: z.enum(PROP_KINDS), ...spot, turn }), 600),
});

export type TownMap = z.output<typeof fileSchema>;
