// The editor without its page: opening and saving, mirroring, undoing, and what it keeps.
import 'fake-indexeddb/auto';
import { describe, expect, test, vi } from 'vitest';
import { outlineOf } from '../../src/engine/files/outline.ts';
import { readFile } from '../../src/engine/files/reader.ts';
import { fileText } from '../../src/engine/files/writer.ts';
import { createDesign } from '../../src/kit/designs/open-design.ts';
import { getDesign, listDesigns } from '../../src/kit/designs/store.ts';
import { deleteChosen, duplicateChosen, mirrorMap, turnChosen } from '../../src/web/editor/commands.ts';
import { add, changeHead, move, remove, shifted } from '../../src/web/editor/edits.ts';
import { faultsOf, placeOf } from '../../src/web/editor/faults.ts';
import { handlesOf } from '../../src/web/editor/footprints.ts';
import { halvesOf, mirror, twinOf } from '../../src/web/editor/mirror.ts';
import { editorAt } from '../../src/web/editor/open-maps.ts';
import { workIn } from '../../src/web/editor/state.ts';
import { tapAt } from '../../src/web/editor/strokes.ts';
import { SEED } from '../support/seed.ts';
import { FORMATS } from './formats.ts';

const BOARD = FORMATS['king-of-the-apocalypse'];
const SNOW = FORMATS['snow-wars'];

for (const name of ['addEventListener', 'removeEventListener']) vi.stubGlobal(name, () => {});

const editorFor = ({ game }) => editorAt([game.id, game.modes[0].maps[0]]);

const starterOf = (format) => format.planOfFile(format.editorSpec.starter);
const faultsIn = ({ game }, map) => faultsOf(game, { game: game.id, name: '', map });
const made = (format, name, at) =>
  shifted(format.fresh(format.editorSpec.kinds.find((kind) => kind.name === name)), at);

describe.each(Object.entries(FORMATS))('%s', (_, format) => {
  const { game, editorSpec } = format;

  test('every shipped map opens, saves back equal, and has no faults', () => {
    for (const file of Object.values(game.maps)) {
      const saved = new TextEncoder().encode(fileText(format.fileOf(format.planOfFile(file))));
      expect(readFile(saved, 'map.json', game.mapSchema)).toEqual(game.mapSchema.parse(file));
      expect(faultsIn(format, file)).toEqual([]);
    }
  });

  test('a new map can be played, and takes every kind of thing', () => {
    const plan = starterOf(format);
    expect(faultsIn(format, format.fileOf(plan))).toEqual([]);
    for (const kind of editorSpec.kinds) {
      const thing = made(format, kind.name, { x: 1, z: 1 });
      expect(format.kindOf(thing)).toBe(kind);
      expect(format.objectionTo(add(format, plan, [thing]).plan)).toBeUndefined();
    }
  });

  test('every number, text and list in a file has a limit', () => {
    const unbounded = ({ type, properties = {}, items, prefixItems, ...rest }, path) => [
      ...(rest.enum || 'const' in rest || prefixItems || ['object', 'boolean'].includes(type) ? [] : [path]).filter(
        () => !((rest.maximum ?? rest.maxLength ?? rest.maxItems) < 1000),
      ),
      ...Object.entries({ ...properties, ...(items && { items }) }).flatMap(([key, part]) => unbounded(part, key)),
    ];
    // A board's rows are limited by a check with its own message, which its map tests cover.
    expect(unbounded(outlineOf(game.mapSchema), '')).toEqual(format.isBoard ? ['rows', 'items'] : []);
  });

  test('after a mirror, things off the middle have their twins, and a second mirror changes nothing', () => {
    const plan = format.planOfFile(Object.values(game.maps)[0]);
    for (const half of halvesOf(format)) {
      const once = mirror(format, plan, half);
      const paired = once.things.filter(
        (thing) => !format.kindOf(thing).isSingle && !thing.to && thing.x !== format.middleOf(plan.head).x,
      );
      for (const thing of paired) {
        const { turn: _, ...twin } = twinOf(format, plan.head, thing);
        expect(once.things).toContainEqual(expect.objectContaining(twin));
      }
      expect(mirror(format, once, half)).toEqual(once);
    }
  });

  test('any edits can be saved, undone, redone and reloaded', async () => {
    let state = (Number(SEED) % 1000) + 1;
    const below = (count) => {
      state = (state * 48271) % 2147483647;
      return state % count;
    };
    const any = (list) => list[below(list.length)];
    const editor = await editorFor(format);
    const spot = () => ({ x: below(30) - 8, z: below(20) - 5 });
    const tap = (tool) => {
      editor.tool.value = tool;
      tapAt(editor, spot());
    };
    const acts = [
      () => tap(any(editorSpec.kinds)),
      () => tap(any(editorSpec.kinds)),
      () => tap('erase'),
      () => deleteChosen(editor),
      () => duplicateChosen(editor),
      () => turnChosen(editor, any([15, 90])),
      () => mirrorMap(editor, any(halvesOf(format))),
      () => editor.apply(move(format, editor.plan, editor.chosen.value, spot())),
      () => editor.apply(changeHead(format, editor.plan, { width: below(60) })),
    ];
    const maps = [editor.design.map];
    for (let step = 0; step < 150; step++) {
      const before = editor.work;
      editor.chosen.value = editor.plan.things.filter(() => below(8) === 0);
      any(acts)();
      if (editor.work !== before) maps.push(editor.design.map);
    }
    expect(maps.length).toBeGreaterThan(20);
    for (const map of maps) expect(format.fileOf(format.planOfFile(map)).name).toBe(map.name);
    expect(workIn(format, await getDesign(editor.saved.id.value)).plan).toEqual(
      format.planOfSheet(format.sheetOf(editor.plan)),
    );
    for (const [order, go] of [
      [maps.toReversed(), () => editor.go(-1)],
      [maps, () => editor.go(1)],
    ]) {
      for (const map of order) {
        expect(editor.design.map).toEqual(map);
        go();
      }
    }
  });
});

test("a mirrored board gives El Dorado Atlantis's half, turned round", () => {
  const plan = BOARD.planOfFile({ ...BOARD.editorSpec.starter, rows: ['A#t..', 'a.r##', 'o.###'] });
  expect(BOARD.fileOf(mirror(BOARD, plan, 'west')).rows).toEqual(['A#t.o', 'a.r.e', 'o.t#E']);
});

test('a mirrored shelter faces the other way, and there is still one bus stop', () => {
  const { shelters, busStop } = FORMATS.shelter.fileOf(mirror(FORMATS.shelter, starterOf(FORMATS.shelter), 'west'));
  expect(shelters.map(({ x, gate }) => `${x} ${gate}`)).toEqual(['-26 east', '26 west']);
  expect(busStop).toEqual({ x: 34, z: 12 });
});

test('dragging a corner of turned stairs leaves the opposite corner where it was', () => {
  const format = FORMATS['crown-chase'];
  const stairs = { ...made(format, 'Stairs', { x: 0, z: 0 }), width: 2, depth: 4, turn: 90 };
  const corner = handlesOf(format, stairs, 1).find(({ x, z }) => x > 0 && z > 0.5);
  expect(corner.drag({ x: 4, z: 2 }, Math.round)).toMatchObject({ x: 1, z: 0.5, width: 3, depth: 6 });
});

test('a step that no file could hold is refused, with the reason', async () => {
  const editor = await editorFor(FORMATS.shelter);
  const { plan } = editor;
  editor.apply(
    remove(
      plan,
      plan.things.filter(({ list }) => list === 'graves'),
    ),
  );
  expect([editor.plan, editor.notice.value.text]).toEqual([plan, 'Graves: a map needs at least 1.']);
});

test('an example joins My designs with its first change, and a second one leaves the first alone', async () => {
  const count = async () => (await listDesigns('map', BOARD.game.id)).length;
  const before = await count();
  const first = await editorAt([BOARD.game.id, 'new']);
  expect(await count()).toBe(before);
  first.apply(changeHead(BOARD, first.plan, { about: 'First' }));
  const second = await editorAt([BOARD.game.id, 'new']);
  second.apply(changeHead(BOARD, second.plan, { about: 'Second' }));
  expect(await count()).toBe(before + 2);
  expect([first, second].map(({ design }) => design.name)).toEqual(['New board', 'New board 2']);
  expect((await getDesign(first.saved.id.value)).content.map.about).toBe('First');
});

test('a map that is damaged, or not in this browser, is named as such', async () => {
  const id = createDesign({ kind: 'map', game: BOARD.game.id, name: 'Torn' }, { map: { name: 'Torn', rows: 7 } });
  await expect(editorAt([id])).rejects.toThrow('This map is damaged');
  await expect(editorAt(['elsewhere'])).rejects.toThrow('This browser has no such map');
});

describe('a snow field', () => {
  const river = { kind: 'water', x: 0, z: -20, radius: 2, to: { x: 0, z: 20 } };
  const field = { ...SNOW.editorSpec.starter, presents: [], patches: [river] };

  test('is unplayable while a river parts the bases, until it has a bridge', () => {
    const [fault] = faultsIn(SNOW, field);
    expect(fault.text).toMatch(/at the base at .* no dry way/);
    expect(Math.abs(placeOf(SNOW.planOfFile(field), fault).x)).toBe(18);
    expect(faultsIn(SNOW, { ...field, bases: [] })[0].text).toMatch(/could appear at/);
    expect(faultsIn(SNOW, { ...field, props: [{ kind: 'bridge', x: 0, z: 0, turn: 90 }] })).toEqual([]);
  });

  test('may have no base or present in water', () => {
    const pond = (x) => ({ ...SNOW.editorSpec.starter, patches: [{ kind: 'water', x, z: 0, radius: 4 }] });
    expect(faultsIn(SNOW, pond(-18))[0].text).toMatch(/no room to stand at x -18/);
    expect(faultsIn(SNOW, pond(0))[0].text).toMatch(/no dry way to the present at x 0.0/);
  });
});
