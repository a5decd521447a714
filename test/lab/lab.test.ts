import { setImmediate } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { createRandom, nextFloat } from '../../src/engine/random.ts';
import { configure } from '../../src/engine/settings.ts';
import { type MatchResult, playBatch } from '../../src/lab/batch.ts';
import { type LabPool, runStudy } from '../../src/lab/lab.ts';
import type { LabPlan } from '../../src/lab/plan.ts';
import { loadPlayable } from '../support/games.ts';

const playable = await loadPlayable('crown-chase');
const { game } = playable;

const planWith = (changes: Partial<LabPlan>, players = 4): LabPlan => ({
  game: game.id,
  mapName: 'backstage',
  config: configure(game, { players, tuning: { matchSeconds: 8 } }),
  levels: ['normal'],
  seed: 1,
  matches: 6,
  ...changes,
});

/** A run whose matches end as `ending` says. */
function invented(plan: LabPlan, ending: (match: number) => Partial<MatchResult>, played = game) {
  const usual = { winners: [], isStalemate: false, metrics: {}, simulatedSeconds: 100, hash: '' };
  return runStudy(played, [plan], {
    size: 2,
    play: async ({ first, count }) => ({
      matches: Array.from({ length: count }, (_, offset) => ({ ...usual, ...ending(first + offset) })),
      cpuSeconds: count,
    }),
  });
}

test('the figures depend on the seed, and not on the workers or on which finishes first', async () => {
  const poolOf = (size: number): LabPool => ({
    size,
    async play(batch) {
      if (size > 1 && batch.first % 2 === 0) await setImmediate();
      return playBatch(playable, batch, { clock: () => 0 });
    },
  });
  const run = (seed: number, size: number) => runStudy(game, [planWith({ seed })], poolOf(size));
  const alone = await run(1, 1);
  expect(await run(1, 3)).toEqual(alone);
  expect((await run(2, 1)).digest).not.toBe(alone.digest);
});

test('a long run keeps only a few matches in hand', async () => {
  let [handedOut, counted, most] = [0, 0, 0];
  const result = { winners: [0], isStalemate: false, metrics: {}, simulatedSeconds: 1, hash: '' };
  const play: LabPool['play'] = async ({ count }) => {
    handedOut += count;
    most = Math.max(most, handedOut - counted);
    return { matches: Array(count).fill(result), cpuSeconds: 0 };
  };
  await runStudy(
    game,
    [planWith({ matches: 20_001 })],
    { size: 2, play },
    {
      onProgress(played) {
        counted = played;
      },
    },
  );
  expect([handedOut, counted]).toEqual([20_001, 20_001]);
  expect(most).toBeLessThan(200);
});

test('a worker that fails ends the run with its error', async () => {
  const pool = { size: 2, play: () => Promise.reject(new Error('Broken rule')) };
  await expect(runStudy(game, [planWith({})], pool)).rejects.toThrow('Broken rule');
});

test('a shared win is split between the winners', async () => {
  const { sides, bots } = await invented(planWith({ matches: 2 }), (match) => ({ winners: match ? [0] : [0, 1] }));
  expect(sides.map(({ winRate }) => winRate)).toEqual([0.75, 0.25, 0, 0]);
  expect(bots).toMatchObject([{ level: 'normal', winRate: 1 }]);
});

describe('uneven teams', async () => {
  const { game: snowWars } = await loadPlayable('snow-wars');
  const run = (players: number, winners: number[]) => {
    const plan = planWith({ config: configure(snowWars, { players }), levels: ['hard', 'easy'], matches: 21 });
    return invented(plan, () => ({ winners }), snowWars);
  };

  test('a warning that the larger is favoured says that it is larger', async () => {
    expect((await run(5, [0])).warnings).toEqual([expect.stringMatching(/^Bobbles is favoured.* more players\.$/)]);
  });

  test('an empty team wins nothing for a level', async () => {
    expect((await run(1, [1])).bots.map(({ winRate }) => winRate)).toEqual([0, 0]);
  });
});

test('levels are dealt to the sides in turn, and rotated from match to match', async () => {
  const plan = planWith({ levels: ['hard', 'easy'] });
  const ratesOf = async (winner: (match: number) => number) =>
    (await invented(plan, (match) => ({ winners: [winner(match)] }))).bots.map(({ winRate }) => winRate);
  expect(await ratesOf(() => 0)).toEqual([0.5, 0.5]);
  expect(await ratesOf((match) => match % 4)).toEqual([1, 0]);
});

test('the spread of lengths counts every match, and the oddest are listed', async () => {
  const { length, oddMatches } = await invented(planWith({ matches: 100 }, 2), (match) => ({
    winners: [0],
    length: 10 * match + 10,
    scores: [match === 41 ? 9 : 2, 1],
    leadChanges: match === 7 ? 5 : 0,
    isStalemate: match === 60,
  }));
  expect(length).toMatchObject({ mean: 505, least: 10, most: 1000 });
  expect(length.bars.reduce((sum, { matches }) => sum + matches, 0)).toBe(100);
  const firstOf = (wanted: string) => oddMatches.find(({ kind }) => kind === wanted).match;
  expect(['lopsided', 'stalemate', 'seesaw', 'longest'].map(firstOf)).toEqual([42, 61, 8, 100]);
});

describe('a comparison', () => {
  async function compared(matches: number, ending: (variant: number, match: number) => Partial<MatchResult>) {
    const play: LabPool['play'] = async ({ first, count, plan: { variant } }) => ({
      matches: Array.from({ length: count }, (_, offset) => ({
        ...{ winners: [0], isStalemate: false, metrics: {}, simulatedSeconds: 1, hash: `${variant}` },
        ...ending(variant, first + offset),
      })),
      cpuSeconds: 0,
    });
    const plan = planWith({ matches }, 2);
    return (
      await runStudy(
        game,
        [0, 1].map((variant) => ({ ...plan, variant })),
        { size: 2, play },
      )
    ).comparison;
  }

  test('finds a small change in matches that vary widely, since it pairs them', async () => {
    const { verdict, differences } = await compared(20, (variant, match) => ({
      length: 50 * match + variant * (1 + (match % 2)),
    }));
    expect(verdict).toBe('different');
    expect(differences.filter((each) => each.verdict !== 'inconclusive')).toMatchObject([
      { figure: 'Length in seconds', difference: expect.closeTo(1.5), verdict: 'higher in B' },
    ]);
  });

  test('is inconclusive after a few matches, however they fall', async () => {
    expect((await compared(4, (variant) => ({ winners: [variant], length: variant }))).verdict).toBe('inconclusive');
  });

  test('seldom finds a difference where there is only luck', async () => {
    const random = createRandom(1);
    const byLuck = () => ({
      winners: [Math.floor(nextFloat(random) * 2)],
      length: nextFloat(random),
      leadChanges: nextFloat(random),
    });
    let alarms = 0;
    for (let run = 0; run < 300; run++) if ((await compared(40, byLuck)).verdict !== 'inconclusive') alarms++;
    expect(alarms).toBeLessThanOrEqual(15);
  });
});

describe('warnings', () => {
  const warningsFor = async (changes: Partial<LabPlan>, ending: (match: number) => Partial<MatchResult>) =>
    (await invented(planWith({ matches: 200, ...changes }), (match) => ({ winners: [match % 4], ...ending(match) })))
      .warnings;

  test('name a favoured side, and one that cannot win', async () => {
    expect(await warningsFor({}, (match) => ({ winners: [(match % 4) % 3] }))).toEqual([
      'Seat 1 is favoured: it wins 50.0% of matches, and a fair share is 25.0%.',
      'Seat 4 is at a disadvantage: it wins 0.0% of matches, and a fair share is 25.0%.',
    ]);
  });

  test('tell the first move from the side', async () => {
    const duel = (winner: (match: number) => number) =>
      invented(planWith({ matches: 40 }, 2), (match) => ({ firstMover: match % 2, winners: [winner(match)] }));
    expect(await duel((match) => match % 2)).toMatchObject({
      firstMover: { winRate: 1 },
      sides: [{ winRate: 0.5 }, { winRate: 0.5 }],
      warnings: [expect.stringMatching(/^Moving first is an advantage/)],
    });
    expect(await duel(() => 1)).toMatchObject({
      firstMover: { winRate: 0.5, sides: [{ winRate: 0 }, { winRate: 1 }] },
      warnings: [expect.stringMatching(/^Seat 2 is favoured/)],
    });
  });

  test('name a level that beats a higher one', async () => {
    expect(await warningsFor({ levels: ['easy', 'hard'] }, () => ({}))).toEqual([
      'The easy bots beat the hard bots, with 100.0% of matches against 0.0%.',
    ]);
  });

  test('tell of stalemates, dead heats and stuck bots', async () => {
    expect(await warningsFor({}, (match) => ({ isStalemate: match < 80 }))).toEqual([
      '40.0% of matches end in a stalemate.',
    ]);
    expect(await warningsFor({}, () => ({ winners: [0, 1, 2, 3] }))).toEqual([
      '100.0% of matches end in a tie between all sides.',
    ]);
    expect(await warningsFor({}, () => ({ metrics: { stuckSeconds: 20 } }))).toEqual([
      'Bots are stuck for 5.0% of the time.',
    ]);
  });

  test.each([2, 10, 100])('are rare for a fair game of eight sides over %i matches', async (matches) => {
    const random = createRandom(matches);
    const plan = planWith({ matches }, 8);
    let alarms = 0;
    for (let run = 0; run < 200; run++) {
      const { warnings } = await invented(plan, () => ({ winners: [Math.floor(nextFloat(random) * 8)] }));
      if (warnings.length) alarms++;
    }
    expect(alarms).toBeLessThanOrEqual(4);
  });
});
