// What an earlier release stored opens whole, and a saved match goes on under later rules.
import { readFileSync } from 'node:fs';
import { deserialize } from 'node:v8';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { amount } from '../../src/engine/tuning.ts';
import { readReplay } from '../../src/replay/read.ts';
import { listSoloResults, soloReplay } from '../../src/web/solo/results.ts';
import { listSaves } from '../../src/web/solo/saves.ts';
import { loadPlayable, manifests } from '../support/games.ts';
import { dump, load, openTab, pass, useTabs } from './tab.ts';

useTabs();

const CHASE = 'crown-chase';

/** A sample is the database's records by store, as `v8.serialize` writes them, in gzip. */
const loadSample = (name) => load(deserialize(gunzipSync(readFileSync(`test/samples/solo/${name}-1.v8.gz`))));

async function resume() {
  const [{ id, game }] = await listSaves();
  return openTab({ game, save: id });
}

/** For the rest of the test. */
async function upgrade(id, changes = {}) {
  const { game } = await loadPlayable(id);
  const before = { migrate: undefined, ...game };
  Object.assign(game, { rulesVersion: game.rulesVersion + 1 }, changes);
  onTestFinished(() => void Object.assign(game, before));
  return game;
}

async function saveSprint(tuning = {}) {
  const design = { game: CHASE, name: 'Sprint', tuning: { matchSeconds: 6, countdownSeconds: 0, ...tuning } };
  const tab = await openTab({ game: CHASE, design });
  await pass(3);
  await tab.ask({ type: 'pause' });
  await tab.close();
  return tab;
}

test.each(manifests)(
  'a match of $name that was saved in format 1 goes on under a raised rulesVersion',
  async ({ id }) => {
    await loadSample(id);
    const before = await resume();
    await before.close();
    await loadSample(id);
    await upgrade(id);
    const tab = await resume();
    expect([tab.status.match.phase, tab.last('notice')]).toEqual(['paused', undefined]);
    expect(tab.view).toEqual(before.view);
    await tab.ask({ type: 'resume' });
    await tab.play(2);
    await tab.ask({ type: 'pause' });
    await tab.close();
    expect(tab.view).not.toEqual(before.view);
    expect((await resume()).view).toEqual(tab.view);
  },
);

test('results, replays, options and solved puzzles that were stored in format 1 open whole', async () => {
  await loadSample('finished');
  const results = await listSoloResults();
  expect(results).toEqual((await dump()).soloResults.sort((a, b) => b.endedAt - a.endedAt));
  expect(results.map(({ game }) => game)).toEqual([CHASE, 'king-of-the-apocalypse']);
  expect(readReplay(await soloReplay(results[0].id), 'solo').header.outcome).toEqual(results[0].outcome);
  expect((await openTab({ game: CHASE })).status.plan).toMatchObject({ level: 'hard', choices: { map: 'rooftop' } });
  const learning = await openTab({ game: 'king-of-the-apocalypse', mode: 'puzzles' });
  expect(learning.status.plan.choices.map).not.toBe(results[1].mapName);
});

test('a state of another shape is migrated once, and the match ends in a result with no replay', async () => {
  const before = await saveSprint();
  const { rulesVersion } = (await loadPlayable(CHASE)).game;
  const migrate = vi.fn((state) => ({ ...state, tallies: state.tallies.map((each) => ({ ...each, steals: 70 })) }));
  await upgrade(CHASE, { migrate });
  await (await resume()).close();
  const tab = await resume();
  expect(migrate.mock.calls.map(([{ tick }, from]) => [tick, from])).toEqual([[before.view.tick, rulesVersion]]);
  await tab.ask({ type: 'resume' });
  await pass(4);
  const [{ id, outcome, seconds }] = await listSoloResults();
  expect(outcome.standings[0].figures[2]).toBeGreaterThanOrEqual(70);
  expect([seconds, tab.status.match.replay, await soloReplay(id)]).toEqual([6, undefined, undefined]);
});

test('a new setting takes its default, and so does one that is gone or has left its range', async () => {
  await saveSprint({ makeupDrainPerSecond: 15, openTasks: 1 });
  const { tuning, step } = (await loadPlayable(CHASE)).game;
  const { openTasks: _, ...rest } = tuning;
  const game = await upgrade(CHASE, {
    tuning: { ...rest, makeupDrainPerSecond: amount(2, [0, 5], 'Narrower.'), windSpeed: amount(7, [0, 9], 'New.') },
    step: vi.fn(step),
  });
  await (await resume()).ask({ type: 'resume' });
  expect(game.step.mock.lastCall[2].tuning).toMatchObject({ matchSeconds: 6, makeupDrainPerSecond: 2, windSpeed: 7 });
});

test.each([
  ['its migration throws', { migrate: () => JSON.parse('') }],
  ['it was saved by a later release', { rulesVersion: 0 }],
])('a match cannot go on if %s, and its save is left for a release that can', async (_, changes) => {
  await saveSprint();
  const { soloSaves, soloSaveParts } = await dump();
  vi.spyOn(console, 'error').mockImplementation(() => {});
  await upgrade(CHASE, changes);
  const tab = await resume();
  await tab.close();
  expect(tab.last('goodbye').text).toMatch(/cannot go on with that match/);
  expect(await dump()).toEqual({ soloSaves: [{ ...soloSaves[0], revision: expect.any(Number) }], soloSaveParts });
});
