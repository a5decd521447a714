// The navigation graph of a level. A footing is a node: one for each surface in each cell of a grid. Its links to its
// neighbours are tested with the mover, so they hold for steps, ramps, hills, balconies, drops and jumps.
import { hypot, indexAt } from './maths.ts';
import { type Build, bodyAt, fits, floorUnder, slide } from './mover.ts';
import { flatDistance, type Spot, type Vec3 } from './vector.ts';
import { contactWith, groundAt, solidsNear, type World } from './world.ts';

/** The size of a cell, unless a level asks for another. */
export const CELL_METRES = 0.5;

/** The eight directions out of a cell, in cells. */
export const WAYS = [-1, 0, 1].flatMap((z) => [-1, 0, 1].map((x) => ({ x, z }))).filter(({ x, z }) => x || z);

/** Its index in `footings` is how the rest of the graph names it. */
export interface Footing extends Vec3 {
  cell: number;
  /** Far enough from every wall and shunned place that a body can cross the cell without touching one. */
  isRoomy: boolean;
}

export interface Grid {
  columns: number;
  rows: number;
  cellMetres: number;
}

export interface WalkOptions {
  /** Up to 1. Larger cells are quicker to build and to search, but miss narrow gaps. */
  cellMetres?: number;
  /** How high a body can jump. Without it, no way needs a jump. */
  jumpMetres?: number;
  /** Whether a place to avoid, such as water, is within `metres` of a point. No path leads through such a place. */
  isShunned?(at: Vec3, metres: number): boolean;
}

export interface WalkGraph extends Grid {
  footings: readonly Footing[];
  /** The footings of a cell run from its entry here up to the next cell's. */
  firstInCell: Int32Array;
  /** At `footing * 8 + way`: the footing that this leads to, or -1. A drop has no link back. */
  links: Int32Array;
  /** By link: 1 if it takes a jump. */
  jumps: Uint8Array;
}

/** Just over half a cell's diagonal. */
const ROOM_CELLS = 0.72;
/** How far short a tried step may end and still count. */
const SLACK_METRES = 0.15;

const along = (offset: number, cells: number): number => indexAt(offset + cells / 2, cells);

export const cellAt = ({ columns, rows, cellMetres }: Grid, x: number, z: number): number =>
  along(z / cellMetres, rows) * columns + along(x / cellMetres, columns);

export const middleOf = ({ columns, rows, cellMetres }: Grid, cell: number): Spot => ({
  x: ((cell % columns) + 0.5 - columns / 2) * cellMetres,
  z: (Math.floor(cell / columns) + 0.5 - rows / 2) * cellMetres,
});

/** -1 beyond the edge. */
function cellBeside({ columns, rows }: Grid, cell: number, across: number, down: number): number {
  const column = (cell % columns) + across;
  const row = Math.floor(cell / columns) + down;
  return column < 0 || column >= columns || row < 0 || row >= rows ? -1 : row * columns + column;
}

function footingsIn(world: World, build: Build, grid: Grid, cell: number, { isShunned }: WalkOptions): Footing[] {
  const { x, z } = middleOf(grid, cell);
  const heights = [groundAt(world, x, z)];
  for (const solid of solidsNear(world, x, z)) {
    const { gap, top } = contactWith(solid, x, z);
    if (gap < build.radius && top > heights[0]!) heights.push(top);
  }
  const room = ROOM_CELLS * grid.cellMetres;
  const roomy = { radius: build.radius + room, height: build.height, stepHeight: build.stepHeight };
  const found: Footing[] = [];
  for (const y of heights) {
    const body = bodyAt({ x, y, z });
    // A nudge lets the mover push it clear of a wall, which finds the gaps that fall between two cells' middles.
    if (!fits(world, build, body)) slide(world, build, body, 1e-6, 0);
    body.y = floorUnder(world, build, body);
    const isInCell = Math.max(Math.abs(body.x - x), Math.abs(body.z - z)) <= grid.cellMetres / 2;
    if (!isInCell || !fits(world, build, body) || found.some((other) => other.y === body.y)) continue;
    if (isShunned?.(body, build.radius)) continue;
    const isRoomy = fits(world, roomy, body) && !isShunned?.(body, roomy.radius);
    found.push({ x: body.x, y: body.y, z: body.z, cell, isRoomy });
  }
  return found;
}

function canWalk(world: World, build: Build, from: Footing, to: Footing): boolean {
  if (from.isRoomy && to.isRoomy && Math.abs(to.y - from.y) <= build.stepHeight) return true;
  const body = bodyAt(from);
  slide(world, build, body, to.x - from.x, to.z - from.z);
  const landing = floorUnder(world, build, body);
  return flatDistance(body, to) <= SLACK_METRES && Math.abs(landing - to.y) <= build.stepHeight;
}

function canJump(world: World, build: Build, from: Footing, to: Footing, metres: number): boolean {
  const lift = to.y - from.y - build.stepHeight + SLACK_METRES / 10;
  if (lift <= 0 || lift > metres) return false;
  const aloft = { x: from.x, y: from.y + lift, z: from.z, cell: from.cell, isRoomy: false };
  return fits(world, build, aloft) && canWalk(world, build, aloft, to);
}

/** Takes about as long as the level is large, so keep the result. */
export function buildWalkGraph(world: World, build: Build, options: WalkOptions = {}): WalkGraph {
  const { cellMetres = CELL_METRES, jumpMetres = 0 } = options;
  const grid = { columns: Math.ceil(world.width / cellMetres), rows: Math.ceil(world.depth / cellMetres), cellMetres };
  const cells = grid.columns * grid.rows;
  const footings: Footing[] = [];
  const firstInCell = new Int32Array(cells + 1);
  for (let cell = 0; cell < cells; cell++)
    firstInCell[cell + 1] = footings.push(...footingsIn(world, build, grid, cell, options));

  const links = new Int32Array(footings.length * WAYS.length).fill(-1);
  const jumps = new Uint8Array(links.length);
  for (let link = 0; link < links.length; link++) {
    const from = footings[link >> 3]!;
    const way = WAYS[link & 7]!;
    const cell = cellBeside(grid, from.cell, way.x, way.z);
    if (cell < 0) continue;
    for (let to = firstInCell[cell]!; to < firstInCell[cell + 1]! && links[link]! < 0; to++) {
      if (canWalk(world, build, from, footings[to]!)) links[link] = to;
    }
    for (let to = firstInCell[cell]!; to < firstInCell[cell + 1]! && links[link]! < 0; to++) {
      if (canJump(world, build, from, footings[to]!, jumpMetres)) [links[link], jumps[link]] = [to, 1];
    }
  }
  return { columns: grid.columns, rows: grid.rows, cellMetres, footings, firstInCell, links, jumps };
}

export function reachableFrom({ links }: WalkGraph, starts: readonly number[]): Set<number> {
  const found = new Set(starts.filter((start) => start >= 0));
  for (const from of found)
    for (let link = from * 8; link < from * 8 + 8; link++) if (links[link]! >= 0) found.add(links[link]!);
  return found;
}

/** The footings from which there is a way to `goal`. */
export function leadingTo({ links, footings }: WalkGraph, goal: number): Set<number> {
  const before = footings.map((): number[] => []);
  for (let link = 0; link < links.length; link++) if (links[link]! >= 0) before[links[link]!]!.push(link >> 3);
  const found = new Set(goal < 0 ? [] : [goal]);
  for (const to of found) for (const from of before[to]!) found.add(from);
  return found;
}

/** The same graph with only these footings, so that a goal is never taken to be somewhere with no way to it. */
export function keepOnly(graph: WalkGraph, wanted: ReadonlySet<number>): WalkGraph {
  const kept = [...wanted].sort((a, b) => a - b);
  const renamed = new Map(kept.map((old, index) => [old, index]));
  const footings = kept.map((old) => graph.footings[old]!);
  const firstInCell = new Int32Array(graph.firstInCell.length);
  for (const { cell } of footings) firstInCell[cell + 1]!++;
  for (let cell = 1; cell < firstInCell.length; cell++) firstInCell[cell]! += firstInCell[cell - 1]!;
  const links = new Int32Array(kept.length * WAYS.length);
  const jumps = new Uint8Array(links.length);
  for (let link = 0; link < links.length; link++) {
    const old = kept[link >> 3]! * 8 + (link & 7);
    links[link] = renamed.get(graph.links[old]!) ?? -1;
    jumps[link] = graph.jumps[old]!;
  }
  return {
    columns: graph.columns,
    rows: graph.rows,
    cellMetres: graph.cellMetres,
    footings,
    firstInCell,
    links,
    jumps,
  };
}

const SEARCH_RINGS = 6;
/** A floor above or below is further off than its distance says. */
const HEIGHT_WEIGHT = 3;

/** The footing nearest to a point, which may be inside a solid or in the air; -1 if none is within six cells. */
export const footingAt = (graph: WalkGraph, { x, y, z }: Vec3): number => footingNear(graph, x, y, z);

/** As `footingAt`, for a caller that has already read the coordinates. */
export function footingNear(graph: WalkGraph, x: number, y: number, z: number): number {
  const { footings, firstInCell, columns, rows, cellMetres } = graph;
  const homeColumn = along(x / cellMetres, columns);
  const homeRow = along(z / cellMetres, rows);
  let best = -1;
  let least = Number.POSITIVE_INFINITY;
  for (let ring = 0; ring <= SEARCH_RINGS && least > ring * cellMetres; ring++) {
    // `-ring` would be -0 at first, which makes V8 count in floating point.
    for (let down = 0 - ring; down <= ring; down++) {
      for (let across = 0 - ring; across <= ring; across += Math.abs(down) === ring ? 1 : 2 * ring) {
        const column = homeColumn + across;
        const row = homeRow + down;
        if (column < 0 || column >= columns || row < 0 || row >= rows) continue;
        const cell = row * columns + column;
        for (let index = firstInCell[cell]!; index < firstInCell[cell + 1]!; index++) {
          const footing = footings[index]!;
          const metres = hypot(hypot(footing.x - x, footing.z - z), (footing.y - y) * HEIGHT_WEIGHT);
          if (metres >= least) continue;
          best = index;
          least = metres;
        }
      }
    }
  }
  return best;
}

/** Brushing a wall is forgiven this near to either end of a straight walk. */
const END_CELLS = 1;

/** Whether a straight line between two footings can be walked with room to spare. */
export function isStraightWalk({ footings, links, jumps, columns }: WalkGraph, from: number, to: number): boolean {
  const start = footings[from]!.cell;
  const end = footings[to]!.cell;
  const across = (end % columns) - (start % columns);
  const down = (end - start - across) / columns;
  const steps = Math.max(Math.abs(across), Math.abs(down));
  let at = from;
  for (let step = 1, x = 0, z = 0; step <= steps; step++) {
    const nextX = Math.floor((across * step) / steps + 0.5) | 0;
    const nextZ = Math.floor((down * step) / steps + 0.5) | 0;
    const square = (nextZ - z + 1) * 3 + nextX - x + 1;
    const link = at * 8 + (square > 4 ? square - 1 : square);
    at = jumps[link] ? -1 : links[link]!;
    if (at < 0 || (step > END_CELLS && step < steps - END_CELLS && !footings[at]!.isRoomy)) return false;
    x = nextX;
    z = nextZ;
  }
  return at === to;
}
