// The state of a Snow Wars match. Names that end in At or Until are ticks.
import type { GameConfig, Seat } from '../../../src/engine/game.ts';
import type { Body } from '../../../src/engine/mover.ts';
import type { Random } from '../../../src/engine/random.ts';
import type { Past } from '../../../src/engine/rewind.ts';
import type { StuckWatch } from '../../../src/engine/stuck.ts';
import type { Vec3 } from '../../../src/engine/vector.ts';
import type { Buff } from './buffs.ts';
import type { Flight } from './flight.ts';
import type { FieldMap } from './map-file.ts';
import type { Tuning } from './tuning.ts';

export type Config = GameConfig<Tuning, FieldMap>;

/** Of health, and of stamina. */
export const FULL = 100;

export const CAUSES = ['snowball', 'super', 'shard', 'water', 'spikes'] as const;
export type Cause = (typeof CAUSES)[number];

/** His own spawn point. `yaw` is the way that he faces on appearing. */
export interface Home extends Readonly<Vec3> {
  readonly yaw: number;
}

/** All that a player knows of his own snowman. Nested objects are immutable. */
export interface Snowman extends Body {
  seat: Seat;
  yaw: number;
  pitch: number;
  health: number;
  stamina: number;
  /** He ran out of stamina, and cannot sprint until it is full. */
  isBurntOut: boolean;
  isSprinting: boolean;
  /** Set while he is dead. */
  diedAt: number | undefined;
  spawnedAt: number;
  home: Home;
  /** His spawn point has already healed him on this visit. */
  isVisitUsed: boolean;
  healedAt: number;
  /** In the order that he picked them up. */
  buffs: readonly Buff[];
  lastThrow: Flight | undefined;
  /** The last hit that he took, and the direction that it came from. */
  lastHurt: { readonly at: number; readonly yaw: number } | undefined;
  /** The last hit that he dealt. */
  lastHit: { readonly at: number; readonly victim: Seat } | undefined;
}

export interface Ball extends Flight {
  readonly id: number;
  readonly owner: Seat;
  /** The fractional tick on which it ended, and whom it hit. It stays listed a moment longer, for its splat. */
  readonly end: { readonly at: number; readonly victim: Seat | undefined } | undefined;
}

/** A ball that is still in the air. */
export interface LiveBall {
  ball: Ball;
  /** Its thrower's lag, which it keeps for its whole flight. */
  lag: number;
  /** It passes through this seat: its thrower, or for a shard, whoever the super snowball burst on. */
  spares: Seat | undefined;
}

export interface Death {
  readonly id: number;
  readonly at: number;
  readonly victim: Seat;
  /** Whoever is credited, if anyone. It may be the victim. */
  readonly killer: Seat | undefined;
  readonly cause: Cause;
}

/** What is counted for one seat. */
export interface Tally {
  /** Kills of enemies, less kills of teammates and of himself. */
  score: number;
  kills: number;
  deaths: number;
  teamKills: number;
  buffsTaken: number;
  /** How often he fell low enough to retreat, and lived to recover. */
  retreats: number;
  isLow: boolean;
  /** Who last hit him with a snowball in this life. */
  lastAttack: { by: Seat; at: number } | undefined;
  stuck: StuckWatch;
}

export interface State {
  tick: number;
  random: Random;
  snowmen: Snowman[];
  /** Oldest first. */
  balls: Ball[];
  live: LiveBall[];
  ballsThrown: number;
  /** The recent ones, oldest first. */
  deaths: Death[];
  deathCount: number;
  /** By present: the last tick on which it is away. */
  presentsAwayUntil: number[];
  spikesSetOffAt: number;
  past: Past;
  tallies: Tally[];
}
