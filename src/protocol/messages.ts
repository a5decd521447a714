// What a room and its members say to each other, besides inputs and snapshots.
import * as z from 'zod';
import { BOT_LEVELS } from '../engine/bot.ts';
import type { GameConfig } from '../engine/game.ts';
import type { Design } from '../engine/settings.ts';
import { LOOK_COUNT, type Profile } from './profiles.ts';
import { PINGS, REACTIONS, type Reaction } from './reactions.ts';
import { MAX_GAMES_IN_A_PLAYLIST, PICK_MODES, type RoomStatus } from './status.ts';

const id = z.string().max(64);
const typedName = z.string().max(500);

export const lookSchema = z
  .int()
  .min(0)
  .max(LOOK_COUNT - 1);

const planSchema = z.strictObject({
  game: id,
  level: z.enum(BOT_LEVELS),
  /** An empty name is none. */
  bot: id.optional(),
  sharesDevice: z.boolean().optional(),
  isOneTable: z.boolean().optional(),
  isCustom: z.boolean().optional(),
  choices: z.strictObject({
    mode: id.optional(),
    map: id.optional(),
    players: z.number().optional(),
    tuning: z.record(id, z.union([z.number(), id, z.boolean()])).optional(),
  }),
});

/** Only what has changed, so that a second change cannot undo a first that the page has not heard back about. */
const optionsSchema = planSchema.partial({ level: true, choices: true });

const guestRequestSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('follow'), match: z.int(), isInPrelude: z.boolean().optional() }),
  z.strictObject({ type: z.literal('follow-seat'), match: z.int(), seat: z.int() }),
  z.strictObject({ type: z.enum(['ready', 'watch']), match: z.int() }),
  z.strictObject({ type: z.enum(['away', 'sit', 'leave']) }),
  z.strictObject({ type: z.literal('react'), reaction: z.enum([...REACTIONS, ...PINGS]) }),
  z.strictObject({ type: z.literal('vote'), game: id }),
  z.strictObject({ type: z.literal('rest'), isResting: z.boolean() }),
  z.strictObject({ type: z.literal('screen'), television: z.int().optional() }),
]);

const hostRequestSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('plan'), plan: planSchema }),
  z.strictObject({ type: z.literal('pick'), game: id }),
  z.strictObject({ type: z.literal('options'), changes: optionsSchema }),
  z.strictObject({ type: z.literal('playlist'), edit: z.enum(['add', 'drop', 'advance']), game: id, place: z.int() }),
  z.strictObject({ type: z.enum(['start', 'begin', 'pause', 'resume', 'end', 'finish', 'play-on', 'new-evening']) }),
  z.strictObject({
    type: z.literal('evening'),
    order: z.enum(PICK_MODES).optional(),
    playlist: z.array(id).min(1).max(MAX_GAMES_IN_A_PLAYLIST).optional(),
    warmsUp: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal('lock'), isLocked: z.boolean() }),
  z.strictObject({ type: z.enum(['remove', 'readmit', 'hand-over']), member: z.int() }),
  z.strictObject({ type: z.literal('merge'), member: z.int(), into: z.int() }),
  z.strictObject({ type: z.literal('rename'), member: z.int(), name: typedName }),
  z.strictObject({ type: z.literal('team'), member: z.int(), team: z.literal([0, 1]).optional() }),
]);

export const requestSchema = z.discriminatedUnion('type', [guestRequestSchema, hostRequestSchema]);

export type GuestRequest = z.infer<typeof guestRequestSchema>;
export type HostRequest = z.infer<typeof hostRequestSchema>;
export type Request = GuestRequest | HostRequest;
export type PlanChanges = z.infer<typeof optionsSchema>;
export type PlanRequest = z.infer<typeof planSchema>;

export const isForAnyone = (request: Request): request is GuestRequest =>
  guestRequestSchema.options.some(({ shape }) => shape.type.safeParse(request.type).success);

export const helloSchema = z.strictObject({
  name: typedName,
  look: lookSchema.optional(),
  /** Who this is. The server passes it on only if the browser holds that profile's secret. */
  profile: id.optional(),
  /** From an earlier welcome: it gets the same place back, also in a browser that keeps no profile. */
  token: id.optional(),
  /** The token of the member whose screen this player shares. */
  beside: id.optional(),
  /** A television has no seat of its own, and is not listed among the people. */
  isTelevision: z.boolean().optional(),
  /** A phone or a tablet, which starts as a controller in a room that was opened on a television. */
  isHandheld: z.boolean().optional(),
});

export type Hello = z.infer<typeof helloSchema> & {
  /** Added by the server: the ids of all the profiles that the browser holds. */
  heldProfiles?: string[];
};

export interface Welcome {
  type: 'welcome';
  member: number;
  token: string;
  /** Those of this browser who shared the member's screen, and still have a place. */
  companions: Profile[];
}

export type Report =
  | Welcome
  | { type: 'status'; status: RoomStatus }
  /** The host's own map and rules. They come before any status that needs them. */
  | { type: 'design'; design: Design }
  /** For a controller in a game of turns, which has no rules to work it out. It comes before the match's first status. */
  | { type: 'config'; config: GameConfig }
  | { type: 'reaction'; member: number; reaction: Reaction }
  /** Something went wrong, in words for a player. */
  | { type: 'notice'; text: string }
  /** The room is not letting this person in yet. The connection ends, and the client tries again. */
  | { type: 'wait'; text: string }
  /** The connection ends, and trying again would not help. */
  | { type: 'goodbye'; text: string }
  /** A heartbeat, sent when there is nothing else to send, so that a client can tell a quiet room from a dead network. */
  | { type: 'pulse' };
