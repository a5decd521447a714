// Every tile that a Tiled map shows, from its lowest layer to its highest.
import { Fault, quoted } from '../../../../src/engine/files/fault.ts';
import type { Layer, Tiled, TiledObject } from './format.ts';
import { ID_BITS, type Meanings, tilesetOf } from './meanings.ts';
import type { Notes } from './notes.ts';
import { gidsIn } from './packing.ts';
import type { Tile } from './tiles.ts';

/** In all layers and objects together, which bounds what a file can unpack to: four bytes each. */
const MAX_TILES = 250_000;

/** A tile or an object on a square, counted from 0 as Tiled does. */
export interface PlacedTile {
  x: number;
  y: number;
  /** Its number in the file. A shape has none. */
  gid?: number;
  /** Undefined if it means nothing on a board. */
  tile: Tile | undefined;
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
  // An isometric map measures its objects in tile heights, along both axes.
  const tilewidth = map.orientation === 'isometric' ? map.tileheight : map.tilewidth;
  const [x, y] = [(object.x + dx * cos - dy * sin) / tilewidth, (object.y + dx * sin + dy * cos) / map.tileheight];
  const [wide, high] = Math.abs(sin) > Math.abs(cos) ? [object.height, object.width] : [object.width, object.height];
  const squares = (extent: number): number => Math.max(1, Math.round(extent));
  const [width, height] = [squares(wide / tilewidth), squares(high / map.tileheight)];
  return { x: Math.floor(x - (width - 1) / 2), y: Math.floor(y - (height - 1) / 2), width, height };
}

export function placedTilesIn(map: Tiled, meanings: Meanings, notes: Notes): PlacedTile[] {
  const placedTiles: PlacedTile[] = [];
  let tiles = 0;

  function allow(count: number): number {
    tiles += count;
    if (tiles > MAX_TILES) throw new Fault(`its layers hold too many tiles. The limit is ${MAX_TILES}.`);
    return count;
  }

  /** `names` are the layer's own, and then those of its groups. */
  function readTiles(layer: Layer, names: readonly string[], left: number, top: number): void {
    const title = `the layer ${quoted(layer.name)}`;
    const known = new Map<number, Tile | 'none' | undefined>();
    for (const chunk of layer.chunks ?? (map.infinite ? [] : [{ ...layer, x: 0, y: 0, data: layer.data ?? [] }])) {
      gidsIn(chunk.data, layer.compression, allow(chunk.width * chunk.height), title).forEach((flipped, index) => {
        const gid = flipped & ID_BITS;
        if (!gid) return;
        if (!known.has(gid)) known.set(gid, meanings.of({ gid, layers: names }));
        const tile = known.get(gid);
        if (!tile) notes.leaveOut('tile', `with no meaning in ${title}`, gid);
        const [x, y] = [left + chunk.x + (index % chunk.width), top + chunk.y + Math.floor(index / chunk.width)];
        placedTiles.push({ x, y, gid, tile: tile === 'none' ? undefined : tile });
      });
    }
  }

  function readObject(object: TiledObject, names: readonly string[]): void {
    const where = `in the layer ${quoted(names[0]!)}`;
    const [gid, kind] = [(object.gid ?? 0) & ID_BITS || undefined, object.type || object.class];
    const tile = meanings.of({ gid, kind, name: object.name, layers: names });
    if (tile === 'none') return;
    if (object.template) notes.leaveOut('object', `from a template ${where}, which Tiled can detach`);
    else if (!tile) notes.leaveOut('object', `with no meaning ${where}`, kind || object.name || gid);
    else if (object.polygon || object.polyline)
      notes.leaveOut('polygon', `${where}, as only rectangles, points and tiles are read`);
    else {
      const { x, y, width, height } = areaOf(map, object);
      if (object.rotation % 90 && width * height > 1) notes.add(`A turned object ${where} was set square.`);
      // A unit is one figure, however large it is drawn.
      for (let index = 0, count = allow(tile.type ? 1 : width * height); index < count; index++)
        placedTiles.push({
          x: x + (index % width),
          y: y + Math.floor(index / width),
          gid,
          tile,
          properties: object.properties,
        });
    }
  }

  function readLayers(layers: readonly Layer[], groups: readonly string[], aboveX: number, aboveY: number): void {
    for (const layer of layers) {
      const [x, y, names] = [aboveX + layer.offsetx, aboveY + layer.offsety, [layer.name, ...groups]];
      // A layer that marks walls is often hidden, so one that is given a meaning is read all the same.
      if (!layer.visible && !meanings.isGiven(layer.name))
        notes.add(`Left out the hidden layer ${quoted(layer.name)}.`);
      else if (layer.type === 'imagelayer') notes.add(`Left out the picture in the layer ${quoted(layer.name)}.`);
      else {
        if (layer.type === 'tilelayer')
          readTiles(layer, names, Math.round(x / map.tilewidth), Math.round(y / map.tileheight));
        for (const object of layer.objects) {
          if (object.visible) readObject({ ...object, x: object.x + x, y: object.y + y }, names);
          else notes.leaveOut('hidden object', `in the layer ${quoted(layer.name)}`);
        }
        readLayers(layer.layers ?? [], names, x, y);
      }
    }
  }

  readLayers(map.layers, [], 0, 0);
  return placedTiles;
}
