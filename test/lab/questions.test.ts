// Sweeps and tuning find a truth that is planted in a made-up game.
import { expect, test } from 'vitest';
import * as z from 'zod';
import { createRandom, deriveSeed, nextFloat } from '../../src/engine/random.ts';
import { configure } from '../../src/engine/settings.ts';
import { amount, count } from '../../src/engine/tuning.ts';
import { tuningSentence } from '../../src/lab/answers.ts';
import { CsvWriter } from '../../src/lab/csv.ts';
import { readGoal, readSpan } from '../../src/lab/goals.ts';
import { seedOf } from '../../src/lab/plan.ts';
import { readAxis, runSweep, sweepPlansOf } from '../../src/lab/sweep.ts';
import { runTuning } from '../../src/lab/tune.ts';
import { SEED } from '../support/seed.ts';

const game = {
  id: 'race',
  players: { min: 2, max: 2 },
  modes: [{ id: 'one', maps: ['track'], defaultPlayers: 2 }],
  maps: { track: {} },
  mapSchema: z.object({}),
  tuning: {
    headStart: amount(3, [-5, 5], 'Red’s lead.'),
    laps: count(10, [1, 50], 'How long it is.'),
    paint: count(1, [1, 99], 'It changes every die, and nothing else.'),
  },
  sides: () => ['Red', 'Blue'].map((name, seat) => ({ name, seats: [seat] })),
};

/** It is fair with a head start of 1, and a lap takes 12 s on average. */
function resultOf(plan, index) {
  const { headStart, laps, paint } = plan.config.tuning;
  const random = createRandom(deriveSeed(seedOf(plan, index), paint));
  const winner = nextFloat(random) < 1 / (1 + Math.exp(1 - headStart)) ? 0 : 1;
  const length = laps * (6 + 12 * nextFloat(random));
  return {
    winners: [winner],
    isStalemate: false,
    metrics: {},
    length,
    scores: [nextFloat(random), 0],
    hash: `${length}`,
  };
}

const seedsPlayed = [];
const pool = {
  size: 1,
  async play({ plan, first, count: many }) {
    seedsPlayed.push(plan.seed);
    return { matches: Array.from({ length: many }, (_, at) => resultOf(plan, first + at)), cpuSeconds: 0 };
  },
};
const planOf = (seed, matches) => ({
  game: 'race',
  mapName: 'track',
  config: configure(game),
  levels: ['normal'],
  seed,
  matches,
});
const swept = (seed, ...axes) =>
  runSweep(
    game,
    sweepPlansOf(
      game,
      planOf(seed, 60),
      axes.map((text) => readAxis(text, '--sweep', game)),
    ),
    pool,
  );
const tuned = (seed, spans, goals) =>
  runTuning(
    game,
    planOf(seed, 200),
    {
      spans: spans.map((text) => readSpan(text, '--vary', game)),
      goals: goals.map((text) => readGoal(text, '--goal')),
      budget: 1000,
    },
    pool,
  );

test('a sweep gives a point for each pair of values, and names the figures that change', async () => {
  const { sweep, changedFigures } = await swept(SEED, 'laps=5,20', 'paint=1,2');
  expect(sweep.map(({ set }) => Object.values(set).join())).toEqual(['5,1', '5,2', '20,1', '20,2']);
  expect(sweep[2].length.mean).toBeCloseTo(4 * sweep[0].length.mean);
  expect(changedFigures).toContainEqual(expect.stringMatching(/^Length/));
});

test('with nothing changed but luck, a sweep claims a difference in at most 5% of runs', async () => {
  let claims = 0;
  for (let run = 0; run < 300; run++)
    if ((await swept(deriveSeed(SEED, run), 'paint=1,2,3,4,5')).changedFigures.length) claims++;
  expect(claims).toBeLessThanOrEqual(15);
});

test('tuning undoes a handicap and sets the length at once, in nearly every run', async () => {
  let found = 0;
  for (let run = 0; run < 20; run++) {
    const { set, isMet } = await tuned(
      deriveSeed(SEED, run),
      ['headStart=-5..5', 'laps=1..50'],
      ['sides=50%', 'length=4min'],
    );
    if (isMet && Math.abs(set.headStart - 1) < 0.3 && Math.abs(set.laps - 20) <= 1) found++;
  }
  expect(found).toBeGreaterThanOrEqual(17);
});

test('it confirms on seeds that the search never played, and says when a goal is out of reach', async () => {
  seedsPlayed.length = 0;
  const tuning = await tuned(SEED, ['headStart=3..5'], ['Red=0.5']);
  expect([tuning.isMet, tuning.atLimit, tuning.set.headStart < 4]).toEqual([false, ['headStart'], true]);
  expect(tuningSentence(game, tuning)).toMatch(/^The goals could not be met.*wider range for Head start\.$/);
  expect(seedsPlayed.indexOf(tuning.confirmation.seed)).toBe(50);
});

test.each([
  [() => swept(1, 'laps=1,99'), '--sweep: laps: expected a whole number from 1 to 50'],
  [() => swept(1, 'laps'), 'expected a setting and its values'],
  [() => swept(1, 'laps=1', 'laps=2'), 'two different settings'],
  [() => tuned(1, ['laps=9..2'], ['length=1']), 'from low to high'],
  [
    () => tuned(1, ['laps=1..2'], ['fun=1']),
    'There is no figure "fun". The figures are: sides, Red, Blue, stalemates, length, margin.',
  ],
  [() => tuned(1, ['laps=1..2'], ['length=long']), 'expected a figure and a value'],
])('a question that cannot be read is refused with its cause: %#', (ask, cause) =>
  expect(async () => ask()).rejects.toThrow(cause),
);

test.each([
  ['=HYPERLINK("a")', `"'=HYPERLINK(""a"")"`],
  ['1-2', `"'1-2"`],
  ['Two, "big"\nlanes', '"Two, ""big""\nlanes"'],
])('in CSV the name %j stays text, and a negative number stays a number', (mapName, cell) => {
  let text = '';
  const plan = { ...planOf(1, 1), mapName };
  new CsvWriter(game, (more) => {
    text += more;
  }).add(plan, 0, { ...resultOf(plan, 0), metrics: { debt: -2 } });
  expect([text.includes(`,${cell},`), text.endsWith(',-2\r\n')]).toEqual([true, true]);
});
