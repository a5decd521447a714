// What a solo player chose, and which puzzles he solved, decide his next match.
import { describe, expect, test } from 'vitest';
import { designFrames } from '../../src/protocol/designs.ts';
import { rememberedDesign } from '../../src/web/solo/options.ts';
import { solvedMaps } from '../../src/web/solo/solved.ts';
import { loadPlayable } from '../support/games.ts';
import { load, openTab, pass, useTabs } from './tab.ts';

useTabs();

const [CHASE, BOARD] = ['crown-chase', 'king-of-the-apocalypse'];

const choose = (tab, changes) => tab.ask({ type: 'plan', plan: { ...tab.status.plan, ...changes } });

async function planOf(call) {
  const tab = await openTab(call);
  await tab.close();
  return tab.status.match.plan;
}

test('the map, the seats, the settings and the bots are remembered for each game', async () => {
  const tab = await openTab({ game: CHASE, showsOptions: true });
  expect(tab.status).toMatchObject({ tables: [], plan: { level: 'easy' } });
  const choices = { mode: 'classic', map: 'rooftop', players: 6, tuning: { matchSeconds: 60 } };
  await choose(tab, { level: 'hard', choices });
  expect(await planOf({ game: CHASE })).toMatchObject({ level: 'hard', choices });
  expect(await planOf({ game: BOARD })).toMatchObject({ level: 'easy' });
});

test("two tabs keep each other's choices", async () => {
  const call = { game: CHASE, showsOptions: true };
  const [one, other] = [await openTab(call), await openTab(call)];
  await choose(one, { level: 'hard' });
  await choose(other, { choices: { map: 'rooftop' } });
  expect(await planOf({ game: CHASE })).toMatchObject({ level: 'hard', choices: { map: 'rooftop' } });
});

test('an address that names a mode plays it, and does not change what Play starts', async () => {
  await choose(await openTab({ game: 'shelter', showsOptions: true }), { choices: { map: 'town' } });
  expect((await planOf({ game: 'shelter', mode: 'escape' })).choices.mode).toBe('escape');
  expect((await planOf({ game: 'shelter' })).choices).toMatchObject({ mode: 'classic', map: 'town' });
});

test('remembered choices that the game no longer offers give way to its defaults', async () => {
  const choices = { mode: 'classic', map: 'gone', players: 99, tuning: { gone: 1, matchSeconds: 60 } };
  await load({ soloOptions: [{ format: 1, game: CHASE, level: 'normal', choices }] });
  expect(await planOf({ game: CHASE })).toMatchObject({
    level: 'normal',
    choices: { map: 'backstage', players: 4, tuning: { matchSeconds: 60 } },
  });
});

test('Learn goes on from the first puzzle that has not been solved', async () => {
  const { maps } = (await loadPlayable(BOARD)).game.modes.find(({ isSeries }) => isSeries);
  const learn = { game: BOARD, mode: 'puzzles' };
  await load({ solvedMaps: [{ format: 1, game: BOARD, map: maps[1] }] });
  const failed = await openTab(learn);
  while (!failed.status.match.outcome) {
    failed.turns.play([{ kind: 'end' }]);
    await pass(0.5);
  }
  expect((await planOf(learn)).choices.map).toBe(maps[0]);
  await (await openTab(learn)).play(20);
  expect(new Set(await solvedMaps(BOARD))).toEqual(new Set(maps.slice(0, 2)));
  expect((await planOf(learn)).choices.map).toBe(maps[2]);
  expect((await planOf({ game: BOARD })).choices.mode).toBe('standard');
});

describe('a pick from My designs', () => {
  const QUICK = { game: BOARD, id: '~quick', name: 'Quick', tuning: { turnSeconds: 30 } };
  async function use(tab, design) {
    for (const frame of designFrames(design)) tab.send(frame);
    await pass(0.5);
  }

  test('is remembered until he picks another, loads files, or goes back to the standard game', async () => {
    const tab = await openTab({ game: BOARD, showsOptions: true });
    const remembered = [];
    for (const deed of [
      () => use(tab, QUICK),
      () => use(tab, { ...QUICK, id: '~other' }),
      () => choose(tab, { isCustom: false }),
      () => choose(tab, { isCustom: true }),
      () => use(tab, { ...QUICK, id: 'refused', map: {} }),
      () => use(tab, { ...QUICK, id: undefined }),
    ]) {
      await deed();
      remembered.push(await rememberedDesign(BOARD));
    }
    expect(remembered).toEqual(['~quick', '~other', undefined, '~other', '~other', undefined]);
  });

  test('is not changed by a test match, and is played in the mode that he chose after it', async () => {
    const design = { ...QUICK, mode: 'standard' };
    const tab = await openTab({ game: BOARD, showsOptions: true });
    await use(tab, design);
    await choose(tab, { choices: { mode: 'veiled' } });
    await planOf({ game: BOARD, design: { ...QUICK, id: '~tried' } });
    expect(await rememberedDesign(BOARD)).toBe('~quick');
    const plan = await planOf({ game: BOARD, design, isRemembered: true });
    expect(plan).toMatchObject({ isCustom: true, choices: { mode: 'veiled' } });
  });

  test('gives way to the standard game, with a word on why, once it cannot be played', async () => {
    const tab = await openTab({ game: BOARD, design: { ...QUICK, map: {} }, isRemembered: true });
    expect(tab.status.match.plan.isCustom).toBe(false);
    expect(tab.last('notice').text).toMatch(/^The standard game stands in for Quick/);
  });
});
