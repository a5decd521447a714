import { expect, test } from 'vitest';
import { BOT_LEVELS } from '../../../src/engine/bot.ts';
import { playMatch } from '../../../src/library/play.ts';
import { bots } from '../bots/bots.ts';
import { zombieAttack as game } from '../rules/game.ts';
import { adviceOn, makeHorde } from '../rules/hordes.ts';
import { TOWNS } from '../rules/town.ts';
import { startRun } from './position.ts';

/** The days of a run in which nobody is bitten. */
function daysIn(map) {
  const run = startRun(1, {}, 1, map);
  return Array.from({ length: 10 }, () => {
    const { day } = run.state;
    run.train(0, { evasion: 1000 });
    run.dusk();
    return day;
  });
}

test('on the pier, the winner of every duel stays in front', () => {
  expect(new Set(daysIn('long-pier').map(({ horde }) => horde.rules.winner))).toEqual(new Set(['stays']));
});

test('on the pier, the advice against the swarm is not to arm everyone', () => {
  const { tuning } = startRun().config;
  const [street, pier] = ['high-street', 'long-pier'].map((map) =>
    adviceOn(makeHorde('swarm', 1, 1, tuning, TOWNS[map])),
  );
  expect([street, pier]).toEqual([expect.stringContaining('everyone'), expect.stringContaining('in front')]);
});

test('snowed in, a line starts full, meets fewer zombies, and is offered people only every fourth day', () => {
  const [snowed, plain] = ['frost-hollow', 'high-street'].map(
    (map) => startRun(1, { 'hordes.shamblers.count': 8 }, 1, map).state,
  );
  expect(snowed.camps[0].people).toHaveLength(6);
  expect(snowed.day.horde.zombies.length).toBeLessThan(plain.day.horde.zombies.length);
  expect(daysIn('frost-hollow').flatMap(({ night, offers }) => (offers.people.length ? night : []))).toEqual([4, 8]);
});

test('a town offers only its own weapons', () => {
  const offered = daysIn('powder-gulch').flatMap(({ offers }) => offers.weapons.map(({ kind }) => kind));
  expect(new Set(offered)).toEqual(new Set(TOWNS['powder-gulch'].weapons));
});

test.each(Object.keys(TOWNS))('every level, a probe and the timer can play %s', (map) => {
  const seats = [...BOT_LEVELS, 'nimblest', 'idle'];
  expect(playMatch({ game, bots }, { map, players: 5, seats, seed: 1 }).outcome.metrics.nightsSurvived).toBeGreaterThan(
    10,
  );
});

test('a run that was saved with the smaller die goes on with the numbers of the larger one', () => {
  const run = startRun();
  const { day, camps } = structuredClone(run.state);
  run.train(0, { evasion: 15 });
  const old = (horde) => ({ ...horde, zombies: horde.zombies.map((each) => ({ ...each, maxAttack: 21 })) });
  run.state.day = { ...day, horde: old(day.horde), candidates: day.candidates.map(old) };
  const migrated = game.migrate(run.state, 1, run.config);
  const attacksIn = ({ horde, candidates }) => [horde, ...candidates].map(({ zombies }) => zombies[0].maxAttack);
  expect([migrated.camps, attacksIn(migrated.day)]).toEqual([camps, attacksIn(day)]);
});
