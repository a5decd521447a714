// Ablations, and settings for one side, find a truth that is planted in a made-up game.
import { expect, test } from 'vitest';
import * as z from 'zod';
import { readRules, readSetting } from '../../src/engine/files/rules.ts';
import { createRandom, deriveSeed, nextFloat } from '../../src/engine/random.ts';
import { configure } from '../../src/engine/settings.ts';
import { amount, perSide, tuningFor } from '../../src/engine/tuning.ts';
import { ablationPlansOf, readAblation, runAblation } from '../../src/lab/ablation.ts';
import { ablationSentence } from '../../src/lab/answers.ts';
import { ruleFileOf } from '../../src/lab/comparison.ts';
import { seedOf } from '../../src/lab/plan.ts';
import { SEED } from '../support/seed.ts';

const BUFFS = ['boots', 'cloak', 'sword', 'wings'];
const byBuff = (make) => Object.fromEntries(BUFFS.map((buff) => [buff, make(buff)]));
const membersWith = (has) => byBuff((buff) => ({ name: buff, changes: { [`has.${buff}`]: has } }));

const game = {
  id: 'duel',
  players: { min: 2, max: 2 },
  modes: [{ id: 'one', maps: ['ring'], defaultPlayers: 2 }],
  maps: { ring: {} },
  mapSchema: z.object({}),
  tuning: {
    power: byBuff(() => amount(0.4, [-2, 2], 'What it adds.')),
    has: perSide(byBuff(() => ({ initial: true, about: 'Whether a side has it.' }))),
  },
  groups: {
    buffs: { method: 'take', measure: 'wins', members: membersWith(false) },
    gifts: {
      ...{ method: 'give', measure: 'score', members: membersWith(true) },
      baseline: Object.fromEntries(BUFFS.map((buff) => [`has.${buff}`, false])),
    },
  },
  sides: () => ['Red', 'Blue'].map((name, seat) => ({ name, seats: [seat] })),
};

/** Any change to what a side has also changes the dice, as it does in a real game. */
function resultOf(plan, index) {
  const held = [0, 1].map((side) => BUFFS.filter((buff) => tuningFor(plan.config.tuning, side).has[buff]));
  const random = createRandom(
    held.flat().reduce((seed, buff) => deriveSeed(seed, BUFFS.indexOf(buff)), seedOf(plan, index)),
  );
  const scores = held.map((buffs) =>
    buffs.reduce((sum, buff) => sum + plan.config.tuning.power[buff], 2 * nextFloat(random)),
  );
  return { winners: [Number(scores[1] > scores[0])], isStalemate: false, metrics: {}, scores, hash: `${scores}` };
}

const pool = {
  size: 1,
  play: async ({ plan, first, count }) => ({
    matches: Array.from({ length: count }, (_, at) => resultOf(plan, first + at)),
    cpuSeconds: 0,
  }),
};

const planOf = (tuning, seed = SEED, matches = 400) => ({
  ...{ game: 'duel', mapName: 'ring', config: configure(game, { tuning }), levels: ['normal'] },
  ...{ seed, matches },
});

function ablated(plan, group, side = 0) {
  const question = readAblation(game, plan, group, side);
  return runAblation(game, ablationPlansOf(game, plan, question), question, pool);
}

test.for([
  ['buffs', 0],
  ['buffs', 1],
  ['gifts', 0],
])('a buff made twice as strong ranks first among the %s of side %i, and a harmful one last', async ([group, side]) => {
  const found = await ablated(planOf({ 'power.sword': 0.8, 'power.boots': -0.6 }), group, side);
  expect([found.ablation[0], found.ablation[3]]).toMatchObject([
    { id: 'sword', verdict: 'helps' },
    { id: 'boots', verdict: 'hurts' },
  ]);
  expect(ablationSentence(found)).toMatch(/^Worth having: sword.* Better off without: boots\.$/);
});

test('the worth of a buff is what it adds to the score', async () => {
  const { ablation } = await ablated(planOf({ 'power.sword': 0.8 }, SEED, 4000), 'gifts');
  expect(ablation.map(({ worth }) => Math.round(worth * 5) / 5)).toEqual([0.8, 0.4, 0.4, 0.4]);
});

test.for(['buffs', 'gifts'])(
  'with %s that do nothing, an ablation claims a worth in at most one run in twenty',
  async (group) => {
    const useless = Object.fromEntries(BUFFS.map((buff) => [`power.${buff}`, 0]));
    let claims = 0;
    for (let run = 0; run < 400; run++) {
      const { ablation } = await ablated(planOf(useless, deriveSeed(1, run), 30), group);
      if (ablation.some(({ verdict }) => verdict !== 'inconclusive')) claims++;
    }
    expect(claims).toBeLessThanOrEqual(20);
  },
);

test('a group or a side that is not there is refused', () => {
  expect(() => ablated(planOf({}), 'units')).toThrow('There is no group "units"');
  expect(() => ablated(planOf({}), 'buffs', 2)).toThrow('no side 3');
});

test('a setting for one side leaves the other alone, and outlasts a rule file', () => {
  const set = readSetting('side2.has.sword=false', '--set', game);
  const { tuning } = planOf(set).config;
  expect([0, 1, 2].map((side) => tuningFor(tuning, side).has.sword)).toEqual([true, false, true]);
  const file = ruleFileOf(game, planOf(set), {});
  expect(file.tuning).toEqual({ side2: { has: { sword: false } } });
  expect(readRules(new TextEncoder().encode(JSON.stringify(file)), 'rules.json', game)).toMatchObject(set);
});

test('a setting that all sides must share is refused for one', () => {
  expect(() => readSetting('side1.power.sword=1', '--set', game)).toThrow('power.sword is the same for all sides');
});
