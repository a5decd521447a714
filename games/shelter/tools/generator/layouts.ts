// The street plans of new towns. Each is played differently.
import type { Random } from '../../../../src/engine/random.ts';
import type { TownMap } from '../../rules/map-file.ts';
import { type Layout, line, whole } from './land.ts';

interface Kind {
  /** The last word of the town's name. */
  nouns: readonly string[];
  looks: readonly TownMap['look'][];
  /** Its half width and half depth, in `classic` and in `escape`. */
  halves: readonly [small: readonly [number, number], large: readonly [number, number]];
  lay(east: number, south: number, random: Random): Partial<Layout>;
}

const BRIDGE_METRES = 9;

/** Open streets, with many ways round. */
const crossroads: Kind = {
  nouns: ['Cross', 'Corners', 'Green'],
  looks: ['woods', 'snow', 'desert'],
  halves: [
    [46, 34],
    [80, 58],
  ],
  lay(east, south, random) {
    const [x, z] = [whole(random, -8, 14), whole(random, south / 3, south / 2)];
    const roads = [
      line(-east, z, east, z),
      line(x, -south, x, south),
      line(x - Math.round(east * 0.7), z - south, east, z - south),
    ];
    return { roads };
  },
};

/** Two banks. Everyone meets on the bridges, and can shoot across. */
const river: Kind = {
  nouns: ['Bridge', 'Wharf', 'Reach'],
  looks: ['harbour', 'woods'],
  halves: [
    [48, 34],
    [78, 56],
  ],
  lay(east, south, random) {
    const [x, width] = [whole(random, -2, 10), whole(random, 7, 11)];
    const bridges = [-whole(random, south / 4, south / 2.2), whole(random, south / 2.5, south / 1.8)];
    const ends = [-south, ...bridges.flatMap((z) => [z - BRIDGE_METRES / 2, z + BRIDGE_METRES / 2]), south];
    const waters = [0, 2, 4].map((at) => ({
      x,
      z: (ends[at]! + ends[at + 1]!) / 2,
      width,
      depth: ends[at + 1]! - ends[at]!,
    }));
    const quay = x + Math.ceil(width / 2) + 5;
    return {
      waters,
      roads: [...bridges.map((z) => line(-east, z, east, z)), line(quay, bridges[0]!, quay, bridges[1]!)],
    };
  },
};

/** One long road, with a roadblock that everyone must pass. */
const highway: Kind = {
  nouns: ['Mile', 'Pass', 'Halt'],
  looks: ['desert', 'snow'],
  halves: [
    [60, 26],
    [110, 36],
  ],
  lay(east, south, random) {
    const [x, z] = [whole(random, -6, 22), whole(random, 2, 8)];
    return {
      roads: [line(-east, z, east, z)],
      fences: [line(x, 8 - south, x, z - 5), line(x, z + 5, x, south - 8)],
    };
  },
};

/** A ring road round a lake, so that a chase can go on for ever. */
const lake: Kind = {
  nouns: ['Mere', 'Pool', 'Water'],
  looks: ['woods', 'snow', 'harbour', 'desert'],
  halves: [
    [46, 36],
    [76, 58],
  ],
  lay(east, south, random) {
    const [x, z] = [whole(random, east / 4, east / 2.8), whole(random, south / 3.2, south / 2.6)];
    return {
      waters: [{ x: 0, z: 0, width: 2 * x - 12, depth: 2 * z - 12 }],
      roads: [line(-east, z, x, z), line(-x, -z, east, -z), line(-x, -z, -x, z), line(x, -z, x, z)],
    };
  },
};

export const KINDS = [crossroads, river, highway, lake];
