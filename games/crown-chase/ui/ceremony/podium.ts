// The podium: three drums ringed with bulbs, the tallest of which hides the pedestal, under crossed spotlights.
import { Group } from 'three';
import { TAU } from '../../../../src/engine/maths.ts';
import type { Vec3 } from '../../../../src/engine/vector.ts';
import { beamMesh } from '../../../../src/kit/toon/beam.ts';
import { Model } from '../../../../src/kit/toon/model.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import { GOLD } from '../palette.ts';
import { DRUMS } from './ceremony.ts';

const SATINS = [
  ['#c2145f', '#ff5fa8'],
  ['#5a2fb0', '#a878ff'],
  ['#0b8fa0', '#2fd9d0'],
] as const;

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
