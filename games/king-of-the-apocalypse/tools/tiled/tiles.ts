// The tiles that a board is made of in Tiled, and their picture. Files rely on their order, so add only at the end.
import type { Puzzle } from '../../rules/map-file.ts';
import { UNIT_TYPES, type UnitType } from '../../rules/units.ts';
import { type Picture, picture, pictureDefinitions } from '../print-art.ts';

export type Side = Puzzle['units'][number]['side'];

/** One with a type is a puzzle's unit. One with only a side is a lit torch. */
export interface Tile {
  /** Its class in Tiled. */
  name: string;
  art?: Picture;
  mark?: string;
  side?: Side;
  type?: UnitType;
}

const SIDES = ['atlantis', 'el-dorado'] as const;

export const TILES: readonly Tile[] = [
  { name: 'ground', mark: '.' },
  { name: 'wall', mark: '#', art: 'ruin-0' },
  { name: 'block', mark: 'o', art: 'block' },
  { name: 'torch', mark: 't', art: 'torch' },
  { name: 'respawn', mark: 'r', art: 'respawn' },
  ...SIDES.flatMap((side, index): Tile[] => [
    { name: `${side}-base`, mark: 'AE'[index], art: `base-${index}` },
    { name: `${side}-start`, mark: 'ae'[index], art: `zombie-start-${index}` },
    { name: `${side}-torch`, mark: 't', side, art: `lit-${index}` },
  ]),
  ...SIDES.flatMap((side, index) =>
    UNIT_TYPES.map((type): Tile => ({ name: `${side}-${type}`, side, type, art: `${type}-${index}` })),
  ),
];

export const TILESET = 'rumpus-tiles';
export const TILE_PIXELS = 64;
export const COLUMNS = 7;
export const IMAGE = { width: COLUMNS * TILE_PIXELS, height: Math.ceil(TILES.length / COLUMNS) * TILE_PIXELS };

/** Tiled reads SVG Tiny, where a reference must be an `xlink:href`. */
export function tilesetImage(): string {
  const tiles = TILES.map(({ art, type }, id) => {
    const [x, y] = [(id % COLUMNS) * TILE_PIXELS, Math.floor(id / COLUMNS) * TILE_PIXELS];
    const paving = `<rect x="${x}" y="${y}" width="${TILE_PIXELS}" height="${TILE_PIXELS}" fill="#f6eef2"/>`;
    return (type ? '' : paving) + (art ? picture(art, x + TILE_PIXELS / 2, y + TILE_PIXELS / 2, TILE_PIXELS) : '');
  });
  const body = pictureDefinitions().replace(/<\/?svg[^>]*>/g, '') + tiles.join('\n');
  return `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
  width="${IMAGE.width}" height="${IMAGE.height}" text-anchor="middle" font-family="sans-serif">
${body.replaceAll('<use href', '<use xlink:href')}</svg>\n`;
}
