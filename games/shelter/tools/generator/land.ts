// The land of a town that is being drafted: what is taken, and where there is still room.
import { between, type Random } from '../../../../src/engine/random.ts';
import type { Spot } from '../../../../src/engine/vector.ts';
import type { Box } from '../../rules/ground/solids.ts';
import type { TownMap } from '../../rules/map-file.ts';

export type Line = TownMap['roads'][number];

/** What a layout decides. Every road runs along x or along z. */
export type Layout = Pick<TownMap, 'width' | 'depth' | 'roads' | 'waters' | 'fences'>;

const ROAD_METRES = 5;
const LOT_METRES = 3;

export const line = (x: number, z: number, toX: number, toZ: number): Line => ({ x, z, to: { x: toX, z: toZ } });

/** From `min` to `max`, both included. */
export const whole = (random: Random, min: number, max: number): number =>
  Math.floor(between(random, Math.ceil(min), max + 1));

export const square = ({ x, z }: Spot, side: number): Box => ({ x, z, width: side, depth: side });

const boxOf = ({ x, z, to }: Line, thickness: number): Box => ({
  x: (x + to.x) / 2,
  z: (z + to.z) / 2,
  width: Math.abs(x - to.x) + thickness,
  depth: Math.abs(z - to.z) + thickness,
});

export class Land {
  private readonly taken: Box[];

  constructor(readonly layout: Layout) {
    const { roads, fences, waters } = layout;
    this.taken = [
      ...roads.map((road) => boxOf(road, ROAD_METRES)),
      ...fences.map((fence) => boxOf(fence, 1)),
      ...waters,
    ];
  }

  /** Whether it is on the map, and `gap` from all that is taken. */
  hasRoom({ x, z, width, depth }: Box, gap = 0): boolean {
    const isApart = (other: Box): boolean =>
      Math.abs(x - other.x) >= (width + other.width) / 2 + gap ||
      Math.abs(z - other.z) >= (depth + other.depth) / 2 + gap;
    const isOnMap =
      Math.abs(x) + width / 2 + 2 <= this.layout.width / 2 && Math.abs(z) + depth / 2 + 2 <= this.layout.depth / 2;
    return isOnMap && this.taken.every(isApart);
  }

  take(box: Box): void {
    this.taken.push(box);
  }

  /** Takes it if there is room, and says whether there was. */
  claim(box: Box, gap = 0): boolean {
    const hasRoom = this.hasRoom(box, gap);
    if (hasRoom) this.take(box);
    return hasRoom;
  }

  /** Spots all along the roads that run one way, this far east or south of their middles. */
  beside(along: 'x' | 'z', metres: number): Spot[] {
    const across = along === 'x' ? 'z' : 'x';
    return this.layout.roads
      .filter((road) => road[across] === road.to[across])
      .flatMap((road) =>
        Array.from({ length: Math.abs(road.to[along] - road[along]) / LOT_METRES }, (_, lot) => ({
          x: 0,
          z: 0,
          [along]: Math.min(road[along], road.to[along]) + (lot + 1) * LOT_METRES,
          [across]: road[across] + metres,
        })),
      );
  }

  anywhere(random: Random): Spot {
    const [east, south] = [this.layout.width / 2, this.layout.depth / 2];
    return { x: whole(random, -east, east), z: whole(random, -south, south) };
  }
}
