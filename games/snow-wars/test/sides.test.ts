import { expect, test } from 'vitest';
import { configure } from '../../../src/engine/settings.ts';
import { settingsIn } from '../../../src/engine/tuning.ts';
import { playMatch } from '../../../src/library/play.ts';
import { bots } from '../bots/bots.ts';
import { snowWars } from '../rules/game.ts';
import { buffs, duel, EAST, PRESENT, position } from './position.ts';

test('one team can walk faster than the other, and a prediction agrees', () => {
  const places = [0, 5].map((z) => ({ x: 0, z }));
  const { play, men, view, config } = position(places, { tuning: { 'side2.walkMetresPerSecond': 10 } });
  const seen = view(1);
  play(1, [{ moveX: 1 }, { moveX: 1 }]);
  expect(men.map(({ vx }) => vx)).toEqual([5, 10]);
  for (let tick = 1; tick <= 60; tick++) snowWars.predict(seen.own, { ...snowWars.idle, moveX: 1 }, tick, seen, config);
  expect(seen.own.x).toBe(men[1].x);
});

test('damage is set by the thrower’s side, and armour by the victim’s', () => {
  const tuning = { 'side1.snowballDamage': 40, 'side1.iceArmourFactor': 0, 'side2.iceArmourFactor': 0.25 };
  const { play, men } = duel({}, { buffs: buffs('iceArmour') }, { tuning });
  play(0.5, [{ throw: true }, { throw: true, yaw: -EAST }]);
  expect(men.map(({ health }) => health)).toEqual([100 - 2 - 15, 100 - 2 - 10]);
});

test.each([
  ['nothing', []],
  ['speedBoost', ['speedBoost']],
])('a side whose presents give %s gets just that, and no other draw changes', (gift, kinds) => {
  const [usual, changed] = [{}, { 'side1.presentsGive': gift }].map((tuning) => duel(PRESENT, {}, { tuning }));
  for (const { play } of [usual, changed]) play(0.1);
  expect(changed.men[0].buffs.map(({ kind }) => kind)).toEqual(kinds);
  expect(changed.state.random).toEqual(usual.state.random);
});

test('a match in which both sides have their own value of every setting ignores the shared ones', () => {
  const own = settingsIn(snowWars.tuning).filter(([, { isPerSide }]) => isPerSide);
  const usual = { timeLimitSeconds: 45, presentRadiusMetres: 5, presentReturnSeconds: 2, teamWinningScore: 99 };
  const split = own.flatMap(([key, { initial, min }]) => [
    [key, min ?? 'nothing'],
    [`side1.${key}`, initial],
    [`side2.${key}`, initial],
  ]);
  const [plain, apart] = [usual, { ...usual, ...Object.fromEntries(split) }].map((tuning) =>
    playMatch({ game: snowWars, bots }, { tuning, players: 12, seed: 1 }),
  );
  expect(plain.outcome.metrics.kills).toBeGreaterThan(1);
  expect(apart.hash).toBe(plain.hash);
});

test('a match that was saved with eight presents in Pine Hollow goes on with those that it has now', () => {
  const config = configure(snowWars, { mode: 'free-for-all' });
  const saved = { ...snowWars.setup(config, 1), presentsAwayUntil: [1, 2, 3, 4, 5, 6, 7, 8] };
  expect(snowWars.migrate(saved, 1, config).presentsAwayUntil).toEqual([1, 2, 3, 4, 5]);
});
