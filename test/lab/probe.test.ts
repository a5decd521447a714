// The probe finds a weakness that is planted in a made-up game. The games' own tests plant them in real maps.
import { expect, test } from 'vitest';
import { strategyOf } from '../../src/bots/strategies.ts';
import { hashOf } from '../../src/engine/hash.ts';
import { createRandom, deriveSeed, nextFloat } from '../../src/engine/random.ts';
import { botOf, seedOf } from '../../src/lab/plan.ts';
import { mostMatchesToProbe, planOfExploit, runProbe, strategiesFor } from '../../src/lab/probe/probe.ts';
import { exploitSentence } from '../../src/lab/probe/words.ts';
import { SEED } from '../support/seed.ts';

const game = {
  clock: 'turns',
  sides: ({ players }) => Array.from({ length: players }, (_, seat) => ({ name: `Side ${seat + 1}`, seats: [seat] })),
  surveying: { layers: [], ground: () => ({ width: 20, depth: 10 }) },
};
const camper = {
  think: (_, { post }) => [post],
  posts: () => [
    { x: 1, z: 2 },
    { x: -7.5, z: 3 },
  ],
};
const playable = { game, bots: { probes: { rusher: { think: () => ['rush'] }, camper } } };

/** A side wins in proportion to its strength. A cheap strategy's is 0.2 unless the map says otherwise, and normal's is 1. */
function resultOf(plan, index) {
  const { strengthOf, drawer } = plan.config.map;
  const bots = game.sides(plan.config).map((_, side) => botOf(plan, side, index));
  const random = createRandom(deriveSeed(seedOf(plan, index), Number.parseInt(hashOf(bots).slice(0, 7), 16)));
  const scores = bots.map(
    (bot, side) => Math.log(nextFloat(random)) / (strengthOf?.(bot, side) ?? (bot === 'normal' ? 1 : 0.2)),
  );
  const isStalemate = bots.includes(drawer) && nextFloat(random) < 0.7;
  return { winners: isStalemate ? [] : [scores.indexOf(Math.max(...scores))], isStalemate, scores };
}

const pool = { size: 2, play: async ({ plan, first }) => ({ matches: [resultOf(plan, first)] }) };

async function probed(players, map, seed = SEED) {
  const plan = { config: { players, map }, levels: ['normal'], seed, matches: 40 };
  const strategies = strategiesFor(playable, plan.config);
  const found = await runProbe(game, plan, strategies, pool);
  expect(found.played).toBe(found.strategies.reduce((sum, { matches }) => sum + matches, 0));
  expect(found.played).toBeLessThanOrEqual(mostMatchesToProbe(game, plan, strategies));
  return { ...found, plan, texts: found.exploits.map((each) => exploitSentence(game, plan.config, each)) };
}

test.for([1, 2, 4])(
  'with %i sides it finds the one camping spot that wins, and a match that shows it',
  async (players) => {
    const { ok, exploits, texts, plan } = await probed(players, {
      strengthOf: (bot) => (bot === 'camper@-7.5:3' ? 15 : undefined),
    });
    expect([ok, exploits[0]]).toMatchObject([false, { bot: 'camper@-7.5:3', kind: 'wins', place: { x: -7.5, z: 3 } }]);
    expect(texts[0]).toMatch(/It holds x -7\.5, z 3\.$/);
    const [shown, index] = [planOfExploit(game, plan, exploits[0]), exploits[0].match - 1];
    expect(botOf(shown, resultOf(shown, index).winners[0], index)).toBe('camper@-7.5:3');
  },
);

test('it finds a side that wins between equal bots', async () => {
  const { texts } = await probed(2, { strengthOf: (bot, side) => (bot === 'normal' && side === 1 ? 60 : undefined) });
  expect(texts).toEqual([expect.stringMatching(/^Between equal bots, Side 2 wins/)]);
});

test('it finds that doing nothing draws', async () => {
  expect((await probed(2, { drawer: 'idle' })).exploits[0]).toMatchObject({ bot: 'idle', kind: 'draws' });
});

test('it finds a mixture whose parts are harmless alone', async () => {
  const strengthOf = (bot) =>
    bot.includes('rusher') && bot.includes('camper') ? 15 : /^(idle|random)$/.test(bot) ? 0.001 : undefined;
  expect((await probed(2, { strengthOf })).texts[0]).toMatch(/^The mixture .*rusher/);
});

test('it passes a sound map, even one on which every strategy is just as good as normal, in 95% of runs', async () => {
  expect((await probed(2, {})).ok).toBe(true);
  let alarms = 0;
  for (let run = 0; run < 200; run++) if (!(await probed(2, { strengthOf: () => 1 }, run)).ok) alarms++;
  expect(alarms).toBeLessThanOrEqual(10);
});

test('a mixture plays each part as often as it is named, and only a probe with posts takes one', () => {
  const mixture = strategyOf(playable, 'rusher+camper@3:-4+camper@3:-4+camper@3:-4');
  const moves = Array.from({ length: 400 }, (_, seed) => mixture.think({}, { seed })[0]);
  expect(moves.filter((move) => move === 'rush').length / 400).toBeCloseTo(0.25, 1);
  expect(moves).toContainEqual({ x: 3, z: -4 });
  for (const name of ['rusher@1:1', 'rusher+', 'camper@1', 'toString', 'idle+idle+idle+idle+idle'])
    expect(strategyOf(playable, name)).toBeUndefined();
});
