// The street where the lines meet, seen from across the road. The sky is the page's background.
import { DirectionalLight, HemisphereLight } from 'three';
import { InstancedModel } from '../../../../src/kit/toon/instanced-model.ts';
import { matrixOf } from '../../../../src/kit/toon/model.ts';
import { prefersCalm, scatter } from '../../../../src/kit/toon/motion.ts';
import { ToonScene } from '../../../../src/kit/toon/scene.ts';
import { type Triple, times } from '../../../../src/kit/toon/shapes.ts';
import type { Sprites } from '../../../../src/kit/toon/sprites.ts';
import { Chunk, randomAt, SCENERY } from '../../../undead/town/chunks.ts';
import { addHouse } from '../../../undead/town/houses.ts';
import { GOLD, PAINTED, WOOD } from '../../../undead/town/palette.ts';
import { PLANTS, type Plant } from '../../../undead/town/plants.ts';
import { addGraves, drawFire, PROP_MODELS } from '../../../undead/town/props.ts';

export type TimeOfDay = 'day' | 'night';

const TIMES_OF_DAY = {
  day: { haze: '#ffb48c', above: '#c0b8ff', below: '#f0b8d0', sun: '#ffcf90', strength: 3.2, lamps: 0.3 },
  night: { haze: '#69408f', above: '#7478e0', below: '#b080d0', sun: '#ffb888', strength: 1.9, lamps: 1 },
};
const ROAD = { near: 4, far: -5.6 };
const FIRES = [
  { x: -3.4, z: -6.6 },
  { x: -7.4, z: 3.2 },
];
const FLAT = { ...PAINTED, rim: 0 };

const stand = (chunk: Chunk, at: Triple, yaw: number, build: (chunk: Chunk, roll: () => number) => void): Chunk =>
  chunk.group({ at, turn: [0, yaw, 0] }, () => build(chunk, randomAt({ x: at[0], z: at[2] })));

function addRoad(chunk: Chunk): void {
  const { near, far } = ROAD;
  chunk.box('#4c8878', [0, -0.12, -10], [160, 0.1, 90], FLAT);
  chunk.box('#666a84', [0, -0.05, (near + far) / 2], [160, 0.1, near - far], FLAT);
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

function buildTown(): Chunk {
  const chunk = new Chunk(SCENERY);
  addRoad(chunk);
  for (const x of [-24, -15.2, -6.4, 2.2, 19.5]) {
    stand(chunk, [x, 0, -13.5], 0, () => addHouse(chunk, { x, z: 3, width: 6.8, depth: 5 }));
  }
  for (const x of [-11, 5.6, 16]) stand(chunk, [x, 0, -6.3], 0, PROP_MODELS.lamp);
  for (const { x, z } of FIRES) stand(chunk, [x, 0, z], 0, PROP_MODELS.barrel);
  stand(chunk, [-7.4, 0, -7.6], 1.3, PROP_MODELS.car);
  stand(chunk, [13.5, 0, -6.8], -1.9, PROP_MODELS.car);
  stand(chunk, [-12.6, 0, -3.4], 0.9, addBarricade);
  stand(chunk, [9.2, 0, -9.2], -0.1, addGraves);
  stand(chunk, [11.5, 0, -12.5], 0.1, addGraves);
  return chunk;
}

function planted(
  plant: Plant,
  count: number,
  place: (luck: number, share: number) => Triple,
  size: number,
): InstancedModel {
  const crowd = new InstancedModel(PLANTS[plant].model().build().root, count);
  times(count, (index, share) => {
    const scale = size * (0.75 + scatter(index + 0.3) * 0.5);
    crowd.put(matrixOf({ at: place(scatter(index + count), share), turn: [0, index, 0], scale }));
  });
  return crowd;
}

export class Street extends ToonScene {
  private readonly town = buildTown();
  private lamps = 1;

  constructor() {
    super({ fog: [TIMES_OF_DAY.night.haze, 18, 52], sunFrom: [-0.8, 0.75, 0.7], shadowMetres: 22 });
    this.background = null;
    this.add(
      this.town.build().root,
      planted('pine', 56, (luck, share) => [(share - 0.5) * 84, 0, -18.5 - luck * 7], 1.3),
      planted('tuft', 70, (luck, share) => [(share - 0.5) * 26, -0.07, ROAD.near + 0.4 + luck * 5], 0.8),
      planted('flowers', 17, (luck, share) => [(share - 0.5) * 22, -0.07, ROAD.near + 0.6 + luck * 4], 0.8),
      planted('tuft', 60, (luck, share) => [(share - 0.5) * 50, -0.07, -7.8 - luck * 3], 1.2),
    );
  }

  setTimeOfDay(timeOfDay: TimeOfDay): void {
    const { haze, above, below, sun, strength, lamps } = TIMES_OF_DAY[timeOfDay];
    this.lamps = lamps;
    this.fog!.color.set(haze);
    for (const light of this.children) {
      if (light instanceof DirectionalLight) Object.assign(light, { intensity: strength }).color.set(sun);
      if (!(light instanceof HemisphereLight)) continue;
      light.color.set(above);
      light.groundColor.set(below);
    }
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
    times(26, (fly, share) => {
      const x = (share - 0.5) * 26 + Math.sin(time * 0.4 + fly);
      const at = { x, y: 1.8 + Math.sin(time * 0.6 + fly * 3) * 1.2, z: 3 - scatter(fly) * 13 };
      sprites.glow(at, '#d8ff7a', 0.18, Math.max(0, Math.sin(time + fly * 5)) * this.lamps);
    });
  }
}
