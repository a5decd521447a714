// What `rumpus map check` would say of a design, with the place that each fault is about.
import type { Game } from '../../engine/game.ts';
import { configure, type Design } from '../../engine/settings.ts';
import type { Spot } from '../../engine/vector.ts';
import type { EditorMap } from '../../kit/editor-spec.ts';

export interface MapFault {
  text: string;
  /** Within the file. */
  path: PropertyKey[];
}

export function faultsOf(game: Game, design: Design): MapFault[] {
  try {
    const issues = game.mapSchema.safeParse(design.map).error?.issues;
    if (issues)
      return issues.map(({ message, path }) => ({
        text: `${message.replace(/^./, (first) => first.toUpperCase())}.`,
        path,
      }));
    const { map, tuning } = configure(game, { mode: design.mode }, design);
    return (game.mapFaults?.(map, tuning) ?? []).map((text) => ({ text, path: [] }));
  } catch (error) {
    return [{ text: `It cannot be checked: ${(error as Error).message}`, path: [] }];
  }
}

/** A fault names its place in words, or by its path. */
export function placeOf({ things }: EditorMap, { text, path }: MapFault): Spot | undefined {
  const [, row, column] = text.match(/row (\d+), column (\d+)/) ?? [];
  const [, x = column, z = row] = text.match(/\bx (-?\d+(?:\.\d+)?), z (-?\d+(?:\.\d+)?)/) ?? [];
  if (x && z) return { x: Number(x), z: Number(z) };
  const listed = things.filter(({ list }) => path.includes(list));
  const index = path.find((key) => typeof key === 'number');
  return index === undefined && listed.length > 1 ? undefined : listed[index ?? 0];
}
