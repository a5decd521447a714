// The lab finds truths that are planted in Snow Wars.
import { expect, test } from 'vitest';
import { configure } from '../../../src/engine/settings.ts';
import { ablationPlansOf, runAblation } from '../../../src/lab/ablation.ts';
import { playBatch } from '../../../src/lab/batch.ts';
import { runProbe, strategiesFor } from '../../../src/lab/probe/probe.ts';
import { bots } from '../bots/bots.ts';
import { snowWars as game } from '../rules/game.ts';

const box = { game, bots };
const pool = { size: 1, play: (task) => playBatch(box, task, { clock: () => 0 }) };

function planOf(things, choices, matches) {
  const map = { format: 1, game: 'snow-wars', name: 'Yard', width: 26, depth: 20, ...things };
  const config = configure(game, { ...choices, tuning: { countdownSeconds: 0, ...choices.tuning } }, { map });
  return { game: game.id, mapName: 'Yard', config, levels: ['normal'], seed: 2, matches };
}

test.for([
  ['iceArmour', { iceArmourFactor: 0.25 }],
  ['infiniteHealth', { infiniteHealthSeconds: 3.5 }],
])('%s ranks first when it is made twice as strong', { timeout: 60_000 }, async ([id, changes]) => {
  const things = { isTwinned: true, bases: [{ x: -8, z: 0 }], presents: [{ x: -4, z: 0 }] };
  const quick = {
    timeLimitSeconds: 30,
    respawnSeconds: 0.5,
    snowballDamage: 40,
    presentRadiusMetres: 5,
    presentReturnSeconds: 5,
  };
  const tuning = { ...quick, 'side2.presentsGive': 'nothing', infiniteHealthSeconds: 1.75, ...changes };
  const question = { group: 'buffs', side: 0 };
  const plans = ablationPlansOf(game, planOf(things, { players: 2, tuning }, 10), question);
  const { ablation } = await runAblation(game, plans, question, pool);
  expect(ablation[0]).toMatchObject({ id, verdict: 'helps' });
});

/** Armour here is strong, and lasts only while its wearer stays by a present. */
async function probed(presents) {
  const armour = { presentsGive: 'iceArmour', iceArmourFactor: 0.1, shortestBuffSeconds: 1.5, longestBuffSeconds: 1.5 };
  const quick = { timeLimitSeconds: 40, soloWinningScore: 1, snowballDamage: 34, throwCostHealth: 0 };
  const tuning = { ...armour, ...quick, presentReturnSeconds: 1 };
  const plan = planOf({ presents }, { mode: 'free-for-all', players: 2, tuning }, 20);
  const strategies = strategiesFor(box, plan.config).filter((name) => /^(camper|idle)/.test(name));
  return (await runProbe(game, plan, strategies, pool)).exploits;
}

test('the probe finds a camping spot and says where, and passes the yard without it', { timeout: 60_000 }, async () => {
  const place = expect.objectContaining({ text: 'x 10, z -7' });
  expect(await probed([{ x: 10, z: -7 }])).toContainEqual(
    expect.objectContaining({ bot: 'camper@10:-7', kind: 'wins', place }),
  );
  expect(await probed([])).toEqual([]);
});
