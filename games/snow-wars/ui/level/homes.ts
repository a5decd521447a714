// Spawn points: a ring on the ground, and above it a balloon and a column of light that show over any hill.

import { CylinderGeometry, Mesh, MeshBasicMaterial } from 'three';
import { flatDistance, type Vec3 } from '../../../../src/engine/vector.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import { InstancedModel } from '../../../../src/kit/toon/instanced-model.ts';
import { Model, matrixOf } from '../../../../src/kit/toon/model.ts';
import { ease } from '../../../../src/kit/toon/motion.ts';
import { Painting } from '../../../../src/kit/toon/painting.ts';
import { FixedGroup } from '../../../../src/kit/toon/scene.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import { fieldOf } from '../../rules/field.ts';
import { homeReadyAt } from '../../rules/health.ts';
import type { Config } from '../../rules/state.ts';
import { hasTeams, sideOf, tuningOf } from '../../rules/teams.ts';
import type { View } from '../../rules/view.ts';
import { CLOTH, colourOf, dyeOf } from '../palette.ts';
import type { Surfaces } from './surfaces.ts';

const BEAM_METRES = 34;

/** It floats, since a pole would be something to walk through. */
function balloon(): Model {
  const model = new Model({ hasSteadyInk: true, castsShadow: false, ink: 0.025 });
  const profile = [
    [0.12, -1.15],
    [0.55, -0.7],
    [0.92, -0.1],
    [0.95, 0.35],
    [0.68, 0.82],
    [0, 1.05],
  ] as const;
  model.lathe(CLOTH, [0, 0, 0], profile, { dye: 1, glow: 0.45, gloss: 0.8, sides: 16 });
  model.cylinder(CLOTH, [0, -1.22, 0], [0.2, 0.08, 0.2], { dye: 1, glow: 0.45 });
  times(4, (_, share) =>
    model.group({ turn: [0, share * Math.PI * 2, 0] }, () => {
      for (const size of [
        [0.7, 0.22, 0.14],
        [0.22, 0.7, 0.14],
      ] as const)
        model.box('#fff', [0, 0.15, 0.91], size, { glow: 0.7, ink: 0 });
    }),
  );
  return model;
}

function beam(): Mesh {
  const map = new Painting(64, (pen) => pen.moved(0, 100, 100, 1, () => pen.airbrush('#ffffff', 0, 0, 200, 0.5)));
  const material = new MeshBasicMaterial({ map, transparent: true, depthWrite: false, fog: false });
  return new Mesh(new CylinderGeometry(1, 1, BEAM_METRES, 12, 1, true).translate(0, BEAM_METRES / 2, 0), material);
}

export class Homes {
  readonly root = new FixedGroup();
  private readonly balloons = balloon().buildCopies(2);
  private readonly beams = new InstancedModel(beam(), 2);

  constructor(private readonly config: Config) {
    this.root.add(this.balloons, this.beams);
  }

  draw({ view: { own }, seat, ownTick }: Frame<View>, eye: Vec3, surfaces: Surfaces, time: number): void {
    const { config } = this;
    const { bases } = fieldOf(config.map);
    const homes: { at: Vec3; owner: number }[] =
      hasTeams(config) && bases.length
        ? bases.map((at, owner) => ({ at, owner }))
        : own
          ? [{ at: own.home, owner: own.seat }]
          : [];
    this.balloons.dismiss();
    this.beams.dismiss();
    if (!homes.length) surfaces.ring(0, eye, 0, '#fff', 0);
    for (const [index, { at, owner }] of homes.entries()) {
      const colour = colourOf(owner, seat, config);
      const isSpent =
        own &&
        sideOf(own.seat, config) === sideOf(owner, config) &&
        ownTick < homeReadyAt(own, tuningOf(own.seat, config));
      surfaces.ring(index, at, config.tuning.homeRadiusMetres, colour, isSpent ? 0.3 : 1);
      this.balloons.put(
        matrixOf({ at: [at.x, at.y + 6 + Math.sin(time * 1.3) * 0.2, at.z], turn: [0, time * 0.5, 0] }),
        dyeOf(colour),
      );
      // It narrows as he nears it, so that it never hides a fight.
      const width = ease(flatDistance(eye, at), 8, 22) * (isSpent ? 0.25 : 0.7);
      if (width > 0.01) this.beams.put(matrixOf({ at: [at.x, at.y, at.z], scale: [width, 1, width] }), dyeOf(colour));
    }
  }
}
