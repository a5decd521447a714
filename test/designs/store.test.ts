// My designs without a page: versions, two tabs, closed tabs, full storage, and the file that holds them all.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { readFile } from '../../src/engine/files/reader.ts';
import { MAX_VERSIONS } from '../../src/kit/designs/commit.ts';
import { fitName } from '../../src/kit/designs/records.ts';
import '../support/seed.ts';
import { openProfile } from './tabs.ts';

const MAP = { kind: 'map', game: 'shelter', name: 'Town' };
const EXPORT = 'test/samples/designs/rumpus-designs-1.json';

afterEach(() => void vi.useRealTimers().restoreAllMocks());

const open = async (tab, id) => new tab.OpenDesign(await tab.getDesign(id));
async function shelfOf(tab) {
  const designs = await Promise.all((await tab.listDesigns('map')).map(({ id }) => tab.getDesign(id)));
  return Object.fromEntries(designs.map(({ name, content }) => [name, content]));
}
const read = (tab, text) =>
  readFile(Buffer.from(text), 'all.json', tab.archiveSchema, tab.ARCHIVE_LIMITS.bytes).designs;

test('a tab that is behind gets a design of its own, and one that has caught up does not', async () => {
  const profile = openProfile();
  const [one, two] = [await profile.openTab(), await profile.openTab()];
  const id = one.createDesign(MAP, 'start');
  const [first, second] = [await open(one, id), await open(two, id)];
  first.save('first');
  await one.flushSaves();
  second.save('second');
  second.save('second, again');
  expect(await shelfOf(two)).toEqual({ Town: 'first', 'Town (other tab)': 'second, again' });
  expect(second.id.value).not.toBe(id);

  const third = await open(two, id);
  first.save('newer');
  await one.renameDesign(id, 'City');
  await third.refresh(({ content }) => third.save(`${content} still`));
  expect(await shelfOf(two)).toEqual({ City: 'newer still', 'Town (other tab)': 'second, again' });
});

test('a save keeps the name that another tab gave, and brings back what it deleted', async () => {
  const tab = await openProfile().openTab();
  const design = new tab.OpenDesign(MAP);
  const id = design.save('start');
  await tab.renameDesign(id, 'City');
  await tab.deleteDesign(id);
  expect(await shelfOf(tab)).toEqual({});
  design.save('more');
  await tab.purgeDesign(id);
  expect(await shelfOf(tab)).toEqual({ City: 'more' });
  await tab.deleteDesign(id);
  await tab.purgeDesign(id);
  expect([await tab.allDesigns(), await tab.listVersions(id)]).toEqual([[], []]);
});

test('versions thin out with age, and an edit that removes much keeps what it removed', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const tab = await openProfile().openTab();
  const design = new tab.OpenDesign(MAP);
  for (let minute = 0; minute < 200; minute++) {
    // A day passes after the first hour.
    vi.advanceTimersByTime(minute === 60 ? 86_400_000 : 60_000);
    design.save(`minute ${minute}`);
  }
  design.save('minute 199, and more');
  design.save('');
  const kept = (await tab.listVersions(design.id.value)).map(({ json }) => JSON.parse(json));
  expect(kept).toHaveLength(MAX_VERSIONS);
  expect(kept).toEqual(expect.arrayContaining(['', 'minute 199, and more', 'minute 192', 'minute 59', 'minute 0']));
});

test('work that storage refuses is named, can be played and exported, and is saved once there is room', async () => {
  const profile = Object.assign(openProfile(), { isFull: true, refusal: 'Full.' });
  const tab = await profile.openTab();
  tab.createDesign(MAP, 'precious');
  expect([await shelfOf(tab), tab.saveFailure.value]).toEqual([{ Town: 'precious' }, 'Full.']);
  expect(addEventListener).toHaveBeenCalledWith('beforeunload', expect.any(Function));
  expect(read(tab, (await tab.archiveTexts())[0])).toMatchObject([{ versions: [{ json: '"precious"' }] }]);
  profile.refusal = '';
  await tab.flushSaves();
  expect([await shelfOf(await profile.openTab()), tab.saveFailure.value]).toEqual([{ Town: 'precious' }, '']);
});

test('an import adds what is new, once, and keeps both of a design that changed in two browsers', async () => {
  const home = await openProfile().openTab();
  const [town, farm] = ['Town', 'Farm'].map((name) => home.createDesign({ ...MAP, name }, 'start'));
  const before = read(home, (await home.archiveTexts())[0]);
  for (const id of [town, farm]) (await open(home, id)).save('at home');
  const after = (await home.archiveTexts({ ...home.ARCHIVE_LIMITS, bytes: 1 })).map((text) => read(home, text));
  expect(after.map(({ length }) => length)).toEqual([1, 1]);

  const away = await openProfile().openTab();
  expect(await away.importDesigns(before)).toBe(2);
  (await open(away, town)).save('while away');
  expect(await away.importDesigns(after.flat())).toBe(2);
  expect(await away.importDesigns([...after.flat(), ...before])).toBe(0);
  expect(await shelfOf(away)).toEqual({ Town: 'while away', 'Town (imported)': 'at home', Farm: 'at home' });
  expect(await away.listVersions(farm)).toHaveLength(2);
});

test('an import deletes nothing, and the latest name wins, whichever browser has the newer content', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const exported = async (tab) => read(tab, (await tab.archiveTexts())[0]);
  const home = await openProfile().openTab();
  const [town, farm, dock] = ['Town', 'Farm', 'Dock'].map((name) => home.createDesign({ ...MAP, name }, 'start'));
  const before = await exported(home);
  for (const id of [town, dock]) (await open(home, id)).save('newer');
  await home.deleteDesign(town);
  await home.renameDesign(farm, 'Ranch');
  await home.renameDesign(dock, 'Pier');
  const after = await exported(home);

  const away = await openProfile().openTab();
  await away.importDesigns(before);
  vi.advanceTimersByTime(1000);
  await away.renameDesign(dock, 'Harbour');
  expect([await away.importDesigns(after), await away.importDesigns([...before, ...after])]).toEqual([3, 0]);
  expect(await shelfOf(away)).toEqual({ Town: 'newer', Ranch: 'start', Harbour: 'newer' });
});

test('an export in format 1 is read whole, and a damaged one is refused with its place', async () => {
  const tab = await openProfile().openTab();
  const text = readFileSync(EXPORT, 'utf8');
  await tab.importDesigns(read(tab, text));
  expect(JSON.parse((await tab.archiveTexts())[0])).toEqual(JSON.parse(text));
  expect(() => read(tab, text.replace('"json":"{', '"json":"{{'))).toThrow(/^all.json, line 2.*version is damaged/);
  expect(() => read(tab, text.slice(0, 200))).toThrow(/^all.json, line 2/);
});

test('an export is cut into files that can each be read, however many versions there are', async () => {
  const tab = await openProfile().openTab();
  for (const name of 'abc') await tab.deleteDesign(tab.createDesign({ ...MAP, name }, name));
  const files = (await tab.archiveTexts({ ...tab.ARCHIVE_LIMITS, versions: 2 })).map((text) => read(tab, text));
  expect(files.map(({ length }) => length)).toEqual([2, 1]);
  const fullest = { format: 1, designs: Array(tab.ARCHIVE_LIMITS.versions).fill(files[1][0]) };
  expect(read(tab, JSON.stringify(fullest))).toHaveLength(tab.ARCHIVE_LIMITS.versions);
});

test('an import that fills the storage part of the way through adds nothing', async () => {
  const tab = await openProfile().openTab();
  const { put } = IDBObjectStore.prototype;
  let room = 4;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (record) {
    if (!room--) throw new DOMException('Full', 'QuotaExceededError');
    return put.call(this, record);
  });
  await expect(tab.importDesigns(read(tab, readFileSync(EXPORT, 'utf8')))).rejects.toThrow('storage is full');
  expect(await tab.allDesigns()).toEqual([]);
});

test('a name is never cut inside a character', () => {
  expect(fitName(`${'a'.repeat(50)}👩‍👩‍👧`, ' copy')).toBe(`${'a'.repeat(50)} copy`);
});

test('whatever tabs edit, close or are refused, in any order, every edit ends in the newest version of a design', async () => {
  const deed = fc.constantFrom('edit', 'edit', 'edit', 'new', 'open', 'close', 'refresh', 'wait', 'refuse', 'delay');
  const steps = fc.array(fc.tuple(deed, fc.nat(2), fc.nat()), { minLength: 20, maxLength: 60 });
  await fc.assert(
    fc.asyncProperty(steps, async (script) => {
      vi.useFakeTimers({ toFake: ['Date'] });
      const profile = openProfile();
      const seats = [];
      const edits = [];
      for (const [what, at, number] of script) {
        vi.advanceTimersByTime(what === 'delay' ? 60_000 : 1);
        seats[at] ??= { tab: await profile.openTab(), marks: [] };
        const seat = seats[at];
        const { tab } = seat;
        if (what === 'new') Object.assign(seat, { design: undefined, marks: [] });
        if (what === 'edit') {
          seat.marks = [...seat.marks, edits.length];
          edits.push(edits.length);
          seat.design ??= new tab.OpenDesign(MAP);
          seat.design.save(seat.marks);
        }
        if (what === 'open') {
          const designs = await tab.listDesigns('map');
          const found = designs.length && (await tab.getDesign(designs[number % designs.length].id));
          if (found) Object.assign(seat, { design: new tab.OpenDesign(found), marks: found.content });
        }
        if (what === 'refresh') await seat.design?.refresh(({ content }) => Object.assign(seat, { marks: content }));
        if (what === 'wait') await new Promise((resolve) => setImmediate(resolve));
        if (what === 'refuse') profile.refusal = number % 3 ? '' : 'Full.';
        if (what === 'close') [tab.isClosed, seats[at]] = [true, undefined];
      }
      for (const seat of seats) if (seat) seat.tab.isClosed = true;
      profile.refusal = '';
      const last = await profile.openTab();
      const designs = await Promise.all((await last.allDesigns()).map(({ id }) => last.getDesign(id)));
      expect(new Set(designs.flatMap(({ content }) => content))).toEqual(new Set(edits));
      expect(Object.keys(localStorage)).toEqual([]);
    }),
    { numRuns: Number(process.env.RUNS ?? 40) },
  );
});
