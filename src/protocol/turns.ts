// What a turn-based table and its players send each other, as JSON.
import type { Seat } from '../engine/game.ts';

export const MAX_MOVES_IN_A_REQUEST = 64;

/** Some moves, to be played in order. */
export interface MoveRequest {
  id: number;
  seat: Seat;
  /** How many moves the seat had made. A request that is sent again no longer matches, and so is played only once. */
  after: number;
  moves: readonly unknown[];
}

export type TurnRequest = MoveRequest | 'hint';

export interface TurnSnapshot {
  /** Whose view it is, and how many moves that seat has made. A spectator has none. */
  seat?: Seat;
  after: number;
  view: unknown;
  /** The id of the last request that was handled on this stream, and why a move in it was refused, if one was. */
  answered?: number;
  refusal?: string;
  hint?: readonly unknown[] | 'thinking';
  secondsLeft?: number;
}
