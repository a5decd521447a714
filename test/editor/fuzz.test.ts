// Whatever file is opened, the editor gets a plan that it can check and save, or a refusal. `SEED=N` draws other cases.
import { deflateSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { exportMap, importMap } from '../../games/king-of-the-apocalypse/tools/tiled/tiled.ts';
import { FileError } from '../../src/engine/files/fault.ts';
import { readFile } from '../../src/engine/files/reader.ts';
import { jsonBytes } from '../../src/replay/json.ts';
import { faultsOf } from '../../src/web/editor/faults.ts';
import { EDITABLE_GAMES } from '../../src/web/games.ts';
import { mangler, tally } from '../support/mangler.ts';
import { FORMATS } from './formats.ts';

function mangled(mangle, file, index) {
  if (index % 4 === 0) return mangle.bytes(jsonBytes(file));
  mangle.json(file);
  return jsonBytes(file);
}

test.each(EDITABLE_GAMES)('a mangled map of %s opens in the editor or is refused', async (id) => {
  const [mangle, format] = [mangler(), FORMATS[id]];
  const { game, editorSpec } = format;
  const { read, refused } = await tally(100, FileError, (index) => {
    const bytes = mangled(mangle, structuredClone(mangle.oneOf(Object.values(game.maps))), index);
    const plan = format.planOfFile(readFile(bytes, id, editorSpec.fileSchema));
    for (const thing of plan.things) expect(format.kindOf(thing)).toBeDefined();
    const faults = faultsOf(game, { game: id, name: id, map: format.fileOf(plan) });
    expect(faults.filter(({ text }) => text.includes('cannot be checked'))).toEqual([]);
  });
  expect(Math.min(read, refused)).toBeGreaterThan(5);
});

test('a mangled Tiled map, in any packing, opens in the editor or is refused', async () => {
  const [mangle, format] = [mangler(), FORMATS['king-of-the-apocalypse']];
  const texts = Object.values(format.game.maps).map((map) => exportMap(format.game.mapSchema.parse(map)).text);
  const packings = Object.entries({ '': (bytes) => bytes, zlib: deflateSync, gzip: gzipSync });
  const { read, refused } = await tally(1500, FileError, async (index) => {
    const file = JSON.parse(mangle.oneOf(texts));
    const [layer] = file.layers;
    if (index % 3) {
      const [compression, pack] = mangle.oneOf(packings);
      const packed = new Uint8Array(pack(Buffer.from(Uint32Array.from(layer.data).buffer)));
      const data = Buffer.from(index % 5 ? packed : mangle.bytes(packed)).toString('base64');
      Object.assign(layer, { encoding: 'base64', compression, data });
    }
    if (index % 7 === 0) {
      layer.chunks = [{ x: -16, y: 16, width: layer.width, height: layer.height, data: layer.data }];
      file.infinite = true;
    }
    if (index % 2) mangle.json(mangle.oneOf([file.layers, file.tilesets, file.properties]));
    const { map: board } = await importMap(index % 2 ? jsonBytes(file) : mangled(mangle, file, index / 2), 'a.tmj');
    format.fileOf(format.planOfFile(board));
  });
  expect(Math.min(read, refused)).toBeGreaterThan(100);
});
