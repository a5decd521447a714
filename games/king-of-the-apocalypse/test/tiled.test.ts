// Boards to and from Tiled.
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
const imported = (layers, more = {}, options = {}) =>
  importMap(
    Buffer.from(JSON.stringify({ ...base, tilesets: [{ firstgid: 5, tiles }], layers, ...more })),
    'a.tmj',
    options,
  );
const rowsOf = async (...given) => (await imported(...given)).map.rows;
const objects = (...list) => ({
  type: 'objectgroup',
  name: 'Things',
  objects: list.map((each) => ({ x: 0, y: 0, ...each })),
});

test.each(Object.keys(game.maps))('%s comes back from Tiled as it went', async (id) => {
  const map = game.mapSchema.parse(game.maps[id]);
  const { map: back, notes } = await importMap(Buffer.from(exportMap(map).text), 'a.tmj');
  for (const each of [map, back]) each.puzzle?.litTorches.sort((a, b) => a.row - b.row || a.column - b.column);
  expect([back, notes]).toEqual([map, []]);
});

test('flipped tiles are read in every packing', async () => {
  const gids = [5 + 0x80000000, 0, 0, 6 + 0x60000000];
  expect(await rowsOf([layer(gids)])).toEqual(['#.', '.t']);
  for (const [compression, pack] of Object.entries({ '': (bytes) => bytes, zlib: deflateSync, gzip: gzipSync })) {
    const data = pack(Buffer.from(Uint32Array.from(gids).buffer)).toString('base64');
    expect(await rowsOf([layer(data, { encoding: 'base64', compression })])).toEqual(['#.', '.t']);
  }
});

test('higher layers and objects cover lower ones, and hidden ones count for nothing', async () => {
  const shapes = [
    { gid: 6, x: 0, y: 32, width: 16, height: 16 },
    { type: 'block', x: 20, y: 20 },
    { x: 1, y: 1 },
  ];
  const group = { type: 'group', layers: [layer([0, 6, 0, 0]), layer([6, 0, 0, 0], { visible: false })] };
  expect(await rowsOf([layer([5, 5, 5, 5]), group, { type: 'objectgroup', objects: shapes }])).toEqual(['#t', 'to']);
});

test('an infinite map is as large as what is drawn on it', async () => {
  const chunks = [-2, 0].map((x) => ({ x, y: -2, width: 2, height: 2, data: x ? [0, 0, 0, 5] : [0, 0, 0, 6] }));
  expect(await rowsOf([{ type: 'tilelayer', chunks }], { infinite: true })).toEqual(['#.t']);
});

test('an external tileset is read from its file, in JSON or XML, or by our order if it is ours', async () => {
  const files = {
    'a.tsj': JSON.stringify({ tiles }),
    'a.tsx':
      '<tileset name="a"><image source="a.png"/><tile id="0" type="wall"/><tile id="1" class="torch"/></tileset>',
    'bad.tsx': '<tileset>',
  };
  const readBeside = async (path) => files[path] && Buffer.from(files[path]);
  const withSource = (source) =>
    imported([layer([1, 2, 1, 2])], { tilesets: [{ firstgid: 1, source }] }, { readBeside });
  for (const source of ['a.tsj', 'a.tsx'])
    expect(await withSource(source)).toMatchObject({ map: { rows: ['#t', '#t'] }, notes: [] });
  expect(await withSource('../rumpus-tiles.tsx')).toMatchObject({ map: { rows: ['.#', '.#'] }, notes: [] });
  expect((await withSource('castle.tsx')).notes[0]).toBe(
    'The tileset "castle.tsx" is not beside it, so its classes are not known.',
  );
  await expect(withSource('bad.tsx')).rejects.toThrow(/^bad.tsx, line 1, column \d+: this XML is malformed/);
});

test.each([
  '<data encoding="csv">\n5,0,\n0,6\n</data>',
  '<data><tile gid="5"/><tile/><tile gid="0"/><tile gid="6"/></data>',
  `<data encoding="base64" compression="zlib">\n  ${deflateSync(Uint32Array.of(5, 0, 0, 6)).toString('base64')}\n</data>`,
])('TMX is read: %#', async (data) => {
  const text = `\ufeff<?xml version="1.0" encoding="UTF-8"?>
    <!DOCTYPE map SYSTEM "map.dtd">
    <map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16" infinite="0">
      <properties><property name="name" value="R &amp; R"/></properties>
      <tileset firstgid="5"><tile id="0" type="wall"/><tile id="1" type="torch"/></tileset>
      <group name="All"><layer name="A" width="2" height="2">${data}</layer></group>
      <objectgroup name="B"><object type="block" x="16" y="0" width="16" height="16"/></objectgroup>
    </map>`.replaceAll('\n', '\r\n');
  expect(await importMap(Buffer.from(text), 'a.tmx')).toMatchObject({
    map: { name: 'R & R', rows: ['#o', '.t'] },
    notes: [],
  });
});

test('XML that is deep, or that defines entities, is refused', async () => {
  const read = (text) => importMap(Buffer.from(text), 'a.tmx');
  await expect(read(`<map>${'<group>'.repeat(99)}${'</group>'.repeat(99)}</map>`)).rejects.toThrow('more than 32 deep');
  await expect(read('<group>'.repeat(100_000))).rejects.toThrow('nested too deeply');
  await expect(read('<!DOCTYPE map [<!ENTITY a "aaaa">]><map>&a;</map>')).rejects.toThrow('malformed');
});

test('a stretched tile fills its squares, and an object may say what it is by its name', async () => {
  expect(await rowsOf([objects({ gid: 5, y: 16, width: 32, height: 16 }, { name: 'Torch', x: 20, y: 20 })])).toEqual([
    '##',
    '.t',
  ]);
});

test('the designer says what a tile, a class or a layer means, and the narrowest wins', async () => {
  const layers = [layer([9, 10, 5, 0], { name: 'Walls', visible: false }), objects({ type: 'Crate', x: 20, y: 20 })];
  const given = (...meanings) => imported(layers, {}, { meanings });
  expect(await given(['walls', 'wall'], ['10', 'respawn'], ['5', 'none'], ['Crate', 'block'])).toMatchObject({
    map: { rows: ['#r', '.o'] },
    notes: [],
    squares: [
      [{ tile: 9 }, { tile: 10 }],
      [{ tile: 5 }, { mark: 'o' }],
    ],
  });
  await expect(given(['Wals', 'wall'])).rejects.toThrow(/nothing in it is called "Wals".*"Walls", "Things"/);
  await expect(given(['Walls', 'lava'])).rejects.toThrow('a board has no "lava"');
});

test('whatever is left out or changed is said', async () => {
  const { notes } = await imported([
    layer([9, 9, 11, 0], { name: 'Floor' }),
    layer([5, 5, 5, 5], { name: 'Old', visible: false }),
    { type: 'imagelayer', name: 'Sky' },
    objects({ name: 'Spawn' }, { type: 'wall', polygon: [] }, { template: 'a.tx' }, { type: 'wall', x: 99 }),
  ]);
  expect(notes).toEqual([
    'Left out the hidden layer "Old".',
    'Left out the picture in the layer "Sky".',
    'Left out 3 tiles with no meaning in the layer "Floor" (tile 9, tile 11).',
    'Left out 1 object with no meaning in the layer "Things" ("Spawn").',
    'Left out 1 polygon in the layer "Things", as only rectangles, points and tiles are read.',
    'Left out 1 object from a template in the layer "Things", which Tiled can detach.',
    'Left out 1 tile off the board.',
  ]);
  const wide = await imported([layer(Array(70).fill(5), { width: 70, height: 1 })], { width: 70 });
  expect(wide.notes).toEqual([
    'A board is at most 64 squares each way, so it is the 64 by 1 from 0, 0.',
    'Left out 6 tiles off the board.',
  ]);
});

test.each(Object.entries({ zlib: deflateSync, gzip: gzipSync }))(
  'a %s layer that is altered, cut off or unpacks past its size is refused',
  async (compression, pack) => {
    const read = (bytes) => rowsOf([layer(bytes.toString('base64'), { encoding: 'base64', compression })]);
    const stored = pack(Buffer.from(Uint32Array.of(5, 6, 5, 6).buffer), { level: 0 });
    expect(await read(stored)).toEqual(['#t', '#t']);
    await expect(read(stored.map((byte, at) => (at === stored.indexOf(6) ? 5 : byte)))).rejects.toThrow(/damaged/);
    await expect(read(stored.subarray(0, -2))).rejects.toThrow(/damaged/);
    await expect(read(pack(Buffer.alloc(50_000_000)))).rejects.toThrow(/does not hold the 4 tiles/);
  },
);

test.each([
  [[objects({ type: 'wall', width: 1e9, height: 1e9 })], {}, /too many tiles/],
  [[layer('', { width: 9999, height: 9999 })], {}, /too many tiles/],
  [[layer('AAAA', { compression: 'zstd' })], {}, /"zstd", which Rumpus cannot read/],
  [[layer('AAAA', { compression: 'gzip' })], {}, /damaged|does not hold/],
  [[], { width: 65 }, /65 by 2/],
  [[], { orientation: 'hexagonal' }, /orthogonal/],
  [[], { orientation: undefined }, /not a Tiled map.*orientation: this key is missing/],
])('what cannot be read is refused with its cause: %#', (layers, more, cause) =>
  expect(rowsOf(layers, more)).rejects.toThrow(cause),
);
