import { describe, expect, test } from 'vitest';
import { configure } from '../../../src/engine/settings.ts';
import { flatDistance } from '../../../src/engine/vector.ts';
import { shelter } from '../rules/game.ts';
import { zombieSpeed } from '../rules/zombies/steering.ts';
import { doing, HOUSE, NEAR_FUEL, position, stepsOf } from './position.ts';

const classic = (trades, options) => position('classic', trades, options);
const OUTDOORS = { x: 0, z: 16 };

describe('the player', () => {
  test('has five rounds of 3 damage, and a zombie has 5 health', () => {
    const run = classic();
    run.put(run.me, OUTDOORS);
    const [front, back] = [4, 8].map((x) => run.dummy({ x, z: 16 }));
    run.press({ shoot: true });
    expect([run.me.rounds, front.health, back.health]).toEqual([4, 2, 5]);
    run.play(5, [{ shoot: true }]);
    expect([run.me.rounds, run.happenings('shot').length, run.state.zombies, run.state.players[0].kills]).toEqual([
      0,
      5,
      [],
      2,
    ]);
  });

  test('reloads only at the shelter, and slowly when its shield is down', () => {
    const run = classic();
    run.put(run.me, { ...OUTDOORS, rounds: 0 });
    run.play(5);
    expect(run.me.rounds).toBe(0);
    run.put(run.me, { x: 0, z: 2 });
    const powered = run.until(() => run.me.rounds === 5);
    [run.me.rounds, run.home.shield] = [0, 0];
    expect(run.until(() => run.me.rounds === 5)).toBeCloseTo(powered * run.tuning.gun.unpoweredFactor);
  });

  test('cannot shoot through a house', () => {
    const run = classic();
    run.put(run.me, { x: -5, z: HOUSE.z });
    const zombie = run.dummy({ x: 5, z: HOUSE.z });
    run.press({ shoot: true });
    expect([run.me.rounds, zombie.health]).toEqual([4, 5]);
  });

  test('hits a zombie where he saw it, though it has moved on', () => {
    const healthAfter = (lag) => {
      const run = classic();
      run.put(run.me, OUTDOORS);
      const zombie = run.dummy({ x: 6, z: 16 });
      run.play(1);
      zombie.z += 2;
      run.play(0.1);
      run.press({ shoot: true, lag });
      return zombie.health;
    };
    expect([healthAfter(0), healthAfter(6)]).toEqual([5, 2]);
  });

  test('can fetch fuel himself, and drops it to shoot', () => {
    const run = classic();
    run.put(run.me, NEAR_FUEL);
    run.press({ use: true });
    run.press({ shoot: true });
    expect([run.me.load, run.state.loads]).toMatchObject([undefined, [{ supply: 'fuel' }]]);
    run.press({ use: true });
    run.put(run.me, run.world.town.sites[0].generator);
    run.play(0.1);
    expect(run.home.shield).toBe(38);
  });
});

describe('the shield', () => {
  test('starts at 30 of 50 and loses 0.4 a second', () => {
    const run = classic([], { tuning: { 'shield.drainPerSecond': 0.4 } });
    run.play(10);
    expect([run.home.shield, run.tuning.shield.max]).toEqual([expect.closeTo(26), 50]);
  });

  test('is drained by a shot through it, either way, and by no other', () => {
    const run = classic();
    for (const [spot, shield] of [
      [{ x: 0, z: 1 }, 29],
      [{ x: -10, z: 1 }, 28],
      [{ x: 10, z: 1 }, 28],
    ]) {
      run.put(run.me, spot);
      run.press({ shoot: true });
      run.play(0.5);
      expect(run.home.shield).toBe(shield);
    }
  });

  test('keeps zombies off while it is up, and only then', () => {
    const run = classic([], { tuning: { 'zombie.smellMetres': 30 } });
    run.put(run.me, { x: 6.5, z: 1 });
    run.zombie({ x: 8, z: 1 });
    run.play(5);
    expect(run.me.fate).toBe('alive');
    run.home.shield = 0;
    run.until(() => run.me.fate === 'eaten');
  });
});

describe('a scavenger', () => {
  test('plans a trip to the nearest station, and his can adds 8', () => {
    const run = classic(['scavenger']);
    const [scavenger] = run.friends;
    run.until(() => scavenger.plan);
    expect(scavenger.plan.goal).toBe('keepShieldUp');
    expect(stepsOf(scavenger)).toEqual(['goOut', 'takeFuel', 'goIn', 'bringFuel']);
    expect(scavenger.plan.steps[1]).toMatchObject(NEAR_FUEL);
    run.until(() => run.happenings('delivered').length);
    expect(run.home.shield).toBe(38);
  });

  test('rests while the shield is full', () => {
    const run = classic(['scavenger'], { tuning: { 'shield.start': 50 } });
    run.play(3);
    expect(run.friends[0].plan.goal).toBe('rest');
  });

  test('picks up a dropped can that is nearer than the station', () => {
    const run = classic(['scavenger']);
    run.state.loads.push({ id: 99, supply: 'fuel', x: 0, z: 10 });
    run.until(() => run.friends[0].load);
    expect(run.state.loads).toEqual([]);
  });

  test('drops his plan to run from a zombie', () => {
    const run = classic(['scavenger']);
    const [scavenger] = run.friends;
    run.until(() => doing(scavenger) === 'takeFuel' && scavenger.pace === 0 && scavenger.x > 15);
    run.zombie({ x: scavenger.x + 2.5, z: scavenger.z + 1 });
    run.until(() => scavenger.plan?.goal === 'stayAlive', 1);
    expect([scavenger.dropped, scavenger.shout]).toEqual(['betterGoal', 'chased']);
  });
});

describe('a defender', () => {
  test('walks only until he is near enough to shoot', () => {
    const run = classic(['defender'], { tuning: { 'gun.defenderMetres': 6 } });
    const [defender] = run.friends;
    run.put(defender, OUTDOORS);
    const zombie = run.dummy({ x: 11, z: 16 });
    run.until(() => zombie.health <= 0);
    expect(flatDistance(defender, zombie)).toBeGreaterThan(5);
    expect(flatDistance(defender, zombie)).toBeLessThan(6.1);
  });

  test('goes home to reload when he is out, and says so', () => {
    const run = classic(['defender']);
    const [defender] = run.friends;
    run.put(defender, { ...OUTDOORS, rounds: 1 });
    const zombie = run.dummy({ x: 6, z: 16 });
    run.until(() => defender.plan?.goal === 'reload');
    expect([zombie.health, defender.shout, stepsOf(defender)]).toEqual([2, 'empty', ['goIn', 'reload']]);
    run.until(() => defender.rounds === 5);
    expect(defender.side).toBe(0);
  });

  test('steps outside to shoot, rather than drain the shield', () => {
    const run = classic(['defender']);
    run.put(run.friends[0], { x: 0, z: 5 });
    const zombie = run.dummy({ x: 0, z: 16.5 });
    run.until(() => zombie.health <= 0);
    expect(run.home.shield).toBe(30);
  });

  test('follows a player who calls him', () => {
    const run = classic(['defender']);
    run.put(run.me, { x: -20, z: 20 });
    run.press({ call: true });
    run.until(() => flatDistance(run.friends[0], run.me) < 3.5);
    expect(run.friends[0].plan.goal).toBe('escort');
  });
});

describe('a zombie', () => {
  test('wanders with nobody to smell, and goes for brains when it can', () => {
    const run = classic();
    const zombie = run.zombie({ x: -20, z: -20 });
    run.play(1);
    expect([zombie.plan.goal, doing(zombie)]).toEqual(['move', 'wander']);
    run.put(run.me, { x: zombie.x - 6, z: zombie.z });
    run.play(1);
    expect([zombie.plan.goal, doing(zombie)]).toEqual(['brains', 'bite']);
  });

  test('drops its plan in mid-walk when its prey gets under the shield', () => {
    const run = classic();
    run.put(run.me, { x: 8, z: 1 });
    const zombie = run.zombie({ x: 16, z: 3 });
    run.until(() => doing(zombie) === 'bite');
    run.play(0.7, [{ moveX: -1 }]);
    expect([zombie.dropped, zombie.plan.goal]).toEqual(['preySheltered', 'move']);
  });

  test('breaks off a wander when it is shot, and goes for whoever shot it', () => {
    const run = classic();
    run.put(run.me, OUTDOORS);
    const zombie = run.zombie({ x: 13, z: 16 });
    run.play(0.1);
    expect(doing(zombie)).toBe('wander');
    run.press({ shoot: true });
    run.play(0.5);
    expect([zombie.dropped, zombie.plan.goal, zombie.prey]).toEqual(['shot', 'brains', 0]);
  });

  test('finds its way round a house', () => {
    const run = classic();
    run.put(run.me, { x: 0, z: HOUSE.z + 3 });
    run.zombie({ x: 0, z: HOUSE.z - 3 });
    expect(run.until(() => run.me.fate === 'eaten')).toBeLessThan(12);
  });

  test('speeds up along a curve of its own', () => {
    const run = classic();
    const pair = [run.zombie({ x: -20, z: -20 }), run.zombie({ x: 20, z: -20 })];
    const speedsAt = (seconds) => {
      run.state.tick = seconds * 30;
      return pair.map((zombie) => zombieSpeed(zombie, run.world));
    };
    const [first, later, last] = [0, 60, 300].map(speedsAt);
    expect(first[0]).toBe(first[1]);
    expect(later[0]).not.toBeCloseTo(later[1]);
    for (const at of [0, 1]) expect(first[at] < later[at] && later[at] < last[at]).toBe(true);
  });

  test('keeps apart from the others', () => {
    const run = classic();
    const heap = Array.from({ length: 8 }, () => run.dummy({ x: -20, z: -20 }));
    run.play(3);
    const gaps = heap.flatMap((one, at) => heap.slice(0, at).map((other) => flatDistance(one, other)));
    expect(Math.min(...gaps)).toBeGreaterThan(0.7);
  });

  test('comes in growing waves, up to the most that may be alive', () => {
    const waves = { firstSeconds: 1, everySeconds: 1, size: 2, growth: 3 };
    const run = classic([], {
      tuning: { classicWaves: waves, 'classicWaves.firstSeconds': 1, 'horde.start': 1, 'horde.max': 20 },
    });
    const counts = Array.from({ length: 4 }, () => {
      run.play(1);
      return run.state.zombies.length;
    });
    expect(counts).toEqual([3, 8, 16, 20]);
  });

  test('is joined by whoever it eats', () => {
    const run = classic();
    run.put(run.me, OUTDOORS);
    run.zombie({ x: 2, z: 16 });
    run.until(() => run.me.fate === 'eaten');
    expect(run.state.zombies.map(({ was }) => was?.name)).toEqual([undefined, run.me.name]);
  });
});

test('the score is the time survived', () => {
  const run = classic();
  run.play(20);
  run.put(run.me, OUTDOORS);
  run.zombie({ x: 0.5, z: 16 });
  run.until(run.outcome);
  expect(run.outcome()).toMatchObject({ headline: 'The group held out for 0:20', isStalemate: false });
  expect(run.outcome().standings[0].figures[0]).toBeCloseTo(20.3, 0);
});

test.each([
  [41.5, 29.5],
  [-41.5, -29.5],
])('a player who hides in the corner at %d, %d is found', (x, z) => {
  const config = configure(shelter, { tuning: { group: { scavengers: 0, defenders: 0 } } });
  const state = shelter.setup(config, 1);
  Object.assign(state.people[0], { x, z });
  while (state.overAt === undefined && state.tick < 200 * 30) shelter.step(state, [shelter.idle], config);
  expect(state.people[0].fate).toBe('eaten');
});

test('the time limit ends a run', () => {
  const run = classic([], { tuning: { timeLimit: 7 } });
  expect(run.until(run.outcome)).toBe(7);
  expect(run.outcome()).toMatchObject({ isStalemate: true, metrics: { survivedSeconds: 7 } });
});
