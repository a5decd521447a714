import { describe, expect, test } from 'vitest';
import { BUFF_KINDS } from '../rules/buffs.ts';
import { BASE, buffs, duel, ICE_Z, PRESENT, position, STONE_Z, WATER } from './position.ts';

const WALK = { 0: { moveX: 1 } };
const SPRINT = { 0: { moveX: 1, sprint: true } };
const alone = (snowman = {}, options = {}) => position([{ x: -58, z: 5, ...snowman }], options);

function snowmanAfter(seconds, input, snowman) {
  const match = alone(snowman);
  match.play(seconds, input);
  return match.men[0];
}

describe('moving', () => {
  test('is 5 m/s at a walk and 10 at a sprint, and no faster on a diagonal', () => {
    const { vx, vz } = snowmanAfter(1, { 0: { moveX: 1, moveZ: 1 } });
    expect([snowmanAfter(1, WALK).vx, snowmanAfter(1, SPRINT).vx, Math.hypot(vx, vz)]).toEqual([
      5,
      10,
      expect.closeTo(5),
    ]);
  });

  test('includes a jump that clears a snow wall, and only from the ground', () => {
    const match = alone();
    const heights = Array.from({ length: 120 }, () => match.play(0, { 0: { jump: true } }) ?? match.men[0].y);
    expect(Math.max(...heights)).toBeGreaterThan(1.15);
    expect(Math.max(...heights)).toBeLessThan(1.5);
  });

  test('is slippery on ice', () => {
    expect(snowmanAfter(0.3, {}, { z: ICE_Z, vx: 5 }).vx).toBeGreaterThan(1);
    expect(snowmanAfter(0.3, {}, { vx: 5 }).vx).toBe(0);
  });
});

describe('stamina', () => {
  test('drains 10 a second in a sprint, and returns 5 at rest or at a walk', () => {
    expect(snowmanAfter(2, SPRINT).stamina).toBeCloseTo(80);
    expect(snowmanAfter(2, WALK, { stamina: 50 }).stamina).toBeCloseTo(60);
    expect(snowmanAfter(2, { 0: { sprint: true } }, { stamina: 50 }).stamina).toBeCloseTo(60);
  });

  test('at 0 leaves him burnt out until it is full again', () => {
    const match = alone({ stamina: 5 });
    match.play(20, SPRINT);
    expect(match.men[0]).toMatchObject({ isBurntOut: true, vx: 5 });
    match.play(1, SPRINT);
    expect(match.men[0]).toMatchObject({ isBurntOut: false, vx: 10 });
  });
});

describe('regrowth', () => {
  const gain = (input, snowman = {}) => snowmanAfter(4, input, { health: 10, ...snowman }).health - 10;

  test('is 1 for every 5 m on snow, so a sprint heals twice as fast', () => {
    expect([gain(WALK, { vx: 5 }), gain(SPRINT, { vx: 10 }), gain({})]).toEqual([
      expect.closeTo(4),
      expect.closeTo(8),
      0,
    ]);
  });

  test('is nothing on ice or stone, and stops at 100', () => {
    expect([gain(WALK, { z: ICE_Z }), gain(WALK, { z: STONE_Z }), snowmanAfter(4, WALK).health]).toEqual([0, 0, 100]);
  });

  test('is five times as much with a health boost, and more with speed as well than with either', () => {
    const [boost, speed, both] = [['healthBoost'], ['speedBoost'], ['healthBoost', 'speedBoost']].map((kinds) =>
      gain(WALK, { buffs: buffs(...kinds) }),
    );
    expect(boost / gain(WALK)).toBeCloseTo(5);
    expect(both / speed).toBeCloseTo(5);
    expect(both / boost).toBeCloseTo(1.5, 1);
  });
});

describe('his own spawn point', () => {
  function arrive(match, at = BASE) {
    Object.assign(match.men[0], { x: 0, z: 0, health: 20 });
    match.play(0);
    Object.assign(match.men[0], at);
    match.play(0);
    return match.men[0].health;
  }

  test("restores all health as he arrives, and the enemy's does not", () => {
    expect([arrive(alone()), arrive(alone(), { x: 50, z: -10 })]).toEqual([100, 20]);
  });

  test('does so at most once in 15 s', () => {
    const match = alone();
    arrive(match);
    match.play(14.8);
    expect(arrive(match)).toBe(20);
    match.play(0.3);
    expect(match.men[0].health).toBe(100);
  });

  test('gives a camper nothing', () => {
    const match = alone();
    arrive(match);
    match.men[0].health = 20;
    match.play(60);
    expect(match.men[0].health).toBe(20);
  });

  test('counts a retreat when it brings him back from low health', () => {
    const match = alone();
    arrive(match);
    expect(match.state.tallies[0].retreats).toBe(1);
  });
});

describe('a present', () => {
  test('gives one of seven buffs for 20 to 29 s, or infinite health for 12', () => {
    const kinds = new Set();
    for (let seed = 0; seed < 60; seed++) {
      const match = alone(PRESENT, { seed });
      match.play(0);
      const [{ kind, givenAt, until }] = match.men[0].buffs;
      const seconds = (until - givenAt) / 60;
      expect(kind === 'infiniteHealth' ? seconds === 12 : seconds >= 20 && seconds <= 29).toBe(true);
      kinds.add(kind);
    }
    expect([...kinds].sort()).toEqual(BUFF_KINDS.toSorted());
    expect(kinds.size).toBe(7);
  });

  test('goes to the nearer of two, and comes back after 10 s', () => {
    const match = duel({ ...PRESENT, x: -0.9 }, { ...PRESENT, x: 0.4 });
    const taken = () => match.state.tallies.map(({ buffsTaken }) => buffsTaken);
    match.play(10);
    expect(taken()).toEqual([0, 1]);
    match.play(0.1);
    expect(taken()).toEqual([0, 2]);
  });

  test('that repeats a buff only renews its timer, and the order stays', () => {
    const held = BUFF_KINDS.map((kind) => ({ kind, givenAt: 0, until: 30 }));
    const match = alone({ ...PRESENT, buffs: held });
    match.play(0);
    expect(match.men[0].buffs.map(({ kind }) => kind)).toEqual(BUFF_KINDS);
    match.play(1);
    expect(match.men[0].buffs).toHaveLength(1);
  });
});

describe('the buff of', () => {
  const exchange = (thrower, target) => {
    const match = duel({ buffs: buffs(...thrower) }, { buffs: buffs(...target) });
    match.play(0.5, { 0: { throw: true } });
    return match.men.map(({ health }) => health);
  };

  test('infinite health stops all damage, and makes throws free', () => {
    expect(exchange(['infiniteHealth'], ['infiniteHealth'])).toEqual([100, 100]);
    expect(snowmanAfter(4, {}, { ...WATER, x: WATER.x - 1, buffs: buffs('infiniteHealth') }).health).toBe(100);
  });

  test('infinite ammo makes throws free, and nothing more', () => {
    expect(exchange(['infiniteAmmo'], ['infiniteAmmo'])).toEqual([100, 85]);
    const armed = { health: 1, buffs: buffs('infiniteAmmo', 'superSnowball') };
    expect(snowmanAfter(0, { 0: { throwSuper: true } }, armed)).toMatchObject({
      health: 1,
      lastThrow: { kind: 'super' },
    });
  });

  test('ice armour halves snowballs, but not water', () => {
    expect(exchange([], ['iceArmour'])).toEqual([98, 92.5]);
    const inWater = { ...WATER, x: WATER.x - 1, y: -0.55, buffs: buffs('iceArmour') };
    expect(snowmanAfter(1, {}, inWater).health).toBeCloseTo(60);
  });

  test('speed makes walking and sprinting 50% faster', () => {
    const fast = { buffs: buffs('speedBoost') };
    expect([snowmanAfter(1, WALK, fast).vx, snowmanAfter(1, SPRINT, fast).vx]).toEqual([7.5, 15]);
  });

  test('infinite stamina makes sprinting free, and leaves none when it ends', () => {
    const match = alone({ stamina: 0, isBurntOut: true, buffs: [{ kind: 'infiniteStamina', givenAt: 0, until: 300 }] });
    match.play(5, SPRINT);
    expect(match.men[0]).toMatchObject({ stamina: 100, vx: 10 });
    match.play(0, SPRINT);
    expect(match.men[0]).toMatchObject({ stamina: expect.closeTo(0, 0), isBurntOut: true, buffs: [] });
  });
});
