// The 3D level: the field and everything round it, with its light and its weather.

import { type Mesh, Vector3 } from 'three';
import { clamp, TAU } from '../../../../src/engine/maths.ts';
import type { Vec3 } from '../../../../src/engine/vector.ts';
import { groundAt } from '../../../../src/engine/world.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import { Model, matrixOf } from '../../../../src/kit/toon/model.ts';
import { scatter } from '../../../../src/kit/toon/motion.ts';
import { ToonScene } from '../../../../src/kit/toon/scene.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import { type Field, fieldOf } from '../../rules/field.ts';
import { metresOutside } from '../../rules/ground.ts';
import type { Config } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import type { Effects } from '../effects.ts';
import { SNOW } from '../palette.ts';
import { backdrop } from './backdrop.ts';
import { Homes } from './homes.ts';
import { shine } from './lights.ts';
import { Forest } from './pines.ts';
import { Presents } from './presents.ts';
import { propsModel } from './props.ts';
import { Snowfall } from './snowfall.ts';
import { Spikes } from './spikes.ts';
import { Surfaces } from './surfaces.ts';
import { terrainMesh } from './terrain.ts';
import { SUN_YAW, THEMES, type Theme } from './themes.ts';
import { CHIMNEY } from './woodwork.ts';

const SQUARE_METRES_EACH = 42;

function addTuft(model: Model, paint: readonly [string, string]): void {
  times(5, (blade, share) =>
    model.group({ turn: [0.2 + scatter(blade) * 0.5, share * TAU, 0] }, () =>
      model.cylinder(paint, [0, 0.14, 0], [0.04, 0, 0.38], { sides: 3, ink: 0 }),
    ),
  );
}

const KINDS: readonly ((model: Model) => void)[] = [
  (model) => addTuft(model, ['#8f6a4c', '#e8c088']),
  (model) => addTuft(model, ['#14746e', '#4fcf9e']),
  (model) => {
    model.ball(['#6b6796', '#b3a9cc'], [0, 0.03, 0], [0.2, 0.14, 0.16], { sides: 6 });
    model.ball(['#6b6796', '#b3a9cc'], [0.26, 0.01, 0.1], [0.1, 0.08, 0.11], { sides: 5 });
  },
  (model) => {
    model.ball(SNOW, [0, 0, 0], [0.3, 0.16, 0.26], { sides: 8, glow: 0.15, ink: 0.006 });
    model.ball(SNOW, [0.32, 0, 0.08], [0.17, 0.1, 0.16], { sides: 6, glow: 0.15, ink: 0.006 });
  },
];

/** Small things in the snow, too low to hide anyone or to stop a snowball. They give the eye a sense of speed. */
function litter({ world, patches }: Field): Mesh {
  const model = new Model({ ink: 0.012, rim: 0, castsShadow: false, receivesShadow: true });
  times(Math.round((world.width * world.depth) / SQUARE_METRES_EACH), (key) => {
    const [x, z] = [(scatter(key * 3) - 0.5) * world.width, (scatter(key * 3 + 1) - 0.5) * world.depth];
    if (patches.some((patch) => metresOutside(patch, x, z) < 0.6)) return;
    model.group({ at: [x, groundAt(world, x, z), z], turn: [0, key, 0] }, () => KINDS[key % KINDS.length]!(model));
  });
  return model.buildScenery();
}

const SHADOW_METRES = 44;

export class Level {
  readonly scene: ToonScene;
  private readonly theme: Theme;
  private readonly snowfall: Snowfall;
  private readonly field: Field;
  private readonly surfaces: Surfaces;
  private readonly forest: Forest;
  private readonly presents: Presents;
  private readonly spikes: Spikes | undefined;
  private readonly homes: Homes;
  private readonly chimneys: Vec3[];

  constructor(
    config: Config,
    private readonly effects: Effects,
  ) {
    const field = fieldOf(config.map);
    const theme = THEMES[config.map.theme];
    const sunFrom = [Math.sin(SUN_YAW), theme.sunRise, Math.cos(SUN_YAW)] as const;
    this.scene = new ToonScene({ ...theme, sunFrom, shadowMetres: SHADOW_METRES });
    this.theme = theme;
    this.snowfall = new Snowfall(theme.flakes);
    this.field = field;
    this.surfaces = new Surfaces(field);
    this.forest = new Forest(field.world, theme.needles);
    this.presents = new Presents(field.presents, config.tuning);
    this.spikes = field.archway && new Spikes(field.archway, config.tuning);
    this.homes = new Homes(config);
    this.chimneys = field.props
      .filter(({ kind }) => kind === 'cabin')
      .map(({ x, y, z, yaw, scale }) =>
        new Vector3(...CHIMNEY).applyMatrix4(matrixOf({ at: [x, y, z], turn: [0, yaw, 0], scale })),
      );
    this.scene.add(
      terrainMesh(field.world, this.surfaces.material),
      backdrop(theme),
      propsModel(field, theme),
      litter(field),
    );
    this.scene.add(this.forest.root, this.presents.crowd, this.homes.root, this.snowfall.mesh);
    if (this.spikes) this.scene.add(this.spikes.crowd);
  }

  /** In the finale the presents are put away, since one might bounce in front of the winners. */
  draw(frame: Frame<View>, eye: Vec3, time: number, isFinale: boolean): void {
    const { view } = frame;
    const { effects, surfaces, presents, spikes } = this;
    surfaces.time.value = time;
    this.forest.draw(eye);
    this.homes.draw(frame, eye, surfaces, time);
    presents.crowd.dismiss();
    if (!isFinale) presents.draw(view, effects, time);
    spikes?.draw(view.scene.spikesSetOffAt, isFinale ? Number.POSITIVE_INFINITY : view.tick, effects, surfaces, time);
    for (const chimney of this.chimneys) effects.stream('smoke', chimney, 2.5);
    shine(this.field, this.theme.lamplight, effects, time);
    this.snowfall.time.value = time;

    // The shadows cover a usual field whole, and follow the eye across a larger one.
    const [spareX, spareZ] = [
      Math.max(0, this.field.world.width / 2 - 36),
      Math.max(0, this.field.world.depth / 2 - 36),
    ];
    this.scene.shineOn({ x: clamp(eye.x, -spareX, spareX), y: 0, z: clamp(eye.z, -spareZ, spareZ) });
  }
}
