// Heat maps: how often something was seen in each square of a level. All of a game's lie in one list, one after another.
import type { Game, GameConfig } from '../engine/game.ts';
import { clamp } from '../engine/maths.ts';
import type { Ground, Mark, Rounds } from '../engine/telemetry.ts';

/** Along the longer side of a level that has no squares of its own. */
const SQUARES = 44;

export interface HeatMap {
  name: string;
  /** By row from the north, and then by column from the west. A game with no level has one row, by round. */
  counts: number[][];
}

interface Grid {
  columns: number;
  rows: number;
}

function gridOf(ground: Ground | Rounds): Grid {
  if ('rounds' in ground) return { columns: ground.rounds, rows: 1 };
  const { width, depth, cell = Math.max(width, depth) / SQUARES } = ground;
  return { columns: Math.max(1, Math.round(width / cell)), rows: Math.max(1, Math.round(depth / cell)) };
}

const squareAlong = (position: number, extent: number, squares: number): number =>
  clamp(Math.floor((position / extent + 0.5) * squares), 0, squares - 1);

export function startHeat({ surveying }: Game, config: GameConfig): { counts?: Uint32Array; mark: Mark } {
  if (!surveying) return { mark() {} };
  const ground = surveying.ground(config);
  const { columns, rows } = gridOf(ground);
  const counts = new Uint32Array(surveying.layers.length * columns * rows);
  const squareOf = (x: number, z: number): number =>
    'rounds' in ground
      ? clamp(x - 1, 0, columns - 1)
      : squareAlong(z, ground.depth, rows) * columns + squareAlong(x, ground.width, columns);
  return {
    counts,
    mark(layer, { x, z }, times = 1) {
      counts[layer * columns * rows + squareOf(x, z)]! += times;
    },
  };
}

export function addHeat(total: number[], counts: Uint32Array): void {
  for (let index = 0; index < counts.length; index++) total[index] = (total[index] ?? 0) + counts[index]!;
}

export function heatMapsOf({ surveying }: Game, config: GameConfig, total: readonly number[]): HeatMap[] {
  if (!surveying || !total.length) return [];
  const { columns, rows } = gridOf(surveying.ground(config));
  const rowAt = (row: number): number[] => total.slice(row * columns, (row + 1) * columns);
  return surveying.layers.map((name, layer) => ({
    name,
    counts: Array.from({ length: rows }, (_, row) => rowAt(layer * rows + row)),
  }));
}
