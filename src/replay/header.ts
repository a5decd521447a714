// The first part of a replay: what was played, by whom, how it ended, and how the tracks are laid out.
import * as z from 'zod';
import { BOT_LEVELS } from '../engine/bot.ts';
import { printable } from '../engine/files/fault.ts';
import { SECRET_PATTERN } from '../engine/secret.ts';
import type { ShapeNode } from '../engine/shape.ts';
import { damaged } from './container.ts';
import { parseJson } from './json.ts';

export const MAX_MARKS = 400;
const MAX_PLAYERS = 64;
const MAX_STEPS = 2_000_000;
const MAX_SHAPE_NODES = 1000;

const text = z.string().max(200);
const seat = z.int().min(0).lt(MAX_PLAYERS);
const bySeat = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item).max(MAX_PLAYERS);
const fieldName = z.string().regex(/^[a-z]\w{0,59}$/i);

const shape: z.ZodType<ShapeNode> = z.lazy(() =>
  z.discriminatedUnion('kind', [
    z.object({
      kind: z.literal('number'),
      step: z.number().min(1e-6).max(1e6),
      min: z.number(),
      max: z.number(),
      blend: z.enum(['hold', 'linear', 'angle']),
    }),
    z.object({ kind: z.literal('flag'), isPress: z.boolean() }),
    z.object({ kind: z.literal('choice'), values: z.array(text).min(1).max(256) }),
    z.object({
      kind: z.literal('struct'),
      fields: z.record(fieldName, shape).refine((fields) => Object.keys(fields).length <= 64, 'too many fields'),
    }),
    z.object({ kind: z.enum(['optional', 'list']), item: shape }),
    z.object({
      kind: z.literal('keyed'),
      item: shape.refine(({ kind }) => kind === 'struct', 'expected a struct'),
      isTimed: z.boolean(),
    }),
  ]),
);

const nodesIn = (node: ShapeNode): number =>
  ('fields' in node ? Object.values(node.fields) : 'item' in node ? [node.item] : []).reduce(
    (sum, inner) => sum + nodesIn(inner),
    1,
  );

const viewShape = shape.refine((node) => node.kind === 'struct' && nodesIn(node) <= MAX_SHAPE_NODES, {
  message: `expected a struct of at most ${MAX_SHAPE_NODES} parts`,
});

export const outcomeSchema = z.object({
  winners: bySeat(seat),
  isStalemate: z.boolean(),
  headline: text.optional(),
  columns: z.array(z.object({ label: text, unit: z.literal('seconds').optional() })).max(16),
  standings: bySeat(z.object({ seat, place: z.int(), figures: z.array(z.number()).max(16) })),
  teams: bySeat(z.object({ name: text, seats: bySeat(seat), score: z.number() })).optional(),
  // JSON has no NaN.
  metrics: z.record(text, z.number().catch(0)),
});

const schema = z.object({
  game: text,
  rulesVersion: z.int().min(0),
  mapName: text,
  seed: z.number(),
  /** Since format 2. */
  secret: z.string().regex(SECRET_PATTERN).optional(),
  config: z.object({
    mode: text,
    players: z.int().min(1).max(MAX_PLAYERS),
    map: z.unknown(),
    tuning: z.record(z.string(), z.unknown()),
  }),
  /** Since format 2, a bot may have no level. */
  players: bySeat(z.object({ name: text, isBot: z.boolean(), level: z.enum(BOT_LEVELS).optional() })),
  /** Since format 2. */
  forfeit: z.object({ seat, reason: text }).optional(),
  endedAt: z.number().min(0).max(8e15).optional(),
  /** Ticks, or moves. */
  steps: z.int().min(0).max(MAX_STEPS),
  /** A frame is the views of one moment. The last is always that of the last step. */
  stepsPerFrame: z.int().min(1).max(60),
  framesPerBlock: z.int().min(1).max(200),
  /** A turn-based game has none: its views are JSON. */
  realTime: z.object({ ticksPerSecond: z.int().min(1).max(240), overview: viewShape, seat: viewShape }).optional(),
  /** A match that was left unfinished has none. */
  outcome: outcomeSchema.optional(),
  marks: z
    .array(z.object({ step: z.int().min(0), seat: seat.optional(), text, isMajor: z.boolean().optional() }))
    .max(MAX_MARKS),
  /** Of the state at the start of each block, and then of the last state. */
  hashes: z.array(z.string().regex(/^[0-9a-f]{16}$/)),
});

export type Header = z.output<typeof schema>;
export type Mark = Header['marks'][number];

export const frameCountOf = ({ steps, stepsPerFrame }: Header): number => Math.ceil(steps / stepsPerFrame) + 1;
export const blockCountOf = (header: Header): number => Math.ceil(frameCountOf(header) / header.framesPerBlock);

export function parseHeader(bytes: Uint8Array): Header {
  const { data: header, error } = schema.safeParse(parseJson(bytes));
  if (!header) {
    const { path, message } = error.issues[0]!;
    throw damaged(printable(`${['header', ...path].join('.').slice(0, 100)}: ${message}`));
  }
  const { players, config, outcome, marks, hashes, steps } = header;
  const named = [
    header.forfeit?.seat ?? 0,
    ...marks.map((mark) => mark.seat ?? 0),
    ...(outcome?.standings.map((standing) => standing.seat) ?? []),
    ...(outcome?.teams?.flatMap((team) => team.seats) ?? []),
  ];
  if (players.length !== config.players || named.some((each) => each >= players.length))
    throw damaged('its list of players does not fit the match');
  if (outcome?.winners.some((side) => side >= (outcome.teams ?? players).length))
    throw damaged('its winner did not play');
  if (marks.some(({ step }) => step > steps)) throw damaged('a mark lies past its end');
  if (hashes.length !== blockCountOf(header) + 1) throw damaged('its hashes do not fit its length');
  return header;
}
