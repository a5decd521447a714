// The state of a run, as plain data.
import type { GameConfig, Seat } from '../../../src/engine/game.ts';
import type { Random } from '../../../src/engine/random.ts';
import type { StuckWatch } from '../../../src/engine/stuck.ts';
import type { Spot } from '../../../src/engine/vector.ts';
import type { GameEvent } from './events.ts';
import { type Supply, type TownMap, TRADES } from './map-file.ts';
import type { Tuning } from './tuning.ts';
import type { ActionId, GoalId, Reason, Shout } from './words.ts';

export type Config = GameConfig<Tuning, TownMap>;

export const ROLES = ['player', ...TRADES] as const;
export type Role = (typeof ROLES)[number];

/** `nothing` is for a step that can be done anywhere. */
export const TARGET_KINDS = ['nothing', 'place', 'shop', 'load', 'person', 'zombie'] as const;

/** What a step is about. The spot is where that was when the plan was made. */
export interface Target extends Spot {
  readonly kind: (typeof TARGET_KINDS)[number];
  /** The id of the load, person or zombie, or the index of the shop. */
  readonly which: number;
}

export interface Step extends Target {
  readonly action: ActionId;
}

/** Immutable, so a view can share it. */
export interface Plan {
  readonly goal: GoalId;
  readonly madeAt: number;
  readonly steps: readonly Step[];
}

export interface Mind {
  plan: Plan | undefined;
  /** An index into the plan's steps. */
  step: number;
  /** The tick on which he came within range of that step. NEVER while he is on his way. */
  workingSince: number;
  dropped: Reason | undefined;
  droppedAt: number;
}

export interface Mover extends Spot {
  vx: number;
  vz: number;
}

/** The `side` of anyone who is not under a shield that is up. */
export const OUTSIDE = -1;

export interface Agent extends Mover, Mind {
  id: number;
  /** The direction that he faces, as a unit vector. */
  headingX: number;
  headingZ: number;
  /** The speed at which he is trying to go that way. */
  pace: number;
  /** The shelter whose shield he is under. */
  side: number;
  /** The player who controls him, or did. */
  seat: Seat | undefined;
  health: number;
  hurtAt: number;
  stuck: StuckWatch;
}

export const FATES = ['alive', 'eaten', 'starved', 'escaped'] as const;

/** `fleeing` and `givingUp` are the two ways to break. `returning` is on his way back, after a player reached him. */
export const SPIRITS = ['steady', 'fleeing', 'givingUp', 'returning'] as const;

/** His id is his index in `people`, from which nobody is ever removed. */
export interface Person extends Agent {
  role: Role;
  /** An index into NAMES. */
  name: number;
  /** A seed for his face and hair. */
  look: number;
  fate: (typeof FATES)[number];
  /** The shelter of his group. A loner has none. */
  home: number | undefined;
  rounds: number;
  shotAt: number;
  nextShotAt: number;
  /** For a player: how far he is through a reload, from 0 to 1. */
  reloading: number;
  load: Supply | undefined;
  hasKit: boolean;
  /** What the leader has told him to fetch. */
  job: Supply | undefined;
  /** How many zombies are holding him. */
  holders: number;
  isPushingGate: boolean;
  fullness: number;
  despair: number;
  /** A factor on the despair that a death causes him. The average is 1. */
  frailty: number;
  spirit: (typeof SPIRITS)[number];
  shout: Shout | undefined;
  shoutedAt: number;
}

/** Who a zombie used to be. */
export type Likeness = Readonly<Pick<Person, 'role' | 'name' | 'look' | 'seat'>>;

export const NOBODY = -1;

export interface Zombie extends Agent {
  bornAt: number;
  was: Likeness | undefined;
  topSpeed: number;
  rampSeconds: number;
  thinksAt: number;
  /** No player can see it, and it has already walked as far as it will before it thinks again. */
  isAhead: boolean;
  /** These three are the ids of people, or NOBODY. */
  prey: number;
  held: number;
  shotBy: number;
  /** The shelter that it besieges, until its interest is gone. */
  besieged: number;
  interestUntil: number;
}

export const RATIONED = ['fuel', 'ammo', 'food'] as const;
export type Rationed = (typeof RATIONED)[number];

export interface Shelter {
  shield: number;
  /** Rounds, meals and kits. They count only in `escape`. */
  ammo: number;
  food: number;
  medicine: number;
  /** What the leader has cut. */
  cuts: readonly Rationed[];
  /** From 0 to 1, while someone pushes at the shut gate. */
  gateProgress: number;
  gateOpenUntil: number;
}

/** One that was dropped, and that anyone can pick up. */
export interface Load extends Readonly<Spot> {
  readonly id: number;
  readonly supply: Supply;
}

/** `none` is between two lives. */
export const BODIES = ['person', 'zombie', 'none'] as const;

export interface Player {
  body: (typeof BODIES)[number];
  /** The id of that person or zombie. */
  id: number;
  /** When and where he lost his last body. */
  lost: Spot & { at: number };
  /** The last tick on which he was a living person in the town. */
  lastAliveAt: number;
  kills: number;
  rescues: number;
}

export interface Totals {
  fuelDelivered: number;
  rescues: number;
  plansDropped: number;
  deaths: number;
  /** Summed over people and zombies who are gone. The rest keep their own `stuck`. */
  stuckTicks: number;
  agentTicks: number;
}

export interface State {
  tick: number;
  random: Random;
  players: Player[];
  people: Person[];
  /** In rising order of id. One that is killed stays until the horde next moves. */
  zombies: Zombie[];
  shelters: Shelter[];
  /** By shop: the loads that it has left. */
  shops: number[];
  loads: Load[];
  /** The shelter of the players' group. */
  home: number;
  /** The player whom the defenders are to cover. */
  escorted: number;
  isLeaving: boolean;
  /** How many have risen. */
  waves: number;
  /** Shared by zombies, loads and events. */
  nextId: number;
  happenings: GameEvent[];
  /** A ring buffer by tick, for lag compensation: the id, x and z of each zombie within a player's range. */
  past: number[][];
  /** Set when no player is left alive in the town. The run ends a moment later. */
  overAt: number | undefined;
  totals: Totals;
}
