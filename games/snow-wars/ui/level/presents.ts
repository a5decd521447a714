// Presents, which bounce on the spot, pop when they are opened, and swell back.
import { Matrix4 } from 'three';
import { TAU } from '../../../../src/engine/maths.ts';
import { TICK_SECONDS, ticksIn } from '../../../../src/engine/ticks.ts';
import { ahead, raised, type Vec3 } from '../../../../src/engine/vector.ts';
import type { InstancedModel } from '../../../../src/kit/toon/instanced-model.ts';
import { Model, matrixOf } from '../../../../src/kit/toon/model.ts';
import { ease } from '../../../../src/kit/toon/motion.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import type { Tuning } from '../../rules/tuning.ts';
import type { View } from '../../rules/view.ts';
import type { Effects } from '../effects.ts';
import { CLOTH, dyeOf, GOLD } from '../palette.ts';

/** Never a team's colour. */
const PAPERS = ['#a04cff', '#ff5cc0', '#14c48e'];
const STALE_SECONDS = 0.6;

function presentCrowd(capacity: number): InstancedModel {
  const model = new Model({ hasSteadyInk: true, ink: 0.018 });
  const [paper, ribbon] = [
    { dye: 1, glow: 0.35 },
    { gloss: 0.6, glow: 0.4, ink: 0.01 },
  ];
  model.box(CLOTH, [0, 0, 0], [0.62, 0.58, 0.62], paper).box('#fff', [0, 0.29, 0], [0.72, 0.17, 0.72], paper);
  for (const turn of [0, TAU / 4]) model.box(GOLD, [0, 0.04, 0], [0.15, 0.7, 0.74], { ...ribbon, turn: [0, turn, 0] });
  for (const side of [-1, 1]) {
    model.ring(GOLD, [side * 0.17, 0.51, 0], 0.12, 0.05, {
      ...ribbon,
      scale: [1.25, 0.9, 1.6],
      turn: [0, 0, side * 0.5],
    });
  }
  return model.buildCopies(capacity);
}

const matrix = new Matrix4();

export class Presents {
  readonly crowd: InstancedModel;
  private before: readonly number[] | undefined;

  constructor(
    private readonly places: readonly Vec3[],
    private readonly tuning: Tuning,
  ) {
    this.crowd = presentCrowd(Math.max(1, places.length));
  }

  draw({ scene, tick }: View, effects: Effects, time: number): void {
    for (const [index, place] of this.places.entries()) {
      const awayUntil = scene.presentsAwayUntil[index]!;
      const sinceOpened = tick - awayUntil + ticksIn(this.tuning.presentReturnSeconds);
      const isNews = this.before && this.before[index] !== awayUntil && sinceOpened < ticksIn(STALE_SECONDS);
      if (isNews) effects.play('unwrap', raised(place, 0.9));
      if (tick <= awayUntil) {
        effects.sprites.add(raised(place, 0.1), {
          stamp: 'ring',
          colour: '#a98ae8',
          radius: 0.55,
          opacity: 0.6,
          isFlat: true,
        });
        continue;
      }
      const age = (tick - awayUntil) * TICK_SECONDS;
      const size = Math.max(0.01, ease(age, 0, 0.2) * (1 + 0.3 * ease(age, 0.45, 0.2)));
      const beat = time * 3.4 + index * 1.3;
      const bounce = Math.abs(Math.sin(beat));
      const squash = ease(bounce, 0.3, 0) * 0.22;
      const at = raised(place, 0.3 - squash * 0.3 + bounce * 0.7);
      const [wide, tall] = [size * (1 + squash), size * (1 - squash)];
      matrixOf(
        {
          at: [at.x, at.y, at.z],
          turn: [0, time + index, Math.sin(beat) * 0.25],
          scale: [wide, tall, wide],
        },
        matrix,
      );
      this.crowd.put(matrix, dyeOf(PAPERS[index % PAPERS.length]!));
      effects.shadow(place, 0.75 - bounce * 0.2, 0.6);
      times(4, (spark, share) => {
        const twinkle = Math.abs(Math.sin(time * 3 + spark * 2));
        effects.sprites.sparkle(ahead(raised(place, 0.5 + share), share * TAU - time, 0.7), '#ffe9a0', 0.2 * twinkle);
      });
    }
    this.before = scene.presentsAwayUntil;
  }
}
