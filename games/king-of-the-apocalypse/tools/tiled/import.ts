// A board from a Tiled map. A higher layer covers a lower one, and an empty square is ground.
import { Fault, quoted, withSource } from '../../../../src/engine/files/fault.ts';
import { spelt } from '../../../../src/engine/files/spelling.ts';
import type { ImportedMap, ImportOptions } from '../../../../src/registry/tiled.ts';
import { type BoardMap, MAX_PUZZLE_UNITS, MAX_SQUARES_ACROSS, sketchSchema } from '../../rules/map-file.ts';
import { DICE_EXPECTED, DICE_TEXT, diceIn } from '../dice-text.ts';
import { parsed, type Tiled, type Tileset, tiledIn, tilesetIn } from './format.ts';
import { allLayers, CLASSES, isOurs, Meanings } from './meanings.ts';
import { Notes } from './notes.ts';
import { type PlacedTile, placedTilesIn } from './placed-tiles.ts';

const propertyOf = (properties: PlacedTile['properties'], key: string): unknown =>
  properties?.find(({ name }) => spelt(name, [key]))?.value;

type Frame = { left: number; top: number; width: number; height: number };

/** A map that is infinite, or too large for a board, is cut down to what is drawn on it. */
function frameOf(map: Tiled, all: readonly PlacedTile[], notes: Notes): Frame {
  const isLarge = Math.max(map.width, map.height) > MAX_SQUARES_ACROSS;
  if (!map.infinite && !(isLarge && all.length)) return { left: 0, top: 0, width: map.width, height: map.height };
  if (!all.length) throw new Fault('nothing is drawn on this map.');
  const placedTiles = all.some(({ tile }) => tile) ? all.filter(({ tile }) => tile) : all;
  const end = (axis: 'x' | 'y', pick: typeof Math.min): number =>
    placedTiles.reduce((best, placedTile) => pick(best, placedTile[axis]), placedTiles[0]![axis]);
  const [left, top] = [end('x', Math.min), end('y', Math.min)];
  const [width, height] = [end('x', Math.max) - left + 1, end('y', Math.max) - top + 1].map((size) =>
    Math.min(size, MAX_SQUARES_ACROSS),
  ) as [number, number];
  const isCut = placedTiles.some(({ x, y }) => x - left >= width || y - top >= height);
  if (!map.infinite || isCut)
    notes.add(
      `A board is at most ${MAX_SQUARES_ACROSS} squares each way, so it is the ${width} by ${height} from ${left}, ${top}.`,
    );
  return { left, top, width, height };
}

function boardOf(
  map: Tiled,
  fileName: string,
  placedTiles: readonly PlacedTile[],
  frame: Frame,
  notes: Notes,
): BoardMap {
  const { left, top, width, height } = frame;
  if (!(Math.max(width, height) <= MAX_SQUARES_ACROSS) || !width || !height)
    throw new Fault(`a board is 1 to ${MAX_SQUARES_ACROSS} squares each way, and this is ${width} by ${height}.`);
  const grid = Array.from({ length: height }, () => Array<PlacedTile['tile'] | undefined>(width).fill(undefined));
  const units: object[] = [];
  for (const { x, y, tile, properties } of placedTiles) {
    const [row, column] = [y - top + 1, x - left + 1];
    if (!tile) continue;
    if (!(row >= 1 && row <= height && column >= 1 && column <= width)) {
      notes.leaveOut('tile', 'off the board');
      continue;
    }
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

async function withItsFile(tileset: Tileset, { readBeside }: ImportOptions, notes: Notes): Promise<Tileset> {
  const { source } = tileset;
  if (source === undefined) return tileset;
  const bytes = await readBeside?.(source);
  if (!bytes && !isOurs(tileset))
    notes.add(`The tileset ${quoted(source)} is not beside it, so its classes are not known.`);
  return bytes ? { ...tileset, ...withSource(source, () => tilesetIn(bytes)) } : tileset;
}

export async function importMap(bytes: Uint8Array, name: string, options: ImportOptions = {}): Promise<ImportedMap> {
  const notes = new Notes();
  const read = withSource(name, () => tiledIn(bytes));
  const tilesets: Tileset[] = [];
  for (const tileset of read.tilesets) tilesets.push(await withItsFile(tileset, options, notes));
  const map = { ...read, tilesets };
  if (map.orientation === 'isometric') notes.add('It is isometric, so it was turned to be seen from above.');
  return withSource(name, () => {
    const placedTiles = placedTilesIn(map, new Meanings(map, options.meanings ?? []), notes);
    const frame = frameOf(map, placedTiles, notes);
    const board = boardOf(map, name, placedTiles, frame, notes);
    const squares: ImportedMap['squares'] = board.rows.map((row) => [...row].map((mark) => ({ mark })));
    for (const { x, y, gid } of placedTiles) {
      const square = squares[y - frame.top]?.[x - frame.left];
      if (square && gid) square.tile = gid;
    }
    const layers = allLayers(map.layers).filter(({ type }) => type !== 'imagelayer');
    return {
      map: board,
      notes: notes.sentences,
      squares,
      layers: [...new Set(layers.map((layer) => layer.name))],
      classes: CLASSES,
    };
  });
}
