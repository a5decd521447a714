// What one seat may know. Poor sight is enforced here: whoever is too far away is left out, and so is her trail.
import type { GameView, Seat, Viewer } from '../../../src/engine/game.ts';
import { hypot3 } from '../../../src/engine/maths.ts';
import {
  angle,
  choice,
  flag,
  keyed,
  list,
  optional,
  smooth,
  stepped,
  struct,
  whole,
} from '../../../src/engine/shape.ts';
import { BODY_FIELDS } from '../../../src/engine/stick.ts';
import { inSight, sightMetres } from './makeup.ts';
import { heldSecondsOf, scoreOf } from './score.ts';
import { stageOf } from './stage.ts';
import type { Config, Contestant, Crown, Dab, State } from './state.ts';
import { TASK_KINDS, type Task } from './tasks.ts';

/** The visible state of another contestant. */
export interface Rival extends Omit<Contestant, 'seat' | 'makeup' | 'bar'> {
  id: Seat;
}

/** What the HUD shows of everyone, in sight or not. */
export interface Card {
  score: number;
  heldSeconds: number;
  makeup: number;
  tasksDone: number;
  /** As she last sent it, and 0 if she never has. */
  look: number;
}

export interface View extends GameView<Contestant> {
  readonly crown: Crown;
  /** By seat. */
  readonly cards: readonly Card[];
  /** Everyone in sight but the viewer. */
  readonly rivals: readonly Rival[];
  readonly trail: readonly Dab[];
  /** The viewer's open tasks. A new one takes the place of the one that she has done. */
  readonly tasks: readonly Task[];
  /** Whether each vanity of the stage is in use, but not by whom. */
  readonly busyVanities: readonly boolean[];
}

/** Field by field, because spreading a contestant took a sixth of a whole lab run. */
const copyOf = (own: Contestant): Contestant => ({
  x: own.x,
  y: own.y,
  z: own.z,
  vx: own.vx,
  vy: own.vy,
  vz: own.vz,
  isGrounded: own.isGrounded,
  seat: own.seat,
  facing: own.facing,
  jumpedAt: own.jumpedAt,
  landedAt: own.landedAt,
  makeup: own.makeup,
  swipedAt: own.swipedAt,
  didSwipeHit: own.didSwipeHit,
  stunnedUntil: own.stunnedUntil,
  isSlowed: own.isSlowed,
  touchUp: own.touchUp,
  bar: own.bar,
});

const rivalOf = (contestant: Contestant): Rival => ({
  id: contestant.seat,
  x: contestant.x,
  y: contestant.y,
  z: contestant.z,
  vx: contestant.vx,
  vy: contestant.vy,
  vz: contestant.vz,
  isGrounded: contestant.isGrounded,
  facing: contestant.facing,
  jumpedAt: contestant.jumpedAt,
  landedAt: contestant.landedAt,
  swipedAt: contestant.swipedAt,
  didSwipeHit: contestant.didSwipeHit,
  stunnedUntil: contestant.stunnedUntil,
  isSlowed: contestant.isSlowed,
  touchUp: contestant.touchUp,
});

export function view(state: State, viewer: Viewer, { map, tuning }: Config): View {
  const { contestants } = state;
  const own = viewer === 'spectator' ? undefined : contestants[viewer];
  const sight = own ? sightMetres(own.makeup, tuning) : Number.POSITIVE_INFINITY;
  const rivals: Rival[] = [];
  const busyVanities = stageOf(map).vanities.map(() => false);
  for (let seat = 0; seat < contestants.length; seat++) {
    const other = contestants[seat]!;
    if (other.touchUp) busyVanities[other.touchUp.vanity] = true;
    if (!own || (other !== own && hypot3(own.x - other.x, own.y - other.y, own.z - other.z) <= sight))
      rivals.push(rivalOf(other));
  }
  return {
    tick: state.tick,
    own: own && copyOf(own),
    crown: state.crown,
    cards: state.tallies.map((tally, seat) => ({
      score: scoreOf(tally),
      heldSeconds: heldSecondsOf(tally),
      makeup: Math.ceil(contestants[seat]!.makeup),
      tasksDone: tally.tasksDone,
      look: tally.look,
    })),
    rivals,
    trail: inSight(own, state.trail, tuning),
    tasks: own ? state.tallies[own.seat]!.tasks : [],
    busyVanities,
  };
}

const place = smooth(0.01);
const pace = smooth(0.1);
const lying = stepped(0.002);

const doings = {
  jumpedAt: whole,
  landedAt: whole,
  swipedAt: whole,
  didSwipeHit: flag,
  stunnedUntil: whole,
  isSlowed: flag,
  touchUp: optional(struct<NonNullable<Contestant['touchUp']>>({ vanity: whole, startedAt: whole })),
};

export const viewShape = struct<View>({
  tick: smooth(1),
  own: optional(
    struct<Contestant>({
      ...BODY_FIELDS,
      seat: whole,
      facing: angle(8192),
      makeup: smooth(0.01),
      ...doings,
      bar: optional(struct<NonNullable<Contestant['bar']>>({ vanity: whole, until: whole })),
    }),
  ),
  crown: struct<Crown>({ holder: optional(whole), victim: optional(whole), takenAt: whole }),
  cards: list(
    struct<Card>({ score: whole, heldSeconds: stepped(0.1), makeup: smooth(1), tasksDone: whole, look: whole }),
  ),
  rivals: keyed(
    struct<Rival>({
      id: whole,
      x: place,
      y: place,
      z: place,
      vx: pace,
      vy: pace,
      vz: pace,
      isGrounded: flag,
      facing: angle(256),
      ...doings,
    }),
  ),
  trail: keyed(struct<Dab>({ id: whole, seat: whole, x: lying, y: lying, z: lying, laidAt: whole })),
  tasks: list(struct<Task>({ id: whole, kind: choice(TASK_KINDS), room: whole, progress: whole })),
  busyVanities: list(flag),
});
