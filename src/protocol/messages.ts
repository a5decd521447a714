// What a room and its members say to each other, besides inputs and snapshots.
import * as z from 'zod';
import { BOT_LEVELS, type BotLevel } from '../sim/bot.ts';
import type { Outcome } from '../sim/game.ts';
import type { Choices } from '../sim/settings.ts';

const id = z.string().max(64);

const planSchema = z.strictObject({
  game: id,
  level: z.enum(BOT_LEVELS),
  sharesDevice: z.boolean().optional(),
  choices: z.strictObject({
    mode: id.optional(),
    map: id.optional(),
    players: z.number().optional(),
    tuning: z.record(id, z.union([z.number(), id, z.boolean()])).optional(),
  }),
});

export const requestSchema = z.discriminatedUnion('type', [
  // Anyone may send these.
  z.strictObject({ type: z.literal('follow'), match: z.int(), isInPrelude: z.boolean().optional() }),
  z.strictObject({ type: z.literal('ready'), match: z.int() }),
  z.strictObject({ type: z.enum(['away', 'sit', 'leave']) }),
  // These are the host's.
  z.strictObject({ type: z.literal('plan'), plan: planSchema }),
  z.strictObject({ type: z.enum(['start', 'pause', 'resume', 'end']) }),
]);

export type Request = z.infer<typeof requestSchema>;

export const helloSchema = z.strictObject({
  name: z.string().max(500),
  /** From an earlier welcome: it gets the same place back. */
  token: id.optional(),
  /** The token is only to be used if its owner is not connected, as when it was left by another tab. */
  isTokenShared: z.boolean().optional(),
});

export type Hello = z.infer<typeof helloSchema>;

/** What the host has chosen to play next. */
export interface Plan {
  game: string;
  level: BotLevel;
  /** Every seat is played at the host's device, which is passed round. */
  sharesDevice: boolean;
  choices: Required<Choices>;
}

export type Phase = 'gathering' | 'playing' | 'paused' | 'over';

export interface SeatStatus {
  name: string;
  /** `away` is a person whose seat a bot is minding. */
  kind: 'person' | 'away' | 'bot';
  member?: number;
}

export interface MatchStatus {
  /** Counts the room's matches. */
  number: number;
  plan: Plan;
  phase: Phase;
  seats: SeatStatus[];
  /** While it is gathering: the seats that it waits for, and how long it will wait if there is a limit. */
  awaited?: number[];
  secondsToStart?: number;
  outcome?: Outcome;
}

export interface RoomStatus {
  host: number | undefined;
  members: { id: number; name: string; isConnected: boolean }[];
  plan: Plan;
  /** Absent in the lobby. */
  match?: MatchStatus;
}

export type Report =
  | { type: 'welcome'; member: number; token: string }
  | { type: 'status'; status: RoomStatus }
  /** Something went wrong, in words for a player. */
  | { type: 'notice'; text: string }
  /** The connection ends, and trying again would not help. */
  | { type: 'goodbye'; text: string }
  /** Sent when there is nothing else to say, so that a client can tell a quiet room from a dead network. */
  | { type: 'pulse' };

export const PULSE_SECONDS = 2;
