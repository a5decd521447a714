import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { placeOf } from '../rules/flight.ts';
import { BLOCK, buffs, duel, position } from './position.ts';

const THROW = { 0: { throw: true } };
const SUPER = { 0: { throwSuper: true } };
const healthOf = ({ men }) => men.map(({ health }) => health);

describe('a snowball', () => {
  test('costs 2 and deals 15, and both snowmen know of the hit', () => {
    const match = duel();
    match.play(0.4, THROW);
    expect(healthOf(match)).toEqual([98, 85]);
    expect(match.view(0).own.lastHit.victim).toBe(1);
    expect(match.view(1).own.lastHurt.yaw).toBeCloseTo(-Math.PI / 2);
  });

  test('leaves at 20 m/s and falls in an arc', () => {
    const match = duel({}, { x: 30 });
    match.play(0, { 0: { throw: true, pitch: 0.5 } });
    const [ball] = match.view(1).scene.balls;
    expect(Math.hypot(ball.vx, ball.vy, ball.vz)).toBeCloseTo(20);
    const [early, top, late] = [6, 64, 120].map((tick) => placeOf(ball, tick, match.config.tuning).y);
    expect(top).toBeGreaterThan(Math.max(early, late) + 3);
    match.play(2.4);
    expect(match.view(1).scene.balls[0].end.victim).toBeUndefined();
    expect(match.men[1].health).toBe(100);
  });

  test('can be thrown once every 0.5 s, however fast he clicks', () => {
    const match = duel({}, { z: 9 });
    match.play(3, THROW, { held: true });
    expect(match.state.ballsThrown).toBe(6);
  });

  test.each([
    [3, 1],
    [2.9, 2.9],
    [2, 2],
  ])('never takes the last point: from %f health he is left %f', (health, left) => {
    const match = duel({ health });
    match.play(0, THROW);
    expect(match.men[0].health).toBe(left);
  });

  test('cannot be thrown during the countdown', () => {
    const match = duel({}, {}, { tuning: { countdownSeconds: 3 } });
    match.play(3, { 0: { throw: true, moveX: 1 } }, { held: true });
    expect([match.state.ballsThrown, match.men[0].x]).toEqual([0, 0]);
  });

  const speed = fc.integer({ min: 20, max: 1000 });
  const metres = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((whole) => whole / 100);

  test('never passes through a wall, at any speed', () => {
    fc.assert(
      fc.property(speed, metres(1.46, 6), (snowballMetresPerSecond, back) => {
        const places = [-back, 1.46].map((x) => ({ x: BLOCK.x + x, z: BLOCK.z }));
        const match = position(places, { tuning: { snowballMetresPerSecond } });
        match.play(0.5, THROW);
        expect([match.men[1].health, match.state.live]).toEqual([100, []]);
      }),
      { numRuns: 60 },
    );
  });

  test('never passes through a snowman, at any speed, even one who is sprinting at it', () => {
    fc.assert(
      fc.property(speed, metres(2, 8), metres(-0.7, 0.7), fc.boolean(), (snowballMetresPerSecond, x, z, sprint) => {
        const places = [
          { x: 0, z: 0 },
          { x, z, vx: sprint ? -10 : 0 },
          { x: x + 1.2, z },
        ];
        const match = position(places, { tuning: { snowballMetresPerSecond, regrowthMetresPerHealth: 100 } });
        match.play(0.5, { ...THROW, 1: { sprint, moveX: sprint ? -1 : 0 } });
        expect(healthOf(match).map(Math.round)).toEqual([98, 85, 100]);
      }),
      { numRuns: 60 },
    );
  });

  test.each([
    ['with 300 ms of lag it hits where he was', 18, 0.1, 85],
    ['with none it misses a snowman who has gone', 0, 0.1, 100],
    ['a claim of more than 300 ms gains nothing', 60, 0.2, 100],
  ])('is judged by what its thrower saw, for its whole flight: %s', (_, lag, secondsGone, health) => {
    const match = duel();
    match.play(0.5);
    match.men[1].z = 9;
    match.play(secondsGone);
    match.play(0.5, { 0: { throw: true, lag } });
    expect(match.men[1].health).toBe(health);
  });
});

describe('a super snowball', () => {
  const armed = { buffs: buffs('superSnowball') };

  test('needs its buff', () => {
    const match = duel();
    match.play(0.5, SUPER);
    expect(healthOf(match)).toEqual([100, 100]);
  });

  test('costs 17, deals 60, and bursts into 25 small ones', () => {
    const match = duel(armed);
    match.play(0.2, SUPER);
    expect(healthOf(match)).toEqual([83, 40]);
    expect(match.state.live.map(({ ball }) => ball.kind)).toEqual(Array(25).fill('shard'));
  });

  test('deals 5 with each small one, to whoever is near', () => {
    const match = position([
      { x: -4, z: 0, ...armed },
      { x: 4, z: 0 },
      { x: 3, z: 1.3 },
    ]);
    match.play(3, SUPER);
    const lost = 100 - match.men[2].health;
    expect([lost > 0, lost % 5]).toEqual([true, 0]);
  });

  test('can kill its thrower, which costs him a point', () => {
    const match = position([{ x: BLOCK.x - 1.6, z: BLOCK.z, health: 30, ...armed }]);
    match.play(1, SUPER);
    expect(match.state.deaths).toMatchObject([{ victim: 0, killer: 0, cause: 'shard' }]);
    expect(match.scores()).toEqual([-1]);
  });
});
