// Every tile that a Tiled map shows, from its lowest layer to its highest.
import { Fault, quoted } from '../../../../src/engine/files/fault.ts';
import type { Layer, Tiled, TiledObject } from './format.ts';
import { gidsIn, ID_BITS, tileNamed, tileOf, tilesetOf } from './gids.ts';
import type { Tile } from './tiles.ts';

/** In all layers and objects together, which bounds what a file can unpack to: four bytes each. */
const MAX_TILES = 250_000;

/** A tile on a square, counted from 0 as Tiled does. */
export interface PlacedTile {
  x: number;
  y: number;
  tile: Tile;
  properties?: TiledObject['properties'];
}

/**
 * The offset from an object's position to its middle, in fractions of its size. A tile object is anchored by its
 * tileset's alignment.
 */
function towardsMiddle({ tilesets }: Tiled, { gid }: TiledObject): [number, number] {
  if (!gid) return [0.5, 0.5];
  const named = tilesetOf(tilesets, gid)?.objectalignment ?? 'unspecified';
  const alignment = named === 'unspecified' ? 'bottomleft' : named;
  const along = (start: string, end: string): number => (+alignment.includes(start) - +alignment.includes(end)) / 2;
  return [along('left', 'right'), along('top', 'bottom')];
}

/** The squares whose middles an object covers, and at least the one that its own middle is on. */
function areaOf(map: Tiled, object: TiledObject): { x: number; y: number; width: number; height: number } {
  const [across, down] = towardsMiddle(map, object);
  const angle = (object.rotation * Math.PI) / 180;
  const [sin, cos, dx, dy] = [Math.sin(angle), Math.cos(angle), across * object.width, down * object.height];
  const [x, y] = [(object.x + dx * cos - dy * sin) / map.tilewidth, (object.y + dx * sin + dy * cos) / map.tileheight];
  const [wide, high] = Math.abs(sin) > Math.abs(cos) ? [object.height, object.width] : [object.width, object.height];
  const squares = (extent: number): number => (object.gid ? 1 : Math.max(1, Math.round(extent)));
  const [width, height] = [squares(wide / map.tilewidth), squares(high / map.tileheight)];
  return { x: Math.floor(x - (width - 1) / 2), y: Math.floor(y - (height - 1) / 2), width, height };
}

export function placedTilesIn(map: Tiled): PlacedTile[] {
  const placedTiles: PlacedTile[] = [];
  const known = new Map<number, Tile>();
  let tiles = 0;

  function allow(count: number): number {
    tiles += count;
    if (tiles > MAX_TILES) throw new Fault(`its layers hold too many tiles. The limit is ${MAX_TILES}.`);
    return count;
  }

  function knownTile(gid: number, where: () => string): Tile {
    const id = gid & ID_BITS;
    if (!known.has(id)) known.set(id, tileOf(map.tilesets, id, where()));
    return known.get(id)!;
  }

  function readTiles(layer: Layer, name: string, left: number, top: number): void {
    for (const chunk of layer.chunks ?? [{ ...layer, x: 0, y: 0, data: layer.data ?? [] }]) {
      gidsIn(chunk.data, layer.compression, allow(chunk.width * chunk.height), name).forEach((gid, index) => {
        if (!(gid & ID_BITS)) return;
        const [x, y] = [left + chunk.x + (index % chunk.width), top + chunk.y + Math.floor(index / chunk.width)];
        placedTiles.push({ x, y, tile: knownTile(gid, () => `the tile at ${x}, ${y} in ${name}`) });
      });
    }
  }

  /** A shape with no class is treated as an annotation, and ignored. */
  function readObject(object: TiledObject, name: string): void {
    const { x, y, width, height } = areaOf(map, object);
    const [where, own] = [`the object at ${x}, ${y} in ${name}`, object.type || object.class];
    if (object.template) throw new Fault(`${where} comes from a template. In Tiled, detach it.`);
    if (!own && !object.gid) return;
    if (object.polygon || object.polyline) throw new Fault(`${where} is a polygon. Use rectangles, points or tiles.`);
    const tile = own ? tileNamed(own, where) : knownTile(object.gid!, () => where);
    for (let index = 0, count = allow(width * height); index < count; index++)
      placedTiles.push({
        x: x + (index % width),
        y: y + Math.floor(index / width),
        tile,
        properties: object.properties,
      });
  }

  function readLayers(layers: readonly Layer[], aboveX: number, aboveY: number): void {
    for (const layer of layers.filter(({ visible }) => visible)) {
      const [x, y, name] = [aboveX + layer.offsetx, aboveY + layer.offsety, `the layer ${quoted(layer.name)}`];
      if (layer.type === 'tilelayer')
        readTiles(layer, name, Math.round(x / map.tilewidth), Math.round(y / map.tileheight));
      for (const object of layer.objects)
        if (object.visible) readObject({ ...object, x: object.x + x, y: object.y + y }, name);
      readLayers(layer.layers ?? [], x, y);
    }
  }

  readLayers(map.layers, 0, 0);
  return placedTiles;
}
