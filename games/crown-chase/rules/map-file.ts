// The schema of a map file, which stage.ts interprets. Places are in metres from the middle, with north at -z.
import * as z from 'zod';
import { mapHeader, nameSchema as name, some, turn } from '../../../src/engine/map-fields.ts';
import { PROP_KINDS } from './props.ts';

const THEMES = ['backstage', 'theatre', 'rooftop'] as const;
const FLOORINGS = ['boards', 'carpet', 'tiles', 'rug', 'glitter', 'lawn', 'decking'] as const;
export const SIDES = ['north', 'east', 'south', 'west'] as const;

const coordinate = z.number().min(-50).max(50);
const extent = z.number().min(8).max(100);
const span = z.number().min(1).max(100);
const level = z.number().min(0).max(20).default(0);
const spot = { x: coordinate, z: coordinate };
const patch = { ...spot, width: span, depth: span };

export const fileSchema = z.strictObject({
  ...mapHeader('crown-chase'),
  /** Purely decorative, as is `audience`: the sides beyond which the audience sits. */
  theme: z.enum(THEMES).default('backstage'),
  audience: z.array(z.enum(SIDES)).max(SIDES.length).default(['north']),
  width: extent,
  depth: extent,
  /** How far from the pedestal everyone starts. */
  startRadius: z.number().min(2).max(40),
  /** Named parts of the floor, or of a deck at the height `y`. Where two overlap, the later one counts. */
  rooms: some(z.strictObject({ name, ...patch, y: level, flooring: z.enum(FLOORINGS).default('boards') }), 30),
  walls: some(z.strictObject({ ...spot, to: z.strictObject(spot), y: level }), 100),
  /** A raised floor, whose top is at `height`. */
  decks: some(z.strictObject({ ...patch, height: z.number().min(0.2).max(20) }), 40),
  /** They rise by `height` towards their front, along their `depth`. */
  stairs: some(z.strictObject({ ...patch, y: level, height: z.number().min(0.2).max(20), turn }), 40),
  props: z.array(z.strictObject({ kind: z.enum(PROP_KINDS), ...spot, y: level, turn })).max(250),
});

export type StageMap = z.output<typeof fileSchema>;
export type Room = StageMap['rooms'][number];
