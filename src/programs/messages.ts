// What Rumpus sends to a bot's process, one JSON value a line. docs/reference/bots.md describes it for authors.
import type { GameConfig, Outcome, Seat } from '../engine/game.ts';

export const PROTOCOL = 1;

export type ToBot =
  | { type: 'start'; protocol: typeof PROTOCOL; game: string; seat: Seat; seed: number; config: GameConfig }
  /** Only a game of turns has `offers`, and a new `seed` for each view. */
  | { type: 'view'; view: unknown; offers?: unknown[]; seed?: number }
  | { type: 'end'; outcome: Outcome | null }
  /** Only for the host of a module: whether it has loaded. */
  | { type: 'check' };

/** How the host of a module answers. */
export interface HostAnswer {
  value?: unknown;
  fault?: string;
}
