// Every tile that a Tiled map shows, from its lowest layer to its highest.
import { Gunzip, gzipSync, Unzlib, zlibSync } from 'fflate';
import { Fault, quoted } from '../../../../src/engine/files/fault.ts';
import { spelt } from '../../../../src/engine/files/spelling.ts';
import type { Layer, Tiled, TiledObject, Tileset } from './format.ts';
import { TILES, TILESET, type Tile } from './tiles.ts';

// A layer's tile numbers, however they are packed, and the tile that each one means.

/** The four bits above these say how a tile is flipped or turned, which means nothing on a board. */
const ID_BITS = 0x0fffffff;

/** Input is fed in chunks this small, so that a stream cannot inflate far past its limit before it is stopped. */
const SIP_BYTES = 256;

const NAMES = TILES.map(({ name }) => name);

/** fflate does not test a stream's checksum, but it writes one. */
function isIntact(packed: Uint8Array, bytes: Uint8Array, compression: string): boolean {
  const [pack, size] = compression === 'gzip' ? [gzipSync, 8] : [zlibSync, 4];
  return packed.subarray(-size).join() === pack(bytes, { level: 0 }).subarray(-size).join();
}

/** It stops soon after `max` bytes. */
function unpack(text: string, compression: string, max: number): Uint8Array {
  const packed = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  if (!compression) return packed;
  const bytes = new Uint8Array(max + 1);
  let size = 0;
  const stream = new (compression === 'gzip' ? Gunzip : Unzlib)((part: Uint8Array) => {
    if (size <= max) bytes.set(part.subarray(0, max + 1 - size), size);
    size += part.length;
  });
  for (let at = 0; at < packed.length && size <= max; at += SIP_BYTES)
    stream.push(packed.subarray(at, at + SIP_BYTES), at + SIP_BYTES >= packed.length);
  if (size === max && !isIntact(packed, bytes.subarray(0, size), compression)) throw new Error('Wrong checksum.');
  return bytes.subarray(0, size);
}

/** `layer` is what to call it in a message. */
function gidsIn(data: string | number[], compression: string, count: number, layer: string): number[] {
  const misfit = (): Fault => new Fault(`${layer} does not hold the ${count} tiles that its size says.`);
  if (typeof data !== 'string') {
    if (data.length !== count) throw misfit();
    return data;
  }
  if (!['', 'zlib', 'gzip'].includes(compression)) {
    const cure = 'In the map properties, set the tile layer format to CSV, zlib or gzip.';
    throw new Fault(`${layer} is compressed with ${quoted(compression)}, which Rumpus cannot read. ${cure}`);
  }
  let bytes: Uint8Array;
  try {
    bytes = unpack(data, compression, count * 4);
  } catch {
    throw new Fault(`the data of ${layer} is damaged.`);
  }
  if (bytes.length !== count * 4) throw misfit();
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return Array.from({ length: count }, (_, index) => view.getUint32(index * 4, true));
}

function tileNamed(name: string, where: string): Tile {
  const tile = TILES[NAMES.indexOf(spelt(name, NAMES) ?? '')];
  if (tile) return tile;
  const fault = name ? `the unknown class ${quoted(name)}` : 'no class';
  throw new Fault(`${where} has ${fault}. Hide its layer, or give it one of: ${NAMES.join(', ')}.`);
}

const tilesetOf = (tilesets: readonly Tileset[], gid: number): Tileset | undefined =>
  tilesets.filter(({ firstgid }) => firstgid <= (gid & ID_BITS)).sort((a, b) => b.firstgid - a.firstgid)[0];

/** By its class. A tileset that has our file's name needs none, since its order is known. */
function tileOf(tilesets: readonly Tileset[], gid: number, where: string): Tile {
  const tileset = tilesetOf(tilesets, gid);
  if (!tileset) throw new Fault(`${where} is in no tileset.`);
  const { firstgid, source, image, tiles } = tileset;
  const id = (gid & ID_BITS) - firstgid;
  const isOurs = (source ?? image ?? '').split(/[\\/]/).at(-1)!.startsWith(`${TILESET}.`);
  if (source !== undefined && !isOurs)
    throw new Fault(`${where} is from the external tileset ${quoted(source)}. In Tiled, press Embed Tileset.`);
  const entry = tiles.find((tile) => tile.id === id);
  return tileNamed(entry?.type || entry?.class || (isOurs ? (NAMES[id] ?? '') : ''), where);
}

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
