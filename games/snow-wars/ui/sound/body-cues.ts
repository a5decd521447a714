// The sounds of snowmen's bodies: footsteps by surface, jumps and landings, melting, burning out and coming back.
import type { Seat } from '../../../../src/engine/game.ts';
import { floorUnder } from '../../../../src/engine/mover.ts';
import { ticksIn } from '../../../../src/engine/ticks.ts';
import { flatDistance, type Vec3 } from '../../../../src/engine/vector.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import { has, isInAura } from '../../rules/buffs.ts';
import { BUILD, type Field, footingOf, isInWater } from '../../rules/field.ts';
import type { Snowman } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import type { Cue } from './sounds.ts';

const STRIDE_METRES = 2.1;
/** Further than this, another's body is not heard, and costs nothing to follow. */
const EARSHOT_METRES = 18;
/** A longer move in one frame is a seek or a respawn. */
const LONGEST_MOVE_METRES = 4;
/** A slope or a step lifts nobody this far off the floor. */
const ALOFT_METRES = 0.3;
const SIZZLE_TICKS = ticksIn(0.28);
/** Prediction may undo a jump or a burn-out and then do it again, within this long. */
const REPEAT_TICKS = ticksIn(0.3);

interface Gait extends Vec3 {
  isDead: boolean;
  isAloft: boolean;
  isBurntOut: boolean;
  strides: number;
  soundedAt: Partial<Record<Cue['name'], number>>;
}

type Pose = Omit<Gait, 'strides' | 'soundedAt'> & { canMelt: boolean };

const ownPose = (own: Snowman): Pose => ({
  x: own.x,
  y: own.y,
  z: own.z,
  isDead: own.diedAt !== undefined,
  // Walking off a low edge is no jump, and ends in no thud.
  isAloft: !own.isGrounded && Math.abs(own.vy) > 3,
  isBurntOut: own.isBurntOut,
  canMelt: !has(own, 'infiniteHealth'),
});

export function watchBodies(field: Field): (frame: Frame<View>, listener: Vec3, isFresh: boolean) => Cue[] {
  const gaits = new Map<Seat, Gait>();

  function* follow(gait: Gait, pose: Pose, tick: number): Generator<Cue['name']> {
    function* spaced(name: Cue['name'], ticks: number): Generator<Cue['name']> {
      if (tick - (gait.soundedAt[name] ?? Number.NEGATIVE_INFINITY) < ticks) return;
      gait.soundedAt[name] = tick;
      yield name;
    }
    const metres = flatDistance(gait, pose);
    if (pose.isDead || gait.isDead || metres > LONGEST_MOVE_METRES) return;
    if (pose.canMelt && isInWater(field, pose)) yield* spaced('melting', SIZZLE_TICKS);
    if (pose.isBurntOut && !gait.isBurntOut) yield* spaced('burnOut', REPEAT_TICKS);
    if (pose.isAloft && !gait.isAloft && pose.y > gait.y) yield* spaced('jump', REPEAT_TICKS);
    if (!pose.isAloft && gait.isAloft) yield* spaced('landing', REPEAT_TICKS);
    if (pose.isAloft) return;
    gait.strides += metres / STRIDE_METRES;
    if (gait.strides < 1) return;
    gait.strides %= 1;
    yield `${footingOf(field, { x: pose.x, y: floorUnder(field.world, BUILD, pose), z: pose.z })}Step`;
  }

  function poseOf({ own, scene }: View, seat: Seat): Pose {
    if (own?.seat === seat) {
      const pose = ownPose(own);
      // He slows at the top of a jump, but has not landed.
      return { ...pose, isAloft: pose.isAloft || (!own.isGrounded && gaits.get(seat)?.isAloft === true) };
    }
    const { x, y, z, diedAt, aura } = scene.figures[seat]!;
    const isAloft = y - floorUnder(field.world, BUILD, { x, y, z }) > ALOFT_METRES;
    const canMelt = !isInAura(aura, 'infiniteHealth');
    return { x, y, z, isDead: diedAt !== undefined, isAloft, isBurntOut: false, canMelt };
  }

  return ({ view }, listener, isFresh) => {
    const cues: Cue[] = [];
    if (!isFresh) gaits.clear();
    for (const [seat, figure] of view.scene.figures.entries()) {
      const from = seat === view.own?.seat ? undefined : figure;
      // The dead are followed wherever they lie, since they may come back close by.
      if (from && from.diedAt === undefined && flatDistance(from, listener) > EARSHOT_METRES) {
        gaits.delete(seat);
        continue;
      }
      const pose = poseOf(view, seat);
      const gait = gaits.get(seat) ?? { ...pose, strides: 0.6, soundedAt: {} };
      if (from && gait.isDead && !pose.isDead) cues.push({ name: 'respawn', from });
      for (const name of follow(gait, pose, view.tick)) cues.push({ name, from });
      gaits.set(seat, Object.assign(gait, pose));
    }
    return cues;
  };
}
