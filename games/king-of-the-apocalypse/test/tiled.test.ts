// Boards to and from Tiled's JSON format.
import { deflateSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { kingOfTheApocalypse as game } from '../rules/game.ts';
import { exportMap, importMap } from '../tools/tiled/tiled.ts';

const tiles = [
  { id: 0, type: 'wall' },
  { id: 1, class: 'Torch' },
];
const base = { orientation: 'orthogonal', width: 2, height: 2, tilewidth: 16, tileheight: 16 };
const layer = (data, more = {}) => ({ type: 'tilelayer', width: 2, height: 2, data, ...more });
const rowsOf = (layers, more = {}) =>
  importMap(Buffer.from(JSON.stringify({ ...base, tilesets: [{ firstgid: 5, tiles }], layers, ...more })), 'a.tmj')
    .rows;

test.each(Object.keys(game.maps))('%s comes back from Tiled as it went', (id) => {
  const map = game.mapSchema.parse(game.maps[id]);
  const back = importMap(Buffer.from(exportMap(map).text), 'a.tmj');
  for (const each of [map, back]) each.puzzle?.litTorches.sort((a, b) => a.row - b.row || a.column - b.column);
  expect(back).toEqual(map);
});

test('flipped tiles are read in every packing', () => {
  const gids = [5 + 0x80000000, 0, 0, 6 + 0x60000000];
  expect(rowsOf([layer(gids)])).toEqual(['#.', '.t']);
  for (const [compression, pack] of Object.entries({ '': (bytes) => bytes, zlib: deflateSync, gzip: gzipSync })) {
    const data = pack(Buffer.from(Uint32Array.from(gids).buffer)).toString('base64');
    expect(rowsOf([layer(data, { encoding: 'base64', compression })])).toEqual(['#.', '.t']);
  }
});

test('higher layers and objects cover lower ones, and hidden ones count for nothing', () => {
  const objects = [
    { gid: 6, x: 0, y: 32, width: 16, height: 16 },
    { type: 'block', x: 20, y: 20 },
    { x: 1, y: 1 },
  ];
  const group = { type: 'group', layers: [layer([0, 6, 0, 0]), layer([6, 0, 0, 0], { visible: false })] };
  expect(rowsOf([layer([5, 5, 5, 5]), group, { type: 'objectgroup', objects }])).toEqual(['#t', 'to']);
});

test('an infinite map is as large as what is drawn on it', () => {
  const chunks = [-2, 0].map((x) => ({ x, y: -2, width: 2, height: 2, data: x ? [0, 0, 0, 5] : [0, 0, 0, 6] }));
  expect(rowsOf([{ type: 'tilelayer', chunks }], { infinite: true })).toEqual(['#.t']);
});

test('an external tileset is read by our order only if it is ours', () => {
  const withSource = (source) => rowsOf([layer([1, 2, 3, 4])], { tilesets: [{ firstgid: 1, source }] });
  expect(withSource('../rumpus-tiles.tsx')).toEqual(['.#', 'ot']);
  expect(() => withSource('castle.tsx')).toThrow(/external tileset "castle.tsx"/);
});

test.each(Object.entries({ zlib: deflateSync, gzip: gzipSync }))(
  'a %s layer that is altered, cut off or unpacks past its size is refused',
  (compression, pack) => {
    const read = (bytes) => () => rowsOf([layer(bytes.toString('base64'), { encoding: 'base64', compression })]);
    const stored = pack(Buffer.from(Uint32Array.of(5, 6, 5, 6).buffer), { level: 0 });
    expect(read(stored)()).toEqual(['#t', '#t']);
    expect(read(stored.map((byte, at) => (at === stored.indexOf(6) ? 5 : byte)))).toThrow(/damaged/);
    expect(read(stored.subarray(0, -2))).toThrow(/damaged/);
    expect(read(pack(Buffer.alloc(50_000_000)))).toThrow(/does not hold the 4 tiles/);
  },
);

test('what cannot be read is refused with its cause', () => {
  const withObject = (object) => () => rowsOf([{ type: 'objectgroup', objects: [{ x: 0, y: 0, ...object }] }]);
  expect(
    withObject({
      type: 'wall',
      polyline: [
        { x: 0, y: 0 },
        { x: 32, y: 0 },
      ],
    }),
  ).toThrow(/is a polygon/);
  expect(withObject({ type: 'wall', template: 'ruin.tj' })).toThrow(/template/);
  expect(withObject({ type: 'wall', width: 1e9, height: 1e9 })).toThrow(/too many tiles/);
  expect(() => rowsOf([layer('', { width: 9999, height: 9999 })])).toThrow(/too many tiles/);
  expect(() => rowsOf([layer('AAAA', { compression: 'zstd' })])).toThrow(/"zstd", which Rumpus cannot read/);
  expect(() => rowsOf([layer('AAAA', { compression: 'gzip' })])).toThrow(/damaged|does not hold/);
  expect(() => rowsOf([layer([9, 0, 0, 0])])).toThrow(/the tile at 0, 0 .* has no class/);
  expect(() => rowsOf([], { width: 65 })).toThrow(/65 by 2/);
  expect(() => rowsOf([], { orientation: 'hexagonal' })).toThrow(/orthogonal/);
  expect(() => rowsOf([], { orientation: undefined })).toThrow(/not a Tiled map.*orientation: this key is missing/);
});
