// The winner's ceremony. It takes place at the pedestal, because the winner may be out of sight when the bell rings.
import { Group } from 'three';
import type { Outcome } from '../../../../src/engine/game.ts';
import { clamp, lerp, TAU } from '../../../../src/engine/maths.ts';
import { flatDistance, raised, type Vec3 } from '../../../../src/engine/vector.ts';
import { beamMesh } from '../../../../src/kit/toon/beam.ts';
import { Model } from '../../../../src/kit/toon/model.ts';
import { ease, prefersCalm } from '../../../../src/kit/toon/motion.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import { type Stage, stageOf } from '../../rules/stage.ts';
import type { Config } from '../../rules/state.ts';
import { degreesToShow, type Shot } from '../camera/camera.ts';
import { placeCamera } from '../camera/collision.ts';
import { type CutsceneFrame, staged } from '../cutscene.ts';
import { GOLD } from '../palette.ts';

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
const DRUMS = 3;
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

const SATINS = [
  ['#c2145f', '#ff5fa8'],
  ['#5a2fb0', '#a878ff'],
  ['#0b8fa0', '#2fd9d0'],
] as const;

/** The podium: three drums ringed with bulbs, the tallest of which hides the pedestal, under crossed spotlights. */
export function buildPodium(spots: readonly Vec3[], floor: Vec3): Group {
  const model = new Model({ detail: 1.2, receivesShadow: true });
  const carpet = [floor.x, floor.y + 0.02, floor.z + 0.4] as const;
  model.cylinder('#b0184e', carpet, [3.2, 3.2, 0.04], { sides: 40, ink: 0, scale: [1, 1, 0.75], rim: 0 });
  for (const [rank, { x, y, z }] of spots.slice(0, DRUMS).entries()) {
    const [height, radius] = [y - floor.y, rank ? 0.72 : 0.86];
    model.group({ at: [x, floor.y, z] }, () => {
      model.cylinder(SATINS[rank]!, [0, height / 2 - 0.02, 0], [radius, radius, height - 0.04], { glow: 0.25 });
      model.cylinder('#fff4fb', [0, height - 0.04, 0], [radius, radius, 0.08], { glow: 0.3 });
      for (const level of [0.07, height - 0.08])
        model.hoop(GOLD, [0, level, 0], radius, 0.055, { gloss: 0.8, glow: 0.4 });
      model.star(GOLD, [0, height * 0.48, radius + 0.02], 0.3, { glow: 0.6 });
      times(12, (_, share) => {
        const at = [Math.sin(share * TAU) * radius, height - 0.08, Math.cos(share * TAU) * radius] as const;
        model.ball('#fff6d0', at, 0.075, { glow: 1, ink: 0, sides: 7 });
      });
    });
  }
  const beams = [-1, 1].map((side) => {
    const beam = beamMesh('#ffd9a8', 9.5, 1.7, 0.17);
    beam.position.set(floor.x + side * 4, floor.y + 8.5, floor.z - 1.5);
    beam.lookAt(floor.x, floor.y + 1, floor.z - 0.8);
    return beam;
  });
  return new Group().add(model.build().root, ...beams);
}
