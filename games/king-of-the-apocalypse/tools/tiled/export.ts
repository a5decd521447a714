// A board as a map in Tiled's JSON format, with its tileset embedded and the tileset's picture beside it.
import type { BoardMap } from '../../rules/map-file.ts';
import { diceText } from '../dice-text.ts';
import { COLUMNS, IMAGE, TILE_PIXELS, TILES, TILESET, type Tile, tilesetImage } from './tiles.ts';

const gidOf = (isWanted: (tile: Tile) => boolean): number => TILES.findIndex(isWanted) + 1;

const propertiesOf = (values: Record<string, string | number | undefined>): object[] =>
  Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ({ name, type: typeof value === 'number' ? 'int' : 'string', value }));

function tiledOf({ name, about, rows, puzzle }: BoardMap): object {
  const size = { width: rows[0]!.length, height: rows.length };
  const tileSize = { tilewidth: TILE_PIXELS, tileheight: TILE_PIXELS };
  const data = rows.flatMap((marks, down) =>
    [...marks].map((mark, across) => {
      const lit = puzzle?.litTorches.find(({ row, column }) => row === down + 1 && column === across + 1);
      return gidOf((tile) => tile.mark === mark && tile.side === lit?.side);
    }),
  );
  // A tile object is placed by its bottom left corner.
  const objects = (puzzle?.units ?? []).map(({ side, type, row, column, flame }, index) => ({
    ...{ id: index + 1, name: '', type: '', gid: gidOf((tile) => tile.side === side && tile.type === type) },
    ...{ x: (column - 1) * TILE_PIXELS, y: row * TILE_PIXELS, width: TILE_PIXELS, height: TILE_PIXELS },
    ...{ rotation: 0, visible: true, properties: propertiesOf({ flame }) },
  }));
  const layer = { x: 0, y: 0, opacity: 1, visible: true };
  const [attackerRolls, defenderRolls] = puzzle?.fightDice ?? [];
  const dice = puzzle && diceText(puzzle.dice);
  return {
    ...{ type: 'map', version: '1.10', orientation: 'orthogonal', renderorder: 'right-down', infinite: false },
    ...{ ...size, ...tileSize, nextlayerid: 3, nextobjectid: objects.length + 1 },
    properties: propertiesOf({ name, about, brief: puzzle?.brief, dice, attackerRolls, defenderRolls }),
    layers: [
      { id: 1, name: 'Board', type: 'tilelayer', ...layer, ...size, data },
      { id: 2, name: 'Puzzle units', type: 'objectgroup', ...layer, draworder: 'topdown', objects },
    ],
    tilesets: [
      {
        ...{ firstgid: 1, name: TILESET, ...tileSize, tilecount: TILES.length, columns: COLUMNS },
        ...{ image: `${TILESET}.svg`, imagewidth: IMAGE.width, imageheight: IMAGE.height, margin: 0, spacing: 0 },
        tiles: TILES.map(({ name }, id) => ({ id, type: name })),
      },
    ],
  };
}

export const exportMap = (map: unknown): { text: string; beside: Record<string, string> } => ({
  text: `${JSON.stringify(tiledOf(map as BoardMap), null, 1)}\n`,
  beside: { [`${TILESET}.svg`]: tilesetImage() },
});
