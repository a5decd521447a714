// A board from a map in Tiled's JSON format. A higher layer covers a lower one, and an empty square is ground.
import { Fault, withSource } from '../../../../src/engine/files/fault.ts';
import { spelt } from '../../../../src/engine/files/spelling.ts';
import { type BoardMap, MAX_PUZZLE_UNITS, MAX_SQUARES_ACROSS, sketchSchema } from '../../rules/map-file.ts';
import { DICE_EXPECTED, DICE_TEXT, diceIn } from '../dice-text.ts';
import { parsed, type Tiled, tiledIn } from './format.ts';
import { type PlacedTile, placedTilesIn } from './placed-tiles.ts';

const propertyOf = (properties: PlacedTile['properties'], key: string): unknown =>
  properties?.find(({ name }) => spelt(name, [key]))?.value;

/** An infinite map is as large as what is drawn on it. */
function frameOf(
  map: Tiled,
  placedTiles: readonly PlacedTile[],
): { left: number; top: number; width: number; height: number } {
  if (!map.infinite) return { left: 0, top: 0, width: map.width, height: map.height };
  if (!placedTiles.length) throw new Fault('nothing is drawn on this map.');
  const end = (axis: 'x' | 'y', pick: typeof Math.min): number =>
    placedTiles.reduce((best, placedTile) => pick(best, placedTile[axis]), placedTiles[0]![axis]);
  const [left, top] = [end('x', Math.min), end('y', Math.min)];
  return { left, top, width: end('x', Math.max) - left + 1, height: end('y', Math.max) - top + 1 };
}

function boardOf(map: Tiled, fileName: string): BoardMap {
  const placedTiles = placedTilesIn(map);
  const { left, top, width, height } = frameOf(map, placedTiles);
  if (!(Math.max(width, height) <= MAX_SQUARES_ACROSS) || !width || !height)
    throw new Fault(`a board is 1 to ${MAX_SQUARES_ACROSS} squares each way, and this is ${width} by ${height}.`);
  const grid = Array.from({ length: height }, () => Array<PlacedTile['tile'] | undefined>(width).fill(undefined));
  const units: object[] = [];
  for (const { x, y, tile, properties } of placedTiles) {
    const [row, column] = [y - top + 1, x - left + 1];
    if (!(row >= 1 && row <= height && column >= 1 && column <= width))
      throw new Fault(`the ${tile.name} at ${x}, ${y} is off the map.`);
    const { side, type } = tile;
    if (type && units.length === MAX_PUZZLE_UNITS) throw new Fault(`a puzzle has at most ${MAX_PUZZLE_UNITS} units.`);
    if (type) units.push({ side, type, row, column, flame: propertyOf(properties, 'flame') });
    else grid[row - 1]![column - 1] = tile;
  }
  const litTorches = grid.flatMap((tiles, down) =>
    tiles.flatMap((tile, across) => (tile?.side ? { side: tile.side, row: down + 1, column: across + 1 } : [])),
  );
  const property = (key: string): unknown => propertyOf(map.properties, key);
  const dice = String(property('dice') ?? '');
  if (units.length && !DICE_TEXT.test(dice))
    throw new Fault(`a map with units is a puzzle, and needs the property "dice": ${DICE_EXPECTED}.`);
  const fightDice = [property('attackerRolls') ?? 3, property('defenderRolls') ?? 4];
  const stem = fileName.replace(/^.*[\\/]|\.\w*$/g, '').slice(0, 60);
  const board = {
    ...{ format: 1, game: 'king-of-the-apocalypse', name: property('name') || stem || 'Board' },
    ...(property('about') ? { about: property('about') } : {}),
    rows: grid.map((tiles) => tiles.map((tile) => tile?.mark ?? '.').join('')),
    ...(units.length && {
      puzzle: { brief: property('brief') ?? '', dice: diceIn(dice), fightDice, units, litTorches },
    }),
  };
  return parsed(sketchSchema, board, '');
}

export const importMap = (bytes: Uint8Array, name: string): BoardMap =>
  withSource(name, () => boardOf(tiledIn(bytes), name));
