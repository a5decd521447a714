// Rivers, lakes and the sea round a port, with their banks, ripples, boats and ice.
import type { Spot } from '../../../../src/engine/vector.ts';
import { mix } from '../../../../src/kit/toon/batch.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import { type Chunk, randomAt } from '../../../undead/town/chunks.ts';
import type { TownLook } from '../../../undead/town/looks.ts';
import { PAINTED, WOOD } from '../../../undead/town/palette.ts';
import { addBoat } from '../../../undead/town/props.ts';
import type { Box } from '../../rules/ground/solids.ts';
import type { TownMap } from '../../rules/map-file.ts';
import { OUTSKIRTS_METRES } from './ground.ts';
import { lay, metresFrom, ROAD_WIDTH, roadsOf, SHEET } from './roads.ts';

/** Square metres of water for each. */
const ROOM = { ripple: 12, floe: 26, boat: 240 };
const FLAT = { ...PAINTED, rim: 0, glow: 0.3 };

export const isIn = (box: Box, { x, z }: Spot, margin = 0): boolean =>
  Math.abs(x - box.x) < box.width / 2 + margin && Math.abs(z - box.z) < box.depth / 2 + margin;

/** Water that reaches the edge of the map runs on out of sight. */
export function watersOf({ waters, width, depth }: TownMap, look: TownLook): Box[] {
  function onward(middle: number, length: number, extent: number): [middle: number, length: number] {
    const beyond = (side: number): number => (side * middle + length / 2 >= extent / 2 - 1 ? OUTSKIRTS_METRES : 0);
    return [middle + (beyond(1) - beyond(-1)) / 2, length + beyond(1) + beyond(-1)];
  }
  const sea = [-1, 1].flatMap((side) => [
    { x: (side * (width + OUTSKIRTS_METRES)) / 2, z: 0, width: OUTSKIRTS_METRES, depth },
    { x: 0, z: (side * (depth + OUTSKIRTS_METRES)) / 2, width: width + 2 * OUTSKIRTS_METRES, depth: OUTSKIRTS_METRES },
  ]);
  if (look.isPort) return [...waters, ...sea];
  return waters.map((water) => {
    const [[x, across], [z, down]] = [onward(water.x, water.width, width), onward(water.z, water.depth, depth)];
    return { x, z, width: across, depth: down };
  });
}

export function addWaters(scenery: Chunk, map: TownMap, look: TownLook): void {
  const [waters, roads] = [watersOf(map, look), roadsOf(map)];
  const isOnRoad = (spot: Spot, margin: number): boolean =>
    roads.some((road) => metresFrom(road, spot) < ROAD_WIDTH / 2 + margin);
  const isSeen = (spot: Spot): boolean => isIn({ ...map, x: 0, z: 0 }, spot, OUTSKIRTS_METRES / 2);
  for (const water of waters) {
    const { x, z, width, depth } = water;
    const roll = randomAt(water);
    const spots = (room: number, margin: number): Spot[] =>
      times(Math.min(width, depth) > 2 * margin ? Math.round((width * depth) / room) : 0, () => ({
        x: x + (roll() - 0.5) * (width - 2 * margin),
        z: z + (roll() - 0.5) * (depth - 2 * margin),
      })).filter((spot) => isSeen(spot) && !isOnRoad(spot, margin));
    scenery.stand(water, 0, (chunk) => chunk.add(SHEET, look.water, { ...FLAT, at: [0, 0.015, 0] }, [width, 1, depth]));
    for (const spot of spots(ROOM.ripple, 1.2)) {
      const size = [0.6 + roll() * 1.4, 1, 0.1] as const;
      scenery.stand(spot, 0, (chunk) =>
        chunk.add(SHEET, mix(look.water, '#fff', 0.3), { ...FLAT, at: [0, 0.03, 0] }, size),
      );
    }
    for (const spot of look.isFrozen ? spots(ROOM.floe, 1.6) : []) {
      const radius = 0.5 + roll();
      scenery.stand(spot, roll() * 6, (chunk) =>
        chunk.cylinder('#c8dcf4', [0, 0, 0], [radius, radius, 0.2], { sides: 5, ink: 0.02 }),
      );
    }
    const moored: Spot[] = [];
    for (const spot of look.isPort ? spots(ROOM.boat, 3) : []) {
      if (moored.some((other) => Math.hypot(other.x - spot.x, other.z - spot.z) < 7)) continue;
      moored.push(spot);
      scenery.stand(spot, roll() - 0.5 + (depth > width ? Math.PI / 2 : 0), (chunk) => addBoat(chunk, roll));
    }
    const corners = [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ].map(([east, south]) => ({ x: x + (east! * width) / 2, z: z + (south! * depth) / 2 }));
    for (const [side, corner] of corners.entries()) {
      lay(scenery, { ...corner, to: corners[(side + 1) % 4]! }, 2, (chunk, length, at) => {
        const isBank =
          isSeen(at) && !isOnRoad(at, 0.5) && !waters.some((other) => other !== water && isIn(other, at, 0.1));
        if (!isBank) return;
        chunk.box(mix(look.earth, '#fff', 0.15), [0, 0.08, 0], [0.55, 0.3, length - 0.06], { ink: 0.02 });
        if (look.isPort && roll() < 0.3) chunk.cylinder(WOOD, [0, 0.45, 0], [0.2, 0.2, 0.8], { sides: 6 });
      });
    }
  }
}
