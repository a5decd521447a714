// Tours and daily challenges in a solo room, and the check of a daily score. The tours here are made up, to be short.
import { expect, onTestFinished, test } from 'vitest';
import { scoreFor } from '../../src/engine/challenge.ts';
import { transact } from '../../src/kit/transaction.ts';
import { dailyOf, dayOf, isCurrent } from '../../src/registry/challenges.ts';
import { checkDaily } from '../../src/table/daily-check.ts';
import { manifestOf } from '../../src/web/registry.ts';
import {
  addEarned,
  DAILY_STORE,
  dailyScores,
  deleteDailyScores,
  starsAmong,
} from '../../src/web/solo/challenge-records.ts';
import { solvedMaps } from '../../src/web/solo/solved.ts';
import { proofOf } from '../support/daily.ts';
import { loadPlayable } from '../support/games.ts';
import { dump, openTab, pass, useTabs } from './tab.ts';

useTabs();

const [CHASE, DATE] = ['crown-chase', '2026-12-31'];
const SPRINT = { matchSeconds: 10, countdownSeconds: 0 };
const rules = (figure, more) => ({ text: 'Do well.', level: 'normal', figure, best: 'highest', ...more });
const DAILIES = {
  [CHASE]: rules('steals', { tuning: SPRINT }),
  'king-of-the-apocalypse': rules('combats', { tuning: { turnsEach: 6 } }),
  'zombie-attack': rules('bitten', { players: 3, level: 'easy' }),
};
const goal = (atLeast) => ({ text: 'Steal.', figure: 'steals', atLeast });
const STROLL = {
  id: 'stroll',
  name: 'Stroll',
  players: 3,
  level: 'hard',
  seed: 5,
  tuning: SPRINT,
  stars: [goal(0), goal(0), goal(999)],
};

function lendTour(game) {
  const manifest = manifestOf(game);
  const { loadTour } = manifest;
  manifest.loadTour = async () => ({ challenges: [STROLL], daily: DAILIES[game] });
  onTestFinished(() => void Object.assign(manifest, { loadTour }));
}

async function finish(tab) {
  for (let round = 0; round < 100 && !tab.status.match.outcome; round++) await tab.play(2);
  await pass(0.5);
  return tab.status.match.outcome;
}

async function reload(tab, game) {
  await tab.close();
  const again = await openTab({ game, save: tab.heard('saved').id });
  await pass(3);
  await again.ask({ type: 'resume' });
  return again;
}

test('a challenge keeps its stars through a reload, and leaves the usual options alone', async () => {
  lendTour(CHASE);
  const tab = await openTab({ game: CHASE, challenge: 'stroll' });
  expect(tab.status.match.plan).toMatchObject({ level: 'hard', choices: { players: 3 } });
  await tab.play(3);
  await finish(await reload(tab, CHASE));
  expect(starsAmong(await solvedMaps(CHASE), 'stroll')).toBe(2);
  expect((await dump()).soloOptions).toBeUndefined();
});

test('a challenge whose options were changed earns nothing', async () => {
  lendTour(CHASE);
  const tab = await openTab({ game: CHASE, challenge: 'stroll' });
  await tab.ask({ type: 'end' });
  await tab.ask({ type: 'options', changes: { game: CHASE, level: 'easy' } });
  await tab.ask({ type: 'start' });
  expect([Boolean(await finish(tab)), await solvedMaps(CHASE)]).toEqual([true, []]);
});

test.for(['nothing', 'daily-2026-02-30'])('there is no challenge "%s"', async (challenge) => {
  lendTour(CHASE);
  expect((await openTab({ game: CHASE, challenge })).last('goodbye').text).toBe('There is no such challenge.');
});

test.for(Object.keys(DAILIES))('a daily match of %s that was reloaded twice gives the server its score', async (id) => {
  lendTour(id);
  let tab = await openTab({ game: id, challenge: `daily-${DATE}` });
  for (const amount of [2, 1]) {
    await tab.play(amount);
    tab = await reload(tab, id);
  }
  const outcome = await finish(tab);
  const [playable, [{ score, proof }]] = [await loadPlayable(id), await dailyScores(id)];
  expect(score).toBe(outcome.metrics[DAILIES[id].figure]);
  expect(checkDaily(playable, dailyOf(playable.game, DAILIES[id], DATE), proof)).toBe(score);
});

test.for(Object.keys(DAILIES))(
  'in %s, a match with other bots, another seed or a missing end has no score',
  async (id) => {
    const playable = await loadPlayable(id);
    const daily = dailyOf(playable.game, DAILIES[id], DATE);
    const { proof, outcome } = proofOf(playable, daily, { player: 'easy' });
    expect(checkDaily(playable, daily, proof)).toBe(scoreFor(daily, outcome));
    const forgeries = [
      proofOf(playable, daily, { player: 'easy', level: daily.level === 'easy' ? 'normal' : 'easy' }).proof,
      proofOf(playable, daily, { player: 'easy', seed: 1 }).proof,
      { ...proof, pages: [] },
      { ...proof, pages: [...proof.pages, ...proof.pages] },
      { ...proof, pages: [proof.pages[0].slice(0, 40)] },
    ];
    for (const forged of forgeries) expect(checkDaily(playable, daily, forged)).toMatch(/^These inputs/);
  },
);

test('a board game that is reloaded after every step of its bot still gives the server its score', async () => {
  const id = 'king-of-the-apocalypse';
  lendTour(id);
  let tab = await openTab({ game: id, challenge: `daily-${DATE}` });
  for (let reloads = 0; reloads < 18 && !tab.status.match.outcome; reloads++) {
    if (tab.status.match.awaited.includes(0)) await tab.play(1);
    await pass(0.6);
    if (!tab.status.match.outcome) tab = await reload(tab, id);
  }
  await finish(tab);
  const [playable, [{ score, proof }]] = [await loadPlayable(id), await dailyScores(id)];
  expect(checkDaily(playable, dailyOf(playable.game, DAILIES[id], DATE), proof)).toBe(score);
});

test('each profile at a browser has its own best', async () => {
  const { game } = await loadPlayable(CHASE);
  const challenge = dailyOf(game, DAILIES[CHASE], DATE);
  for (const [profile, steals] of [
    ['ana', 5],
    ['ben', 2],
    ['ana', 3],
  ]) {
    const outcome = { columns: [], metrics: { steals } };
    await transact([DAILY_STORE], (transaction) =>
      addEarned(transaction, { game: CHASE, profile, challenge, outcome }),
    );
  }
  expect(await dailyScores(CHASE)).toMatchObject([
    { profile: 'ana', score: 5 },
    { profile: 'ben', score: 2 },
  ]);
  await deleteDailyScores(({ profile }) => profile === 'ana');
  expect(await dailyScores(CHASE)).toMatchObject([{ profile: 'ben' }]);
});

test('each day has its own seed, and is open while it is that day anywhere', async () => {
  const { game } = await loadPlayable(CHASE);
  const [today, again, tomorrow] = [DATE, DATE, '2027-01-01'].map((date) => dailyOf(game, DAILIES[CHASE], date));
  expect([again, tomorrow.seed === today.seed, tomorrow.map === today.map]).toEqual([today, false, false]);
  const noon = Date.parse(`${DATE}T12:00Z`);
  expect(['2026-12-29', '2026-12-30', DATE, '2027-01-01', '2027-01-02'].map((date) => isCurrent(date, noon))).toEqual([
    false,
    true,
    true,
    true,
    false,
  ]);
  expect(['2026-13-01', '2026-1-1', '', '1969-12-31'].map(dayOf)).toEqual([NaN, NaN, NaN, NaN]);
});
