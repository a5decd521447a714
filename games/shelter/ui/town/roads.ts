// Roads, with their kerbs, lines, cracks and litter, and fences.
import { PlaneGeometry } from 'three';
import { clamp, lerp } from '../../../../src/engine/maths.ts';
import { flatDistance, type Spot, yawTowards } from '../../../../src/engine/vector.ts';
import { shapeOf, type Triple, times } from '../../../../src/kit/toon/shapes.ts';
import { type Chunk, oneOf, randomAt } from '../../../undead/town/chunks.ts';
import type { TownLook } from '../../../undead/town/looks.ts';
import { PAINTED, WOOD } from '../../../undead/town/palette.ts';
import type { TownMap } from '../../rules/map-file.ts';
import { OUTSKIRTS_METRES } from './ground.ts';

type Line = TownMap['roads'][number];

export const ROAD_WIDTH = 5;
/** It has no sides, which would show as seams. */
export const SHEET = shapeOf(new PlaneGeometry().rotateX(-Math.PI / 2));

export function metresFrom(line: Line, { x, z }: Spot): number {
  const [east, south] = [line.to.x - line.x, line.to.z - line.z];
  const share = clamp(((x - line.x) * east + (z - line.z) * south) / (east * east + south * south || 1), 0, 1);
  return Math.hypot(x - line.x - east * share, z - line.z - south * share);
}

/** A road that reaches the edge of the map runs on out of sight. */
export function roadsOf({ roads, width, depth }: TownMap): Line[] {
  const onward = (end: Spot, other: Spot): Spot => {
    const isAtEdge = Math.abs(end.x) >= width / 2 - 1 || Math.abs(end.z) >= depth / 2 - 1;
    const share = isAtEdge ? -OUTSKIRTS_METRES / (flatDistance(end, other) || 1) : 0;
    return { x: lerp(end.x, other.x, share), z: lerp(end.z, other.z, share) };
  };
  return roads.map((road) => ({ ...onward(road, road.to), to: onward(road.to, road) }));
}

/** Builds a line in lengths of about `metres`, each lying along z. */
export function lay(
  scenery: Chunk,
  line: Line,
  metres: number,
  build: (chunk: Chunk, length: number, at: Spot) => void,
): void {
  const count = Math.ceil(flatDistance(line, line.to) / metres);
  times(count, (index) => {
    const at = { x: lerp(line.x, line.to.x, (index + 0.5) / count), z: lerp(line.z, line.to.z, (index + 0.5) / count) };
    scenery.stand(at, yawTowards(line, line.to), (chunk) => build(chunk, flatDistance(line, line.to) / count, at));
  });
}

function addWear(chunk: Chunk, roll: () => number): void {
  const kind = roll();
  chunk.group({ at: [roll() * 3.2 - 1.6, 0.05, 0], turn: [0, roll() * 6, 0] }, () => {
    const flat = (colour: string, at: Triple, width: number, length: number, yaw: number): Chunk =>
      chunk.box(colour, at, [width, 0.012, length], { ...PAINTED, turn: [0, yaw, 0] });
    if (kind < 0.4) times(3, (link) => flat('#484064', [link * 0.4 - 0.4, 0, 0], 0.52, 0.06, link % 2 ? 0.7 : -0.7));
    else if (kind < 0.52)
      chunk.cylinder('#565874', [0, 0, 0], [0.5, 0.5, 0.012], { ...PAINTED, sides: 7, scale: [1.4, 1, 0.9] });
    else if (kind < 0.64) flat(oneOf(['#d8d0dc', '#d0b8a0'], roll()), [0, 0, 0], 0.3, 0.4, 0);
  });
}

export function addRoads(scenery: Chunk, map: TownMap, look: TownLook): void {
  const roads = roadsOf(map);
  for (const road of roads) {
    const isCrossed = (at: Spot): boolean =>
      roads.some((other) => other !== road && metresFrom(other, at) < ROAD_WIDTH / 2 + 0.3);
    for (const end of [road, road.to]) {
      scenery.stand(end, 0, (chunk) =>
        chunk.cylinder(look.road, [0, 0, 0], [ROAD_WIDTH / 2, ROAD_WIDTH / 2, 0.03], { ...PAINTED, rim: 0, sides: 16 }),
      );
    }
    lay(scenery, road, 2.8, (chunk, length, at) => {
      const roll = randomAt(at);
      chunk.add(SHEET, look.road, { ...PAINTED, rim: 0, at: [0, 0.04, 0] }, [ROAD_WIDTH, 1, length + 0.02]);
      if (!isCrossed(at)) chunk.box('#e0c27a', [0, 0.04, 0], [0.17, 0.02, 1.3], PAINTED);
      addWear(chunk, roll);
      times(4, (stone) => {
        const spot: Triple = [(stone % 2 ? 0.5 : -0.5) * ROAD_WIDTH, 0.04, (stone < 2 ? 0.25 : -0.25) * length];
        if (isCrossed(chunk.place(spot)) || roll() < 0.07) return;
        chunk.box('#aaa2b8', spot, [0.26, 0.14, length / 2 - 0.1], { ...PAINTED, turn: [0, roll() * 0.1 - 0.05, 0] });
      });
    });
  }
}

export function addFence(scenery: Chunk, fence: Line): void {
  lay(scenery, fence, 2.2, (chunk, length, at) => {
    const roll = randomAt(at);
    for (const y of [0.4, 0.85])
      chunk.box(WOOD[0], [0, y, 0], [0.2, 0.12, length], { turn: [roll() * 0.08 - 0.04, 0, 0] });
    times(4, (_, share) => {
      const height = lerp(1.05, 1.35, roll());
      const turn: Triple = [roll() * 0.16 - 0.08, 0, roll() * 0.2 - 0.1];
      chunk.box(['#9a7868', '#e0c8b0'], [0, height / 2, (share - 0.375) * length], [0.3, height, 0.3], { turn });
    });
  });
}
