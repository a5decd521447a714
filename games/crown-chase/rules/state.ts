// The state of a Crown Chase match, and its setup.
import type { GameConfig, Seat } from '../../../src/engine/game.ts';
import type { Body } from '../../../src/engine/mover.ts';
import { createRandom, type Random, shuffled } from '../../../src/engine/random.ts';
import { type Past, startPast } from '../../../src/engine/rewind.ts';
import { type StuckWatch, startStuckWatch } from '../../../src/engine/stuck.ts';
import { NEVER, TICKS_PER_SECOND } from '../../../src/engine/ticks.ts';
import { type Vec3, yawTowards } from '../../../src/engine/vector.ts';
import { FULL_MAKEUP } from './makeup.ts';
import { type StageMap, stageOf, startingPlaces } from './stage.ts';
import { dealTasks, type Task } from './tasks.ts';
import type { Tuning } from './tuning.ts';

export type Config = GameConfig<Tuning, StageMap>;

/** The part of a contestant that she can predict for herself. Names that end in At or Until are ticks. */
export interface Contestant extends Body {
  seat: Seat;
  facing: number;
  jumpedAt: number;
  /** From a jump or a fall. */
  landedAt: number;
  makeup: number;
  /** When her last swipe began. */
  swipedAt: number;
  /** That swipe took the crown, so it has no cooldown. */
  didSwipeHit: boolean;
  stunnedUntil: number;
  /** She is standing in another's trail. */
  isSlowed: boolean;
  /** The vanity that she is using, and since when. */
  touchUp: { readonly vanity: number; readonly startedAt: number } | undefined;
  /** The vanity that she last used, and until when she is barred from it. */
  bar: { readonly vanity: number; readonly until: number } | undefined;
}

export interface Crown {
  /** Undefined while it is on the pedestal. */
  readonly holder: Seat | undefined;
  /** Who was robbed of it, if anyone. */
  readonly victim: Seat | undefined;
  readonly takenAt: number;
}

/** One blob of a trail. Ids rise with time. */
export interface Dab extends Readonly<Vec3> {
  readonly id: number;
  readonly seat: Seat;
  readonly laidAt: number;
}

/** What is counted for one seat. */
export interface Tally {
  points: number;
  heldTicks: number;
  steals: number;
  touchUps: number;
  touchedUpAt: number;
  /** The height at which she last stood. */
  stoodAt: number;
  tasks: readonly Task[];
  tasksDone: number;
  look: number;
  stuck: StuckWatch;
}

export interface State {
  tick: number;
  random: Random;
  contestants: Contestant[];
  crown: Crown;
  /** Oldest first. */
  trail: Dab[];
  dabsLaid: number;
  /** Where each seat's trail last got a dab. */
  trailEnds: Vec3[];
  past: Past;
  tallies: Tally[];
  /** The length in ticks of each hold that has ended. */
  holds: number[];
  leader: Seat | undefined;
  leadChanges: number;
  halfTimeLeader: Seat | undefined;
  deal: readonly Task[];
  /** Whose trail the holder is standing in. */
  slowedBy: Seat | undefined;
}

export function setup(config: Config, seed: number): State {
  const random = createRandom(seed);
  // Starting places are shuffled, so that no seat always starts nearest a vanity.
  const places = shuffled(random, startingPlaces(config.map, config.players));
  const contestants = places.map(
    (place, seat): Contestant => ({
      // Spelt out, because V8 gives an object that starts with a spread a slow layout.
      x: place.x,
      y: place.y,
      z: place.z,
      vx: 0,
      vy: 0,
      vz: 0,
      isGrounded: true,
      seat,
      facing: yawTowards(place, stageOf(config.map).pedestal),
      jumpedAt: NEVER,
      landedAt: NEVER,
      makeup: FULL_MAKEUP,
      swipedAt: NEVER,
      didSwipeHit: false,
      stunnedUntil: NEVER,
      isSlowed: false,
      touchUp: undefined,
      bar: undefined,
    }),
  );
  const deal = dealTasks(random, config);
  return {
    tick: 0,
    random,
    contestants,
    crown: { holder: undefined, victim: undefined, takenAt: NEVER },
    trail: [],
    dabsLaid: 0,
    trailEnds: places,
    past: startPast(places, TICKS_PER_SECOND),
    tallies: places.map((place) => ({
      points: 0,
      heldTicks: 0,
      steals: 0,
      touchUps: 0,
      touchedUpAt: NEVER,
      stoodAt: place.y,
      tasks: deal.slice(0, config.tuning.openTasks),
      tasksDone: 0,
      look: 0,
      stuck: startStuckWatch(place),
    })),
    holds: [],
    leader: undefined,
    leadChanges: 0,
    halfTimeLeader: undefined,
    deal,
    slowedBy: undefined,
  };
}
