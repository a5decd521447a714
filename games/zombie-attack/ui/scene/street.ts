// The street where the lines meet, seen from across the road. The sky is the page's background.
import { DirectionalLight, HemisphereLight } from 'three';
import { mix } from '../../../../src/kit/toon/batch.ts';
import type { InstancedModel } from '../../../../src/kit/toon/instanced-model.ts';
import { matrixOf } from '../../../../src/kit/toon/model.ts';
import { prefersCalm, scatter } from '../../../../src/kit/toon/motion.ts';
import { ToonScene } from '../../../../src/kit/toon/scene.ts';
import { type Triple, times } from '../../../../src/kit/toon/shapes.ts';
import type { Sprites } from '../../../../src/kit/toon/sprites.ts';
import { Chunk, randomAt, SCENERY } from '../../../undead/town/chunks.ts';
import { addHouse } from '../../../undead/town/houses.ts';
import { type LookId, TOWN_LOOKS, type TownLook } from '../../../undead/town/looks.ts';
import { drawMote, moteCount } from '../../../undead/town/motes.ts';
import { GOLD, PAINTED, WOOD } from '../../../undead/town/palette.ts';
import { PLANTS, type Plant } from '../../../undead/town/plants.ts';
import { addBoat, addGraves, addSnowman, type Build, drawFire, PROP_MODELS } from '../../../undead/town/props.ts';
import { addLighthouse, addMesas, addPier, addWaterTower } from './landmarks.ts';

export type TimeOfDay = 'day' | 'night';

const TIMES_OF_DAY = {
  day: { above: '#c0b8ff', below: '#f0b8d0', sun: '#ffcf90', strength: 3.2, lamps: 0.3 },
  night: { above: '#7478e0', below: '#b080d0', sun: '#ffb888', strength: 1.9, lamps: 1 },
};
const HAZES: Record<LookId, Record<TimeOfDay, string>> = {
  woods: { day: '#ffb48c', night: '#69408f' },
  harbour: { day: '#a8d8e8', night: '#2c5090' },
  snow: { day: '#e0d8f8', night: '#5860a8' },
  desert: { day: '#ffc880', night: '#984868' },
};
const SEA_LEVEL = -0.7;
const ROAD = { near: 4, far: -5.6 };
const FIRES = [
  { x: -3.4, z: -6.6 },
  { x: -7.4, z: 3.2 },
];
const FLAT = { ...PAINTED, rim: 0 };

function addRoad(chunk: Chunk, look: TownLook): void {
  const { near, far } = ROAD;
  chunk.box(look.land, [0, -0.12, -10], [160, 0.1, 90], FLAT);
  chunk.box(look.road, [0, -0.05, (near + far) / 2], [160, 0.1, near - far], FLAT);
  chunk.box('#8e86a4', [0, -0.04, far - 0.9], [160, 0.1, 1.8], FLAT);
  times(44, (index) => {
    const [x, luck] = [(index - 21.5) * 1.5, scatter(index)];
    for (const z of [near, far])
      chunk.box('#aaa2b8', [x, 0.04, z], [1.4, 0.18, 0.3], { ink: 0.02, turn: [0, luck * 0.08 - 0.04, 0] });
    if (index % 2) chunk.box('#e0c27a', [x, 0, -0.6], [1.5, 0.02, 0.2], FLAT);
    const z = far + 0.8 + scatter(index + 0.5) * 7.4;
    if (luck > 0.75) chunk.box('#d8d0dc', [x, 0, z], [0.32, 0.02, 0.42], { ...FLAT, turn: [0, luck * 40, 0] });
    if (luck < 0.4)
      times(4, (link) =>
        chunk.box('#484064', [x + link * 0.38, 0, z], [0.54, 0.015, 0.07], {
          ...FLAT,
          turn: [0, link % 2 ? 0.7 : -0.7, 0],
        }),
      );
  });
}

function addBarricade(chunk: Chunk): void {
  for (const x of [-1.1, 1.1]) chunk.box(WOOD, [x, 0.65, 0], [0.18, 1.3, 0.18]);
  times(7, (stripe) =>
    chunk.box(stripe % 2 ? '#3a2c5c' : GOLD, [(stripe - 3) * 0.4, 1.05, 0.12], [0.4, 0.34, 0.08], {
      glow: 0.35,
      ink: 0.02,
    }),
  );
  chunk.box(WOOD, [0, 0.5, 0.12], [2.7, 0.2, 0.07], { turn: [0, 0, 0.14] });
}

function addSea(chunk: Chunk, { water }: TownLook): void {
  chunk.box(water, [0, SEA_LEVEL, -20], [200, 0.1, 110], { ...FLAT, glow: 0.35 });
  times(160, (ripple) => {
    const at: Triple = [(scatter(ripple) - 0.5) * 60, SEA_LEVEL + 0.06, 12 - scatter(ripple + 0.5) * 44];
    chunk.box(mix(water, '#fff', 0.35), at, [0.8 + scatter(ripple + 0.2) * 1.6, 0.01, 0.1], { ...FLAT, glow: 0.4 });
  });
}

function buildTown(look: TownLook): Chunk {
  const chunk = new Chunk(SCENERY);
  const stand = (at: Triple, yaw: number, build: Build): Chunk =>
    chunk.group({ at, turn: [0, yaw, 0] }, () => build(chunk, randomAt({ x: at[0], z: at[2] }), look));
  for (const x of [-11, 5.6, 16]) stand([x, 0, -6.3], 0, PROP_MODELS.lamp);
  for (const { x, z } of FIRES) stand([x, 0, z], 0, PROP_MODELS.barrel);
  stand([-12.6, 0, -3.4], 0.9, addBarricade);
  if (look.isPort) {
    addSea(chunk, look);
    addPier(chunk, ROAD.near, ROAD.far - 2);
    for (const x of [-17, -8.5, -1, 15]) stand([x, SEA_LEVEL, -12 - scatter(x) * 5], scatter(x + 1) - 0.5, addBoat);
    stand([8.5, SEA_LEVEL, -16], 0, addLighthouse);
    return chunk;
  }
  addRoad(chunk, look);
  const isDry = look.tree === 'cactus';
  for (const x of isDry ? [-19, -8.4, 19.5] : [-24, -15.2, -6.4, 2.2, 19.5]) {
    stand([x, 0, -13.5], 0, () => addHouse(chunk, { x, z: 3, width: 6.8, depth: 5 }, look));
  }
  if (isDry) {
    addMesas(chunk);
    stand([1.5, 0, -13], 0.2, addWaterTower);
    for (const x of [-1.5, 4.2]) stand([x, 0, -9], x, PROP_MODELS.rock);
  }
  if (look.isFrozen) for (const x of [-1.6, 3.4]) stand([x, 0, -8.6], -x * 0.1, addSnowman);
  stand([-7.4, 0, -7.6], 1.3, PROP_MODELS.car);
  stand([13.5, 0, -6.8], -1.9, PROP_MODELS.car);
  stand([9.2, 0, -9.2], -0.1, addGraves);
  stand([11.5, 0, -12.5], 0.1, addGraves);
  return chunk;
}

function planted(
  plant: Plant,
  count: number,
  place: (luck: number, share: number) => Triple,
  size: number,
): InstancedModel {
  const crowd = PLANTS[plant].model().buildCopies(count);
  times(count, (index, share) => {
    const scale = size * (0.75 + scatter(index + 0.3) * 0.5);
    crowd.put(matrixOf({ at: place(scatter(index + count), share), turn: [0, index, 0], scale }));
  });
  return crowd;
}

function plantsOf({ tree, cover, isPort }: TownLook): InstancedModel[] {
  if (isPort) return [planted(tree, 11, (luck, share) => [(share - 0.5) * 44 + 0.6, 0, -6.9 + luck * 0.5], 0.8)];
  const [common, rare] = [cover[0]!, cover.at(-1)!];
  return [
    tree === 'cactus'
      ? planted(tree, 17, (luck, share) => [(share - 0.5) * 70, 0, -17 - luck * 4], 1.2)
      : planted(tree, 56, (luck, share) => [(share - 0.5) * 84, 0, -18.5 - luck * 7], 1.3),
    planted(common, 70, (luck, share) => [(share - 0.5) * 26, -0.07, ROAD.near + 0.4 + luck * 5], 0.8),
    planted(rare, 17, (luck, share) => [(share - 0.5) * 22, -0.07, ROAD.near + 0.6 + luck * 4], 0.8),
    planted(common, 60, (luck, share) => [(share - 0.5) * 50, -0.07, -7.8 - luck * 3], 1.2),
  ];
}

export class Street extends ToonScene {
  private readonly town: Chunk;
  private lamps = 1;

  constructor(private readonly look: LookId) {
    super({ fog: [HAZES[look].night, 18, 52], sunFrom: [-0.8, 0.75, 0.7], shadowMetres: 22 });
    this.background = null;
    this.town = buildTown(TOWN_LOOKS[look]);
    this.add(this.town.buildScenery(), ...plantsOf(TOWN_LOOKS[look]));
  }

  /** Returns the colour of the haze, which the sky must meet. */
  setTimeOfDay(timeOfDay: TimeOfDay): string {
    const { above, below, sun, strength, lamps } = TIMES_OF_DAY[timeOfDay];
    const haze = HAZES[this.look][timeOfDay];
    this.lamps = lamps;
    this.fog!.color.set(haze);
    for (const light of this.children) {
      if (light instanceof DirectionalLight) Object.assign(light, { intensity: strength }).color.set(sun);
      if (!(light instanceof HemisphereLight)) continue;
      light.color.set(above);
      light.groundColor.set(below);
    }
    return haze;
  }

  shine(sprites: Sprites, time: number): void {
    const flicker = (key: number): number => (prefersCalm() ? 0 : Math.sin(time * 11 + key) * Math.cos(time * 7 - key));
    for (const { at, colour, radius, opacity, isPool } of this.town.lights) {
      sprites[isPool ? 'pool' : 'glow'](at, colour, radius, opacity * this.lamps);
    }
    sprites.pool({ x: 0, y: 0, z: 1.2 }, '#ffa050', 4.6, 0.36 * this.lamps);
    sprites.pool({ x: 7, y: 0, z: -1.5 }, '#40d070', 5.5, 0.16 * this.lamps);
    for (const fire of FIRES) {
      sprites.pool({ ...fire, y: 0 }, '#ff7a2a', 3.4, 0.45 * this.lamps);
      drawFire(sprites, fire, flicker);
    }
    const look = TOWN_LOOKS[this.look];
    times(this.lamps === 1 || look.isFrozen ? moteCount(look, 26) : 0, (mote, share) => {
      const at = { x: (share - 0.5) * 26 + Math.sin(time * 0.4 + mote), z: 3 - scatter(mote) * 13 };
      drawMote(sprites, look, at, mote, prefersCalm() ? 0 : time, 0.18);
    });
  }
}
