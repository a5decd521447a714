// Solo matches are saved as they go, and nothing but their end or their player's wish removes them.
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { makeReplay } from '../../src/replay/make.ts';
import { readReplay } from '../../src/replay/read.ts';
import { Autosave } from '../../src/web/solo/autosave.ts';
import { deleteSoloResults, listSoloResults, soloReplay } from '../../src/web/solo/results.ts';
import { SaveWriter } from '../../src/web/solo/save-writer.ts';
import { discardSave, listSaves } from '../../src/web/solo/saves.ts';
import * as workers from '../../src/web/solo/workers.ts';
import { loadPlayable, manifests } from '../support/games.ts';
import { dump, load, openTab, pass, useTabs } from './tab.ts';

useTabs();

// Node has no Web Workers.
beforeEach(() => {
  vi.spyOn(workers, 'replayOf').mockImplementation(async (log) => makeReplay((await loadPlayable(log.game)).game, log));
});

const [CHASE, BOARD] = ['crown-chase', 'king-of-the-apocalypse'];
const SPRINT = { game: CHASE, name: 'Sprint', tuning: { matchSeconds: 6, countdownSeconds: 0 } };

const resume = (tab) => openTab({ game: tab.status.plan.game, save: tab.heard('saved').id });
const savedIds = async () => (await listSaves()).map(({ id }) => id);

async function played(call, amount) {
  const tab = await openTab(call);
  await tab.play(amount);
  return tab;
}

/** Until the mock is restored. */
const fillStorage = () =>
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });

test.each(manifests)(
  'a match of $name comes back as it was left, and waits until the player goes on',
  async ({ id }) => {
    const before = await played({ game: id }, 3);
    await before.ask({ type: 'pause' });
    await before.ask({ type: 'leave' });
    await before.close();
    const tab = await resume(before);
    await pass(20);
    expect(tab.status.match).toMatchObject({
      phase: 'paused',
      seats: expect.arrayContaining([{ name: 'Ana', kind: expect.any(String), member: tab.id }]),
    });
    expect(tab.view).toEqual(before.view);
    await tab.ask({ type: 'resume' });
    await tab.play(1);
    expect(tab.view).not.toEqual(before.view);
    expect(await savedIds()).toHaveLength(1);
  },
);

test('a tab that is killed late in a match loses at most a second, and at most two are played again', async () => {
  const before = await played({ game: CHASE }, 21.3);
  const [stored, { tick }] = [await dump(), before.view];
  await before.close();
  await discardSave(before.heard('saved').id);
  await load(stored);
  const step = vi.spyOn((await loadPlayable(CHASE)).game, 'step');
  const tab = await resume(before);
  expect(Math.abs(tick - tab.view.tick)).toBeLessThanOrEqual(61);
  expect(step.mock.calls.length).toBeLessThanOrEqual(122);
});

describe('a match that ends', () => {
  test('leaves a result in place of its save, and a replay of all its sittings', async () => {
    const before = await played({ game: CHASE, design: SPRINT }, 3);
    await before.close();
    const tab = await resume(before);
    await tab.ask({ type: 'resume' });
    await pass(4);
    const { replay: id, outcome } = tab.status.match;
    expect(await listSoloResults()).toEqual([
      {
        ...{
          format: 1,
          id,
          endedAt: expect.closeTo(Date.now(), -4),
          game: CHASE,
          mode: 'classic',
          mapName: 'backstage',
        },
        ...{ isCustom: true, sharesDevice: false, seconds: 6, outcome },
        players: [
          { name: 'Ana', isBot: false, level: 'easy', member: tab.id },
          ...Array(3).fill(expect.objectContaining({ isBot: true })),
        ],
      },
    ]);
    expect(Object.keys(await dump())).toEqual(['soloReplays', 'soloResults']);
    expect(tab.heard('saved').id).toBeUndefined();

    const bytes = await soloReplay(id);
    expect(readReplay(bytes, 'solo').header).toMatchObject({ steps: 360, outcome });
    expect((await dump()).soloReplays).toEqual([{ format: 1, id, bytes }]);
    await deleteSoloResults(['another']);
    expect(await soloReplay(id)).toEqual(bytes);
    await deleteSoloResults([id]);
    expect(await dump()).toEqual({});
  });

  test('cannot be gone on with, and its address opens the options', async () => {
    const before = await played({ game: CHASE, design: SPRINT }, 2);
    const { id } = before.heard('saved');
    await pass(5);
    const tab = await openTab({ game: CHASE, save: id });
    expect([tab.status.match, tab.last('notice').text]).toEqual([undefined, expect.stringMatching(/is over/)]);
  });
});

test('another match leaves a save alone, and only "Start again" or "Change options" ends it', async () => {
  const first = await played({ game: CHASE }, 2);
  await first.close();
  const second = await played({ game: CHASE }, 2);
  const [kept, ended] = [first.heard('saved').id, second.heard('saved').id];
  expect(await savedIds()).toEqual([ended, kept]);
  for (const type of ['pause', 'start']) await second.ask({ type });
  await pass(2);
  expect(await savedIds()).toEqual([second.heard('saved').id, kept]);
  await second.ask({ type: 'end' });
  expect(await savedIds()).toEqual([kept]);
  expect(new Set((await dump()).soloSaveParts.map(({ save }) => save))).toEqual(new Set([kept]));
});

test('a match in which nothing was played is not offered, and is cleared away after a week', async () => {
  const tab = await openTab({ game: BOARD, mode: 'puzzles' });
  await tab.close();
  expect([await savedIds(), (await dump()).soloSaves.length]).toEqual([[], 1]);
  vi.setSystemTime(Date.now() + 8 * 24 * 3600 * 1000);
  await listSaves();
  await expect.poll(dump).toEqual({});
});

test('a match that a fault ends keeps its save', async () => {
  const tab = await played({ game: CHASE }, 2);
  vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.spyOn((await loadPlayable(CHASE)).game, 'step').mockImplementation(() => JSON.parse(''));
  await pass(1);
  expect([tab.status.match, await savedIds()]).toEqual([undefined, [expect.any(String)]]);
});

describe('people who share the screen', () => {
  test('come back to their own seats, at every table', async () => {
    const before = await openTab({ game: BOARD, showsOptions: true });
    for (const name of ['Ben', 'Cy']) await before.add({ name });
    await before.ask({ type: 'start' });
    await before.play(1);
    await before.close();
    const tab = await resume(before);
    for (const hello of tab.heard('resumed').companions) await tab.add(hello);
    expect(tab.status.members).toEqual(before.status.members);
    expect(tab.status.tables.map(({ members }) => members)).toEqual([[1, 2], [3]]);
  });

  test('do not wipe the match that starts again to seat them', async () => {
    const tab = await played({ game: 'shelter' }, 1);
    await tab.ask({ type: 'pause' });
    const { id } = tab.heard('saved');
    await tab.add({ name: 'Ben' });
    await tab.ask({ type: 'start' });
    expect([tab.status.match.seats.length, await savedIds()]).toEqual([2, [id]]);
  });
});

describe('of two tabs on one save', () => {
  test('the later has it, and the earlier can store and show no further move', async () => {
    const earlier = await played({ game: BOARD }, 1);
    await earlier.ask({ type: 'pause' });
    const later = await resume(earlier);
    await later.ask({ type: 'resume' });
    await later.play(2);
    await later.ask({ type: 'pause' });
    const stored = await dump();
    const { view } = earlier;
    await earlier.ask({ type: 'resume' });
    earlier.turns.play([{ kind: 'end' }]);
    await pass(2);
    await earlier.close();
    expect([earlier.heard('taken'), earlier.view]).toEqual([{ type: 'taken' }, view]);
    expect(await dump()).toEqual(stored);
  });

  test('neither brings it back once it has been discarded', async () => {
    const tab = await played({ game: CHASE }, 2);
    await discardSave(tab.heard('saved').id);
    await pass(2);
    expect([tab.heard('taken'), await dump()]).toEqual([{ type: 'taken' }, {}]);
  });
});

describe('when storage is full', () => {
  test('the player is told once, the match goes on, and all of it is stored when there is room again', async () => {
    const tab = await played(
      { game: CHASE, design: { ...SPRINT, tuning: { matchSeconds: 12, countdownSeconds: 0 } } },
      1,
    );
    const put = fillStorage();
    await pass(3);
    expect(tab.reports.filter(({ type }) => type === 'notice')).toEqual([
      { type: 'notice', text: expect.stringMatching(/storage is full.*play on/) },
    ]);
    put.mockRestore();
    await pass(4);
    await tab.close();
    const later = await resume(tab);
    await later.ask({ type: 'resume' });
    await pass(5);
    expect(await soloReplay(later.status.match.replay)).toBeInstanceOf(Uint8Array);
  });

  test('a saved match still opens and takes moves, and its save stays whole', async () => {
    const before = await played({ game: BOARD }, 1);
    await before.close();
    const stored = await dump();
    fillStorage();
    const tab = await resume(before);
    await tab.ask({ type: 'resume' });
    await tab.play(2);
    expect(tab.view.log.at(-1).id).toBeGreaterThan(before.view.log.at(-1).id);
    expect(await dump()).toEqual(stored);
  });
});

test('a match of turns goes on, with a warning, when the database stops answering', async () => {
  vi.useRealTimers().useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.spyOn(SaveWriter.prototype, 'write').mockReturnValue(new Promise(() => {}));
  const [onRefused, onStored] = [vi.fn(), vi.fn()];
  const autosave = new Autosave((await loadPlayable(BOARD)).game, undefined, { onRefused });
  for (const wait of [5000, 0]) {
    autosave.persist({ pages: [], results: [] }, onStored);
    await vi.advanceTimersByTimeAsync(wait);
  }
  expect(onStored).toHaveBeenCalledTimes(2);
  expect(onRefused.mock.calls).toEqual([[expect.stringContaining('stopped saving')]]);
  void autosave.close();
});
