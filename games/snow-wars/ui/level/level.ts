// The 3D level: the field and everything round it, with its light and its weather.
import { type Frustum, Vector3 } from 'three';
import { clamp } from '../../../../src/engine/maths.ts';
import { distance, type Vec3 } from '../../../../src/engine/vector.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import { matrixOf } from '../../../../src/kit/toon/model.ts';
import { ease, scatter } from '../../../../src/kit/toon/motion.ts';
import { ToonScene } from '../../../../src/kit/toon/scene.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import { type Field, fieldOf } from '../../rules/field.ts';
import type { Config } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import type { Effects } from '../effects.ts';
import { backdrop } from './backdrop.ts';
import { Homes } from './homes.ts';
import { litter } from './litter.ts';
import { Forest } from './pines.ts';
import { Presents } from './presents.ts';
import { propsModel } from './props.ts';
import { Spikes } from './spikes.ts';
import { Surfaces } from './surfaces.ts';
import { terrainMesh } from './terrain.ts';
import { CHIMNEY } from './woodwork.ts';

/** Nearly across the line between the bases, so that neither team has it in its eyes. */
export const SUN_YAW = -0.6;
const SHADOW_METRES = 44;
/** Snow falls in a box of this size that wraps round the eye. */
const WEATHER_METRES = 22;
const FLAKES = times(320, (index) => times(4, (axis) => scatter(index * 4 + axis)) as [number, number, number, number]);

export class Level {
  readonly scene = new ToonScene({
    fog: ['#cdd8fb', 22, 170],
    sunFrom: [Math.sin(SUN_YAW), 0.72, Math.cos(SUN_YAW)],
    shadowMetres: SHADOW_METRES,
    sky: ['#b4ccff', '#e0d4f8'],
  });
  private readonly field: Field;
  private readonly effects: Effects;
  private readonly surfaces: Surfaces;
  private readonly forest: Forest;
  private readonly presents: Presents;
  private readonly spikes: Spikes | undefined;
  private readonly homes: Homes;
  private readonly chimneys: Vec3[];

  constructor(config: Config, effects: Effects) {
    const field = fieldOf(config.map);
    this.field = field;
    this.effects = effects;
    this.surfaces = new Surfaces(field);
    this.forest = new Forest(field.world);
    this.presents = new Presents(field.presents, config.tuning);
    this.spikes = field.archway && new Spikes(field.archway, config.tuning);
    this.homes = new Homes(config);
    this.chimneys = field.props
      .filter(({ kind }) => kind === 'cabin')
      .map(({ x, y, z, yaw, scale }) =>
        new Vector3(...CHIMNEY).applyMatrix4(matrixOf({ at: [x, y, z], turn: [0, yaw, 0], scale })),
      );
    this.scene.add(terrainMesh(field.world, this.surfaces.material), backdrop(), propsModel(field), litter(field));
    this.scene.add(this.forest.root, this.presents.crowd, this.homes.root);
    if (this.spikes) this.scene.add(this.spikes.crowd);
  }

  /** In the finale the presents are put away, since one might bounce in front of the winners. */
  draw(frame: Frame<View>, eye: Vec3, frustum: Frustum, time: number, isFinale: boolean): void {
    const { view } = frame;
    const { effects, surfaces, presents, spikes } = this;
    surfaces.time.value = time;
    this.forest.draw(eye, frustum);
    this.homes.draw(frame, eye, surfaces, time);
    presents.crowd.dismiss();
    if (!isFinale) presents.draw(view, effects, time);
    spikes?.crowd.dismiss();
    spikes?.draw(view.scene.spikesSetOffAt, isFinale ? Number.POSITIVE_INFINITY : view.tick, effects, surfaces, time);
    for (const chimney of this.chimneys) effects.stream('smoke', chimney, 2.5);
    this.snow(eye, time);

    // The shadows cover a usual field whole, and follow the eye across a larger one.
    const [spareX, spareZ] = [this.field.world.width, this.field.world.depth].map((side) => Math.max(0, side / 2 - 36));
    this.scene.shineOn({ x: clamp(eye.x, -spareX!, spareX!), y: 0, z: clamp(eye.z, -spareZ!, spareZ!) });
  }

  private snow(eye: Vec3, time: number): void {
    const wrapped = (metres: number, middle: number, span: number): number =>
      metres - span * Math.round((metres - middle) / span);
    for (const [x, y, z, size] of FLAKES) {
      const at = {
        x: wrapped(x * WEATHER_METRES + time * 0.4 + Math.sin(time + size * 40) * 0.3, eye.x, WEATHER_METRES),
        y: wrapped(y * WEATHER_METRES - time * (0.7 + size * 0.7), eye.y + 2.5, WEATHER_METRES / 2),
        z: wrapped(z * WEATHER_METRES + Math.cos(time * 0.8 + size * 70) * 0.3, eye.z, WEATHER_METRES),
      };
      const metres = distance(at, eye);
      const opacity = ease(metres, 1, 2.5) * ease(metres, WEATHER_METRES / 2, WEATHER_METRES / 2 - 2);
      if (opacity > 0)
        this.effects.sprites.add(at, { stamp: 'disc', colour: '#fff', radius: 0.016 + size * 0.02, opacity });
    }
  }
}
