// The winner's ceremony. It takes place at the pedestal, because the winner may be out of sight when the bell rings.
import type { Outcome } from '../../../../src/engine/game.ts';
import { clamp, lerp } from '../../../../src/engine/maths.ts';
import { flatDistance, raised, type Vec3 } from '../../../../src/engine/vector.ts';
import { ease, prefersCalm } from '../../../../src/kit/toon/motion.ts';
import { type Stage, stageOf } from '../../rules/stage.ts';
import type { Config } from '../../rules/state.ts';
import { degreesToShow, type Shot } from '../camera/camera.ts';
import { placeCamera } from '../camera/collision.ts';
import { type CutsceneFrame, staged } from '../cutscene.ts';

/** Seconds after the bell. Until it `begins` everyone holds still, and the results come in as it `widens`. */
export const CEREMONY = { begins: 0.8, crowns: 2.2, widens: 2.3, losersTurn: 3 };
const TURNING_GAP_SECONDS = 0.3;
/** About how much of a wide screen the results take. */
const RESULTS_PIXELS = 590;

type Size = { width: number; height: number };

/**
 * In the order of the standings: metres to the side of the pedestal and towards the camera. Three are on drums, and
 * only the tallest drum lifts a face clear of someone who stands in front of it.
 */
const SPOTS = [
  [0, 0],
  [-1.7, 0.1],
  [1.7, 0.1],
  [-3.05, 0.3],
  [3.05, 0.3],
  [0, 2.1],
  [-3.9, 1.2],
  [3.9, 1.2],
] as const;
const ELBOW_METRES = 1.15;
export const DRUMS = 3;
const DRUM_HEIGHTS = [1.8, 1.25, 1];

/** Where each of the standings puts her feet. Those who tie stand equally high. */
export const spotsOf = ({ standings }: Outcome, { pedestal }: Stage): Vec3[] =>
  standings.map(({ place }, rank) => ({
    x: pedestal.x + SPOTS[rank]![0],
    y: pedestal.y + (rank < DRUMS ? DRUM_HEIGHTS[place - 1]! : 0),
    z: pedestal.z + SPOTS[rank]![1],
  }));

/** Close on the winner, and then wide and to one side: the results take the right or the lower half. */
function shotAt(seconds: number, stage: Stage, players: number, { width, height }: Size): Shot {
  const aspect = width / height;
  const free = clamp(1 - RESULTS_PIXELS / width, 0.36, 0.54);
  const { pedestal } = stage;
  const isCalm = prefersCalm();
  const wide = isCalm ? 1 : ease(seconds, CEREMONY.widens - 0.1, CEREMONY.widens + 0.8);
  const drift = isCalm ? 0 : Math.sin((seconds - CEREMONY.widens) * 0.35) * 0.7;
  const sides = SPOTS.slice(0, Math.max(players, DRUMS)).map(([side]) => side);
  const [left, right] = [Math.min(...sides), Math.max(...sides)];
  const middle = { ...pedestal, x: pedestal.x + ((left + right) / 2) * wide };
  const aim = raised(middle, lerp(3.5, 2.15, wide));
  const wanted = { x: middle.x + drift, y: pedestal.y + 3.3, z: pedestal.z + lerp(5, 8.5, wide) };
  const eye = placeCamera(stage, wanted, raised(pedestal, 2.7));
  const halfWidth = ((right - left) / 2) * (players > 6 ? 1.12 : 1) + ELBOW_METRES;
  const framed = aspect > 1 ? Math.max(3.2, (halfWidth * 1.05) / (free * aspect)) : Math.max(5.2, halfWidth / aspect);
  return {
    eye,
    aim,
    degrees: degreesToShow(lerp(Math.max(1.9, 1.4 / aspect), framed, wide), flatDistance(eye, aim)),
    shift: aspect > 1 ? { x: ((1 - free) / 2) * wide, y: 0 } : { x: 0, y: 0.235 * wide },
  };
}

export function ceremonyAt(seconds: number, outcome: Outcome, { map, players }: Config, size: Size): CutsceneFrame {
  const stage = stageOf(map);
  const spots = spotsOf(outcome, stage);
  const isShared = outcome.winners.length > 1;
  const isCrowned = seconds >= CEREMONY.crowns;
  const animations = outcome.standings.map(({ seat, place }, rank) => {
    const at = spots[rank]!;
    if (place === 1)
      return staged(seat, at, { act: isCrowned ? 'victory' : 'pose', decay: 'fresh', isCrowned: !isShared });
    // One by one the losers turn into monsters.
    const hasTurned = seconds > CEREMONY.losersTurn + (rank - 1) * TURNING_GAP_SECONDS;
    const act = rank >= DRUMS ? 'defeat' : isCrowned ? 'sulk' : 'pose';
    return staged(seat, at, { act, decay: hasTurned ? 'monster' : isCrowned ? 'cracking' : 'fresh' });
  });
  return {
    animations,
    shot: shotAt(seconds, stage, players, size),
    crownLift: ease(seconds, CEREMONY.crowns, CEREMONY.begins - 0.4) * 1.5 + (isShared ? 4.4 : 0),
    cheer: isCrowned ? 1 : 0.3,
  };
}
