// The archway's icicles: they tremble when set off, drop, shatter into a bed of spikes, and grow back.
import { Matrix4, Vector3 } from 'three';
import { clamp } from '../../../../src/engine/maths.ts';
import { TICK_SECONDS } from '../../../../src/engine/ticks.ts';
import { ahead } from '../../../../src/engine/vector.ts';
import type { InstancedModel } from '../../../../src/kit/toon/instanced-model.ts';
import { Model, matrixOf } from '../../../../src/kit/toon/model.ts';
import { ease, scatter } from '../../../../src/kit/toon/motion.ts';
import { faceted, lathe, type Triple, times } from '../../../../src/kit/toon/shapes.ts';
import type { Prop } from '../../rules/field.ts';
import { spikesLandAt, spikesReadyAt } from '../../rules/hazards.ts';
import { PROP_PIECES } from '../../rules/props.ts';
import type { Tuning } from '../../rules/tuning.ts';
import type { Effects } from '../effects.ts';
import { ICE } from '../palette.ts';
import type { Surfaces } from './surfaces.ts';

const ROOF = PROP_PIECES.archway[2].y;
const ICICLES = times(18, (index) => {
  const x = ((index % 9) - 4) * 0.4;
  return {
    x,
    y: ROOF + 0.2 - x * x * 0.14,
    z: index < 9 ? 0.6 : -0.6,
    length: (index % 2 ? 0.8 : 1.3) + scatter(index) * 0.3,
  };
});
/** They spring up over all the ground that is hit, which is more than lies under the arch. */
const BED_SPIKES = 30;
const BED_SECONDS = 0.9;
/** The share of the drop that is spent trembling. */
const TREMBLE = 0.5;

const matrix = new Matrix4();

export class Spikes {
  readonly crowd: InstancedModel;
  private readonly frame: Matrix4;
  private wasHanging = false;
  private tickBefore = Number.POSITIVE_INFINITY;

  constructor(
    private readonly archway: Prop,
    private readonly tuning: Tuning,
  ) {
    const { x, y, z, yaw, scale } = archway;
    this.frame = matrixOf({ at: [x, y, z], turn: [0, yaw, 0], scale });
    const model = new Model({ ink: 0.012, hasSteadyInk: true, castsShadow: false });
    model.add(
      faceted(
        lathe(
          [
            [0, -1],
            [0.2, -0.1],
            [0, 0],
          ],
          5,
        ),
      ),
      ICE,
      { glow: 0.5, gloss: 1 },
    );
    this.crowd = model.buildCopies(ICICLES.length + BED_SPIKES);
  }

  draw(setOffAt: number, tick: number, effects: Effects, surfaces: Surfaces, time: number): void {
    const { tuning } = this;
    const landAt = spikesLandAt(setOffAt, tuning);
    const isDropping = tick >= setOffAt && tick < landAt;
    const drop = isDropping ? (tick - setOffAt) / (landAt - setOffAt) : 0;
    const sinceLanding = (tick - landAt) * TICK_SECONDS;
    const hasJustLanded = this.tickBefore < landAt && sinceLanding >= 0 && sinceLanding < 0.5;
    const grown = tick < landAt ? 1 : clamp((tick - landAt) / (spikesReadyAt(setOffAt, tuning) - landAt), 0.01, 1);
    this.tickBefore = tick;
    const colour = isDropping ? '#ff2f4f' : '#ffb01f';
    surfaces.ring(2, this.archway, tuning.spikeRadiusMetres, colour, grown < 1 ? 0.15 : isDropping ? 1 : 0.8);

    // They hang still nearly all the time, and are then not listed again.
    const isHanging = grown === 1 && !isDropping && !(sinceLanding >= 0 && sinceLanding < BED_SECONDS);
    const isListed = isHanging && this.wasHanging;
    this.wasHanging = isHanging;
    if (!isListed) this.crowd.dismiss();
    for (const [index, { x, y, z, length }] of ICICLES.entries()) {
      if (isListed && index % 4) continue;
      const fall = Math.max(0, (drop - TREMBLE) / (1 - TREMBLE)) ** 2 * (y - length * 0.6);
      const turn: Triple = [0, index, isDropping ? Math.sin(time * 70 + index * 2) * 0.1 : 0];
      const thickness = Math.sqrt(grown);
      matrixOf({ at: [x, y - fall, z], turn, scale: [thickness, length * grown, thickness] }, matrix);
      if (!isListed) this.crowd.put(matrix.premultiply(this.frame));
      if (hasJustLanded) effects.play('shatter', new Vector3(x, 0.3, z).applyMatrix4(this.frame));
      if (grown < 1 || isDropping || index % 4) continue;
      const tip = new Vector3(x, y - length * 0.75, z).applyMatrix4(this.frame);
      effects.sprites.sparkle(tip, '#ffffff', Math.max(0, Math.sin(time * 2.4 + index)) * 0.3);
    }
    if (sinceLanding >= 0 && sinceLanding < BED_SECONDS) this.drawBed(sinceLanding);
  }

  private drawBed(seconds: number): void {
    const risen = Math.max(0.01, ease(seconds, -0.03, 0.06) * ease(seconds, BED_SECONDS, BED_SECONDS / 2));
    times(BED_SPIKES, (index, share) => {
      const yaw = index * 2.4;
      const { x, y, z } = ahead(this.archway, yaw, Math.sqrt(share) * (this.tuning.spikeRadiusMetres - 0.3));
      const length = (0.7 + scatter(index) * 0.7) * risen;
      this.crowd.put(
        matrixOf({ at: [x, y - 0.1, z], turn: [Math.PI + share * 0.45, yaw, 0], scale: [1.2, length, 1.2] }),
      );
    });
  }
}
