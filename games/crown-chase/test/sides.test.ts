import { expect, test } from 'vitest';
import { settingsIn } from '../../../src/engine/tuning.ts';
import { playMatch } from '../../../src/library/play.ts';
import { bots } from '../bots/bots.ts';
import { crownChase } from '../rules/game.ts';
import { position } from './position.ts';

test('one contestant can run faster and keep her makeup, and a prediction agrees', () => {
  const places = [0, 5, 10].map((z) => ({ x: 0, z }));
  const tuning = { 'side2.runMetresPerSecond': 8, 'side2.makeupDrainPerSecond': 0 };
  const { play, cast, view, config } = position(places, { tuning });
  const seen = view(1);
  play(1, Array(3).fill({ moveX: 1 }));
  expect(cast.map(({ vx, makeup }) => [vx, Math.round(makeup)])).toEqual([
    [4.8, 97],
    [8, 100],
    [4.8, 97],
  ]);
  for (let tick = 1; tick <= 60; tick++)
    crownChase.predict(seen.own, { ...crownChase.idle, moveX: 1 }, tick, seen, config);
  expect([seen.own.x, seen.own.makeup]).toEqual([cast[1].x, 100]);
});

test('a match in which both sides have their own value of every setting ignores the shared ones', () => {
  const own = settingsIn(crownChase.tuning).filter(([, { isPerSide }]) => isPerSide);
  const split = own.flatMap(([key, { initial, min }]) => [
    [key, min],
    [`side1.${key}`, initial],
    [`side2.${key}`, initial],
  ]);
  const [plain, apart] = [{}, Object.fromEntries(split)].map((tuning) =>
    playMatch({ game: crownChase, bots }, { tuning: { matchSeconds: 60, ...tuning }, players: 2, seed: 1 }),
  );
  expect(apart.hash).toBe(plain.hash);
});
