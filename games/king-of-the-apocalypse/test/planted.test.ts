// The lab finds truths that are planted in King of the Apocalypse.
import { expect, test } from 'vitest';
import { configure } from '../../../src/engine/settings.ts';
import { ablationPlansOf, runAblation } from '../../../src/lab/ablation.ts';
import { playBatch } from '../../../src/lab/batch.ts';
import { runProbe, strategiesFor } from '../../../src/lab/probe/probe.ts';
import { bots } from '../bots/bots.ts';
import { kingOfTheApocalypse as game } from '../rules/game.ts';
import { mapOf } from './position.ts';

const box = { game, bots };
const pool = { size: 1, play: (task) => playBatch(box, task, { clock: () => 0 }) };

const OPEN = ['.aa...t...t..ee', 'Aa.....r.....eE', '.aa..........ee', '...............', '...............'];
const PASS = ['.aa..t###t...ee', 'Aa....rrr....eE', '.aa...###....ee'];

/** Few units and few turns keep the matches quick. */
function planOf(rows, leftOut, changes, matches) {
  const tuning = { ...Object.fromEntries(leftOut.map((type) => [`${type}.isLeftOut`, true])), ...changes };
  const config = configure(game, { tuning }, { map: mapOf(rows) });
  return { game: game.id, mapName: 'Test', config, levels: ['normal'], seed: 1, matches };
}

test('a robot that is made much stronger is the unit that is worth most', async () => {
  const robot = { 'side1.robot.points': 5, 'side1.robot.combatBonus': 2, 'side1.robot.awayTurns': 0 };
  const question = { group: 'units', side: 0 };
  const plans = ablationPlansOf(game, planOf(OPEN, [], { ...robot, turnsEach: 5 }, 10), question);
  expect((await runAblation(game, plans, question, pool)).ablation[0]).toMatchObject({ id: 'robot' });
});

/** What breaks a board that `map check` passes, and where. */
async function probed(plan) {
  expect(game.mapFaults(plan.config.map, plan.config.tuning)).toEqual([]);
  const { exploits } = await runProbe(
    game,
    plan,
    strategiesFor(box, plan.config)
      .filter((name) => /^(camper|idle)/.test(name))
      .slice(0, 3),
    pool,
  );
  return exploits.map(({ bot, kind, place }) => `${bot.split('@')[0]} ${kind} at ${place.text}`);
}

test('the probe catches a board with a pass that can be held, and says where', async () => {
  const plan = planOf(PASS, ['wizard', 'robot', 'zombie'], { turnsEach: 25, 'dragon.awayTurns': 0 }, 12);
  expect(await probed(plan)).toContain('camper draws at row 2, column 8');
});

test('the probe passes a sound board', async () => {
  expect(await probed({ ...planOf(OPEN, [], {}, 12), config: configure(game) })).toEqual([]);
});
