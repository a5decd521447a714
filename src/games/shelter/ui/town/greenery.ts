// Pines, the forest beyond the edge, grass and flowers. Only the copies that are in sight are drawn.
import { Color, Group, type Matrix4 } from 'three';
import { Crowd } from '../../../../kit/toon/crowd.ts';
import { Model, matrixOf } from '../../../../kit/toon/model.ts';
import { type Profile, times } from '../../../../kit/toon/shapes.ts';
import { lerp } from '../../../../sim/maths.ts';
import { flatDistance, type Spot } from '../../../../sim/vector.ts';
import { SHELTER_RADIUS, type Town } from '../../rules/town.ts';
import type { Effects } from '../effects/effects.ts';
import { diceAt, oneOf, SCENERY } from './chunks.ts';
import { OUTSKIRTS_METRES } from './ground.ts';
import { WOOD } from './palette.ts';
import { metresFrom, ROAD_WIDTH, roadsOf } from './roads.ts';

const NEEDLES = ['#fff', '#d8f0ff', '#e8ffd8', '#c8d8e8'].map((colour) => new Color(colour));
const PETALS = ['#ffe9cf', '#ffb0d0', '#c8b0ff', '#ffd870'].map((colour) => new Color(colour));
const FOREST_SPACING = 3.6;
const TUFT_SPACING = 2.3;
/** Plants are culled in squares of this size. */
const BED_METRES = 8;

function pineModel(): Model {
  const model = new Model({ ...SCENERY, receivesShadow: false }).cylinder(WOOD, [0, 0.5, 0], [0.3, 0.2, 1], {
    sides: 6,
  });
  times(3, (tier) => {
    const profile: Profile = [
      [0, 0],
      [1.35 - tier * 0.33, 0],
      [0.6 - tier * 0.12, 0.7],
      [0, 1.5],
    ];
    model.lathe(['#245870', '#54b08c'], [0, 0.75 + tier * 0.85, 0], profile, {
      pleats: { count: 6, hem: 0.12 },
      dye: 1,
      turn: [0, tier, 0],
    });
  });
  return model;
}

function tuftModel(hasFlowers: boolean): Model {
  const model = new Model({ ink: 0, rim: 0, castsShadow: false });
  for (const lean of [-0.5, 0, 0.5]) {
    const blade: Profile = [
      [0.08, 0],
      [0, 0.44],
    ];
    model.lathe(['#3f7a66', '#a8d080'], [-lean * 0.14, 0, 0], blade, { sides: 3, turn: [0, 0, lean] });
    if (hasFlowers)
      model.ball('#fff', [-lean * 0.6, 0.42 - Math.abs(lean) * 0.2, 0.05], 0.075, { sides: 4, dye: 1, glow: 0.3 });
  }
  return model;
}

interface Bed extends Spot {
  plants: { crowd: Crowd; matrix: Matrix4; colour: Color }[];
}

export class Greenery extends Group {
  private readonly pines = new Crowd(pineModel().build().root, 500);
  private readonly tufts = new Crowd(tuftModel(false).build().root, 900);
  private readonly flowers = new Crowd(tuftModel(true).build().root, 200);
  private readonly beds = new Map<string, Bed>();

  constructor({ map, sites }: Town) {
    super();
    this.add(this.pines, this.tufts, this.flowers);
    const roads = roadsOf(map);
    const isOnRoad = (spot: Spot, margin: number): boolean =>
      roads.some((road) => metresFrom(road, spot) < ROAD_WIDTH / 2 + margin);
    for (const prop of map.props) if (prop.kind === 'pine') this.plant(this.pines, prop, 1.2, NEEDLES);
    const [east, south] = [map.width / 2, map.depth / 2];
    for (const spot of jittered(east + OUTSKIRTS_METRES - 6, south + OUTSKIRTS_METRES - 6, FOREST_SPACING)) {
      const beyond = Math.max(Math.abs(spot.x) - east, Math.abs(spot.z) - south);
      if (beyond > 1.2 && !isOnRoad(spot, 1.5)) this.plant(this.pines, spot, 1.35, NEEDLES);
    }
    for (const spot of jittered(east, south, TUFT_SPACING)) {
      const roll = diceAt(spot)();
      const isPaved = map.shops.some(({ x, z }) => Math.abs(spot.x - x) < 5.8 && Math.abs(spot.z - z + 2.9) < 5.8);
      if (
        roll < 0.3 ||
        isPaved ||
        isOnRoad(spot, 0.4) ||
        sites.some((site) => flatDistance(site, spot) < SHELTER_RADIUS + 0.6)
      )
        continue;
      this.plant(roll > 0.92 ? this.flowers : this.tufts, spot, 1, PETALS);
    }
  }

  draw(effects: Effects): void {
    for (const crowd of [this.pines, this.tufts, this.flowers]) crowd.dismiss();
    for (const bed of this.beds.values()) {
      if (effects.isSeen(bed, BED_METRES + 1))
        for (const { crowd, matrix, colour } of bed.plants) crowd.put(matrix, colour);
    }
  }

  private plant(crowd: Crowd, spot: Spot, size: number, colours: readonly Color[]): void {
    const [x, z] = [Math.round(spot.x / BED_METRES) * BED_METRES, Math.round(spot.z / BED_METRES) * BED_METRES];
    const bed = this.beds.get(`${x} ${z}`) ?? { x, z, plants: [] };
    this.beds.set(`${x} ${z}`, bed);
    const roll = diceAt({ x: spot.z, z: spot.x });
    const matrix = matrixOf({
      at: [spot.x, 0, spot.z],
      turn: [0, roll() * 1.6 - 0.8, 0],
      scale: size * lerp(0.82, 1.2, roll()),
    });
    bed.plants.push({ crowd, matrix, colour: oneOf(colours, roll()) });
  }
}

/** A grid round the middle of the map, with each point shaken out of line. */
function* jittered(east: number, south: number, spacing: number): Generator<Spot> {
  for (let x = -east; x < east; x += spacing) {
    for (let z = -south; z < south; z += spacing) {
      const roll = diceAt({ x, z });
      yield { x: x + roll() * spacing * 0.8, z: z + roll() * spacing * 0.8 };
    }
  }
}
