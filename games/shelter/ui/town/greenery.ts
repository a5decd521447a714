// Where things grow: the map's pines, the forest beyond its edge, and low cover everywhere else.
import { Color, type Matrix4 } from 'three';
import { lerp } from '../../../../src/engine/maths.ts';
import { flatDistance, type Spot } from '../../../../src/engine/vector.ts';
import { matrixOf } from '../../../../src/kit/toon/model.ts';
import { FixedGroup } from '../../../../src/kit/toon/scene.ts';
import { oneOf, randomAt } from '../../../undead/town/chunks.ts';
import type { TownLook } from '../../../undead/town/looks.ts';
import { PLANTS, type Plant } from '../../../undead/town/plants.ts';
import { SHELTER_RADIUS, type Town } from '../../rules/town.ts';
import { OUTSKIRTS_METRES } from './ground.ts';
import { metresFrom, ROAD_WIDTH, roadsOf } from './roads.ts';
import { isIn, watersOf } from './waters.ts';

const FOREST_SPACING = 3.6;
const COVER_SPACING = 1.5;

export class Greenery extends FixedGroup {
  private readonly plants = new Map<Plant, { matrix: Matrix4; colour: Color }[]>();

  constructor({ map, sites }: Town, look: TownLook) {
    super();
    const [roads, waters] = [roadsOf(map), watersOf(map, look)];
    const isWet = (spot: Spot): boolean => waters.some((water) => isIn(water, spot, 0.8));
    const isOnRoad = (spot: Spot, margin: number): boolean =>
      roads.some((road) => metresFrom(road, spot) < ROAD_WIDTH / 2 + margin);
    const isBuiltOn = (spot: Spot): boolean =>
      map.shops.some(({ x, z }) => Math.abs(spot.x - x) < 6 && Math.abs(spot.z - z + 2.9) < 6) ||
      map.graves.some((grave) => flatDistance(grave, spot) < 2.6) ||
      sites.some((site) => flatDistance(site, spot) < SHELTER_RADIUS + 0.8);

    for (const prop of map.props) if (prop.kind === 'pine') this.plant(look.tree, prop, 1.08);
    const [east, south] = [map.width / 2, map.depth / 2];
    for (const spot of jittered(east + OUTSKIRTS_METRES - 6, south + OUTSKIRTS_METRES - 6, FOREST_SPACING)) {
      const beyond = Math.max(Math.abs(spot.x) - east, Math.abs(spot.z) - south);
      if (beyond > 1.2 && !isOnRoad(spot, 1.5) && !isWet(spot)) this.plant(look.tree, spot, 1.25);
    }
    for (const spot of jittered(east, south, COVER_SPACING)) {
      const roll = randomAt(spot);
      // Ground cover grows in clumps, since an even spread would look artificial.
      const lushness = Math.sin(spot.x * 0.42 + Math.cos(spot.z * 0.5) * 2) * Math.cos(spot.z * 0.38 + spot.x * 0.17);
      const plant = roll() < 0.12 + lushness * 0.9 ? oneOf(look.cover, roll()) : roll() < 0.04 ? 'pebbles' : undefined;
      if (plant && !isOnRoad(spot, 0.6) && !isBuiltOn(spot) && !isWet(spot)) this.plant(plant, spot, 1.05);
    }
    for (const [plant, copies] of this.plants) {
      const crowd = PLANTS[plant].model().buildCopies(copies.length);
      for (const { matrix, colour } of copies) crowd.put(matrix, colour);
      this.add(crowd);
    }
  }

  private plant(plant: Plant, spot: Spot, size: number): void {
    if (!this.plants.has(plant)) this.plants.set(plant, []);
    const roll = randomAt({ x: spot.z, z: spot.x });
    const scale = size * lerp(0.82, 1.2, roll());
    const matrix = matrixOf({ at: [spot.x, 0, spot.z], turn: [0, roll() * 1.6 - 0.8, 0], scale });
    this.plants.get(plant)!.push({ matrix, colour: new Color(oneOf(PLANTS[plant].dyes, roll())) });
  }
}

/** A grid round the middle of the map, with each point randomly offset. */
function* jittered(east: number, south: number, spacing: number): Generator<Spot> {
  for (let x = -east; x < east; x += spacing) {
    for (let z = -south; z < south; z += spacing) {
      const roll = randomAt({ x, z });
      yield { x: x + roll() * spacing * 0.8, z: z + roll() * spacing * 0.8 };
    }
  }
}
