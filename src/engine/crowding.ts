// A limit on how densely a level is built. The cost of its paths grows with the cube of the solids at one spot.
import type { World } from './world.ts';

/** A message for the map's maker, which names the most crowded spot. */
export function crowdingIn({ cells, columns, rows, width, depth }: World, limit: number): string | undefined {
  const most = cells.reduce((count, { length }) => Math.max(count, length), 0);
  if (most <= limit) return undefined;
  const cell = cells.findIndex(({ length }) => length === most);
  const x = Math.round((((cell % columns) + 0.5) / columns - 0.5) * width);
  const z = Math.round(((Math.floor(cell / columns) + 0.5) / rows - 0.5) * depth);
  return `${most} solids are crowded round x ${x}, z ${z}, and the limit is ${limit}`;
}
