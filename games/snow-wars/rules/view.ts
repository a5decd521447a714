// What one seat may know: the scene, which is the same for everyone, and the details of his own snowman.
// Another's stamina, spawn point and buff timers are left out.
import type { GameView, Viewer } from '../../../src/engine/game.ts';
import { loosen } from '../../../src/engine/loosen.ts';
import * as shape from '../../../src/engine/shape.ts';
import { BODY_FIELDS } from '../../../src/engine/stick.ts';
import { NEVER } from '../../../src/engine/ticks.ts';
import { auraOf, BUFF_KINDS, type Buff } from './buffs.ts';
import { BALL_KINDS, type Flight } from './flight.ts';
import { type Ball, CAUSES, type Death, type Home, type Snowman, type State, type Tally } from './state.ts';

/** A snowman as anyone sees him. */
export interface Figure extends Pick<Snowman, 'x' | 'y' | 'z' | 'yaw' | 'pitch' | 'health' | 'diedAt'> {
  threwAt: number;
  /** Read it with `isInAura`. */
  aura: number;
}

export type Card = Pick<Tally, 'score' | 'kills' | 'deaths'>;

export interface Scene {
  /** By seat, the viewer included. */
  readonly figures: readonly Figure[];
  readonly cards: readonly Card[];
  /** In an interpolated view these two may list events up to a few ticks early. */
  readonly balls: readonly Ball[];
  readonly deaths: readonly Death[];
  /** By present of the field: the last tick on which it is away. */
  readonly presentsAwayUntil: readonly number[];
  readonly spikesSetOffAt: number;
}

export interface View extends GameView<Snowman> {
  readonly scene: Scene;
}

const figureOf = (snowman: Snowman): Figure => ({
  x: snowman.x,
  y: snowman.y,
  z: snowman.z,
  yaw: snowman.yaw,
  pitch: snowman.pitch,
  health: Math.ceil(snowman.health),
  diedAt: snowman.diedAt,
  threwAt: snowman.lastThrow?.launchedAt ?? NEVER,
  aura: auraOf(snowman),
});

/** Up to thirty-two viewers ask on the same tick, and all get the one scene. */
const scenes = new WeakMap<State, { tick: number; scene: Scene }>();

function sceneOf(state: State): Scene {
  const made = scenes.get(state);
  if (made?.tick === state.tick) return made.scene;
  const scene: Scene = {
    figures: state.snowmen.map(figureOf),
    cards: state.tallies.map(({ score, kills, deaths }) => ({ score, kills, deaths })),
    balls: state.balls.slice(),
    deaths: state.deaths.slice(),
    presentsAwayUntil: state.presentsAwayUntil.slice(),
    spikesSetOffAt: state.spikesSetOffAt,
  };
  if (!made) loosen(scene.figures[0]!, ['x', 'y', 'z', 'yaw', 'pitch']);
  scenes.set(state, { tick: state.tick, scene });
  return scene;
}

/** Field by field, because a spread of him took more time than all the rest of a snapshot. */
const copyOf = (own: Snowman): Snowman => ({
  x: own.x,
  y: own.y,
  z: own.z,
  vx: own.vx,
  vy: own.vy,
  vz: own.vz,
  isGrounded: own.isGrounded,
  seat: own.seat,
  yaw: own.yaw,
  pitch: own.pitch,
  health: own.health,
  stamina: own.stamina,
  isBurntOut: own.isBurntOut,
  isSprinting: own.isSprinting,
  diedAt: own.diedAt,
  spawnedAt: own.spawnedAt,
  home: own.home,
  isVisitUsed: own.isVisitUsed,
  healedAt: own.healedAt,
  buffs: own.buffs,
  lastThrow: own.lastThrow,
  lastHurt: own.lastHurt,
  lastHit: own.lastHit,
});

export const view = (state: State, viewer: Viewer): View => ({
  tick: state.tick,
  own: viewer === 'spectator' ? undefined : copyOf(state.snowmen[viewer]!),
  scene: sceneOf(state),
});

const { angle, choice, flag, list, optional, shared, smooth, stepped, struct, timed, whole } = shape;
const place = smooth(0.01);
const fixed = stepped(0.01);
const bearing = stepped(0.02);

const FLIGHT_FIELDS = {
  kind: choice(BALL_KINDS),
  launchedAt: whole,
  x: fixed,
  y: fixed,
  z: fixed,
  vx: fixed,
  vy: fixed,
  vz: fixed,
};

export const OWN_FIELDS = {
  ...BODY_FIELDS,
  seat: whole,
  yaw: angle(256),
  pitch: smooth(0.05),
  health: smooth(0.01),
  stamina: smooth(0.01),
  isBurntOut: flag,
  isSprinting: flag,
  diedAt: optional(whole),
  spawnedAt: whole,
  home: struct<Home>({ x: fixed, y: fixed, z: fixed, yaw: bearing }),
  isVisitUsed: flag,
  healedAt: whole,
  buffs: list(struct<Buff>({ kind: choice(BUFF_KINDS), givenAt: whole, until: whole })),
  lastThrow: optional(struct<Flight>(FLIGHT_FIELDS)),
  lastHurt: optional(struct<NonNullable<Snowman['lastHurt']>>({ at: whole, yaw: bearing })),
  lastHit: optional(struct<NonNullable<Snowman['lastHit']>>({ at: whole, victim: whole })),
};

const sceneShape = struct<Scene>({
  figures: list(
    struct<Figure>({
      x: place,
      y: place,
      z: place,
      yaw: angle(256),
      pitch: smooth(0.05),
      health: whole,
      diedAt: optional(whole),
      threwAt: whole,
      aura: whole,
    }),
  ),
  cards: list(struct<Card>({ score: whole, kills: whole, deaths: whole })),
  balls: timed(
    struct<Ball>({
      id: whole,
      owner: whole,
      ...FLIGHT_FIELDS,
      end: optional(struct<NonNullable<Ball['end']>>({ at: stepped(0.125), victim: optional(whole) })),
    }),
  ),
  deaths: timed(struct<Death>({ id: whole, at: whole, victim: whole, killer: optional(whole), cause: choice(CAUSES) })),
  presentsAwayUntil: list(whole),
  spikesSetOffAt: whole,
});

export const viewShape = struct<View>({
  tick: smooth(1),
  own: optional(struct<Snowman>(OWN_FIELDS)),
  scene: shared(sceneShape),
});
