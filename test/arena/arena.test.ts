import { expect, test } from 'vitest';
import { runArena } from '../../src/arena/arena.ts';
import { fitStrengths, ratingsOf } from '../../src/arena/ratings.ts';
import { createRandom, nextFloat } from '../../src/engine/random.ts';
import { lineupOf } from '../../src/lab/plan.ts';
import { SEED } from '../support/seed.ts';

const gameOf = (sides) => ({ sides: () => Array.from({ length: sides }, (_, seat) => ({ seats: [seat] })) });
const planOf = (levels, matches, players = 2) => ({ game: 'g', config: { players }, levels, matches, seed: 1 });

/** An arena whose matches end as `ending` says, given the bots by seat and the seed. */
function invented(plan, ending, options) {
  const game = gameOf(plan.config.players);
  const resultOf = (own, index) => ({ winners: [], ...ending(lineupOf(game, own, index)) });
  const play = async ({ plan: own, first, count }) => ({
    matches: Array.from({ length: count }, (_, offset) => resultOf(own, first + offset)),
  });
  return runArena(game, plan, { size: 2, play }, options);
}

/** Each bot is named by its true rating. */
const byElo =
  (random) =>
  ({ bots: [a, b] }) => ({ winners: [nextFloat(random) < 1 / (1 + 10 ** ((b - a) / 400)) ? 0 : 1] });

test('every pair plays the same seeds, each with the seats both ways round', async () => {
  const played = [];
  await invented(planOf(['a', 'b', 'c'], 4), ({ bots, seed }) => played.push(`${bots.join('')} ${seed}`));
  const seeds = [...new Set(played.map((each) => each.slice(3)))];
  expect(seeds).toHaveLength(2);
  expect(played.sort()).toEqual(
    seeds.flatMap((seed) => 'ab ba ac ca bc cb'.split(' ').map((pair) => `${pair} ${seed}`)).sort(),
  );
});

test('a seat that always wins favours no bot', async () => {
  const { entries, crossTable } = await invented(planOf(['a', 'a'], 10), () => ({ winners: [0] }));
  expect(entries).toMatchObject([
    { name: 'a', rating: 1500, wins: 5, losses: 5 },
    { name: 'a #2', rating: 1500 },
  ]);
  expect(crossTable).toEqual([
    [null, 0.5],
    [0.5, null],
  ]);
});

test('where everyone is on one side, each plays the seed alone, and a win counts before the score', async () => {
  const runs = { winner: { winners: [0], scores: [1] }, high: { scores: [9] }, low: { scores: [2] } };
  const { entries } = await invented(planOf(['low', 'winner', 'high'], 3, 1), ({ bots }) => runs[bots[0]]);
  expect(entries.map(({ name, wins, played }) => [name, wins, played])).toEqual([
    ['winner', 6, 6],
    ['high', 3, 6],
    ['low', 0, 6],
  ]);
});

test('three wins in four are 191 points, and a bot that never loses has a finite rating', () => {
  const gapOf = (won, lost) => {
    const [a, b] = ratingsOf(
      fitStrengths([
        [0, won],
        [lost, 0],
      ]),
    );
    return a.rating - b.rating;
  };
  expect(Math.abs(gapOf(30_000, 10_000) - 191)).toBeLessThanOrEqual(1);
  expect(gapOf(1_000_000, 0)).toBe(2520);
});

test('about 95% of intervals hold the true rating', async () => {
  const random = createRandom(SEED);
  let held = 0;
  for (let run = 0; run < 200; run++) {
    const { entries } = await invented(planOf(['1300', '1550', '1650'], 40), byElo(random));
    held += entries.filter(({ name, interval: [low, high] }) => low <= name && name <= high).length;
  }
  expect(held / 600).toBeGreaterThan(0.91);
  expect(held / 600).toBeLessThan(0.99);
});

test('it stops early for bots that differ, and for equal ones in at most 5% of runs', async () => {
  const random = createRandom(SEED);
  const until = (bots, matches) => invented(planOf(bots, matches), byElo(random), { untilClear: true });
  const apart = await until(['1200', '1800', '1500'], 2000);
  expect([apart.entries.map(({ name }) => name), apart.isOrderClear]).toEqual([['1800', '1500', '1200'], true]);
  expect(apart.matches).toBeLessThan(150);
  let stopped = 0;
  for (let run = 0; run < 200; run++) if ((await until(['1500', '1500'], 200)).isOrderClear) stopped++;
  expect(stopped).toBeLessThanOrEqual(10);
});

test('a clean sweep is clear soonest', async () => {
  const sweep = await invented(planOf(['a', 'b'], 100), ({ bots }) => ({ winners: [bots.indexOf('a')] }), {
    untilClear: true,
  });
  expect([sweep.matches, sweep.isOrderClear]).toEqual([10, true]);
});

test('a run that is resumed plays only what is left, and ends as a whole one does', async () => {
  const plan = planOf(['a', 'b', 'c'], 6);
  const ending = ({ seed, bots }) => ({ winners: [(seed + bots[0].charCodeAt(0)) % 2] });
  const bouts = [];
  const whole = await invented(plan, ending, { onBout: (bout) => bouts.push(bout) });
  let played = 0;
  expect(await invented(plan, (lineup) => ++played && ending(lineup), { played: bouts.slice(0, 7) })).toEqual(whole);
  expect(played).toBe(11);
});
