import { describe, expect, test } from 'vitest';
import { flatDistance } from '../../../src/engine/vector.ts';
import { die } from '../rules/deaths.ts';
import { doing, position, stepsOf } from './position.ts';

const run = (trades, tuning, seed) => position('escape', trades, { tuning, seed });
const OUTDOORS = { x: 14, z: 10 };
const [IN, OUT] = [[{ moveX: -1 }], [{ moveX: 1 }]];

describe('the gate', () => {
  test('is the only way through the wall', () => {
    const { me, put, play } = run();
    put(me, { x: 0, z: 4 });
    play(4, [{ moveZ: 1 }]);
    expect([me.side, me.z < 7]).toEqual([0, true]);
  });

  test('takes time to open, and longer on rationed fuel', () => {
    const secondsOut = (cuts) => {
      const { me, home, put, until } = run();
      home.cuts = cuts;
      put(me, { x: 6.2, z: 0 });
      return until(() => me.side !== 0, 5, OUT);
    };
    expect(secondsOut([])).toBeCloseTo(1.2, 0);
    expect(secondsOut(['fuel']) - secondsOut([])).toBeCloseTo(0.8, 1);
  });

  test("is a step in a companion's plan, each way", () => {
    const { friends, until } = run(['scavenger']);
    until(() => friends[0].plan);
    expect(stepsOf(friends[0])).toEqual(['openGate', 'goOut', 'takeFuel', 'openGate', 'goIn', 'bringFuel']);
  });

  test('lets a zombie barge in behind someone, and grab him there', () => {
    const { me, put, zombie, until, happenings } = run([], { 'zombie.firstMetresPerSecond': 3 });
    put(me, { x: 7.8, z: 0 });
    const chaser = zombie({ x: 13.5, z: 0 });
    until(() => me.x < 2, 5, IN);
    until(() => me.holders, 10);
    expect([chaser.side, happenings('barged').length]).toEqual([0, 1]);
  });

  test('shuts in the face of one that is too slow', () => {
    const { me, put, zombie, until, play } = run();
    put(me, { x: 7.8, z: 0 });
    const chaser = zombie({ x: 16, z: 0 });
    until(() => me.x < 4, 5, IN);
    until(() => chaser.dropped === 'gateShut', 5);
    play(5);
    expect(chaser.side).toBe(-1);
  });
});

test('a zombie whose prey reaches safety claws the shield, prowls, and loses interest slowly', () => {
  const { me, put, zombie, until, tuning } = run();
  put(me, { x: 0, z: 9 });
  const besieger = zombie({ x: 0, z: 14 });
  until(() => besieger.plan?.goal === 'brains');
  put(me, { x: 0, z: 3 });
  until(() => besieger.plan?.goal === 'besiege', 1);
  expect([besieger.dropped, stepsOf(besieger)]).toEqual(['preySheltered', ['claw', 'prowl']]);
  const clawing = until(() => doing(besieger) === 'prowl');
  expect(Math.hypot(besieger.x, besieger.z)).toBeLessThan(8.6);
  const prowling = until(() => besieger.plan?.goal === 'move');
  expect(clawing + prowling).toBeGreaterThanOrEqual(tuning.siege.leastSeconds);
  expect(besieger.dropped).toBe('lostInterest');
});

describe('a grab', () => {
  function grabbed(trades, whom) {
    const game = run(trades, { 'shield.start': 50 });
    const victim = game.put(game.state.people[whom], OUTDOORS);
    const holder = game.zombie({ x: OUTDOORS.x + 0.5, z: OUTDOORS.z });
    game.until(() => victim.holders, 2);
    return { ...game, victim, holder };
  }

  test('hurts and holds, and kills only in time', () => {
    const { me, until, play } = grabbed([], 0);
    const { x } = me;
    play(1, IN);
    expect([me.health, me.x, me.shout]).toEqual([expect.closeTo(79, 0), expect.closeTo(x), 'help']);
    expect(until(() => me.fate === 'eaten')).toBeGreaterThan(8);
  });

  test('a defender goes out and frees whoever is held', () => {
    const { me, friends, state, until } = grabbed(['defender'], 0);
    until(() => friends[0].plan?.goal === 'freeFriend', 1);
    expect(stepsOf(friends[0])).toEqual(['openGate', 'goOut', 'shootFree']);
    until(() => !me.holders, 8);
    expect([me.fate, me.shout, state.totals.rescues]).toEqual(['alive', 'thanks', 1]);
  });

  test('a player shoots a friend free, and does not hurt him', () => {
    const { me, state, friends, put, zombie, until, press } = run(['leader'], {
      'people.panicMetres': 0,
      'people.metresPerSecond': 1,
    });
    const victim = put(friends[0], OUTDOORS);
    const holder = zombie({ x: OUTDOORS.x + 0.5, z: OUTDOORS.z });
    until(() => victim.holders, 2);
    expect([victim.dropped, doing(holder)]).toEqual(['grabbed', 'chew']);
    put(me, { x: holder.x - 5, z: holder.z });
    press({ shoot: true });
    expect([victim.holders, victim.health > 80, state.players[0].rescues]).toEqual([0, true, 1]);
  });

  test('whoever has a gun can shoot himself free, once the shock has passed', () => {
    const { me, until, tuning } = grabbed([], 0);
    expect(until(() => !me.holders, 3, [{ shoot: true }])).toBeCloseTo(tuning.grab.shockSeconds, 1);
  });
});

describe('despair', () => {
  function bereaved(seed) {
    const game = run(['scavenger', 'leader'], { 'shield.start': 50 }, seed);
    const [mourner, dead] = game.friends;
    mourner.despair = 90;
    die(game.world, dead, 'starved');
    return { ...game, mourner };
  }
  const brokenBy = (spirit) =>
    Array.from({ length: 20 }, (_, seed) => bereaved(seed)).find(({ mourner }) => mourner.spirit === spirit);

  test('each death wears on the rest, and time at home eases it', () => {
    const { world, friends, play, tuning } = run(['scavenger', 'leader'], { 'shield.start': 50 });
    die(world, friends[1], 'starved');
    const { despair, frailty, spirit, shout } = friends[0];
    expect([despair, spirit, shout]).toEqual([tuning.despair.perDeath * frailty, 'steady', 'grief']);
    play(10);
    expect(friends[0].despair).toBeCloseTo(despair - 1.2);
  });

  test('one who breaks may flee the group', () => {
    const { mourner, until } = brokenBy('fleeing');
    until(() => Math.hypot(mourner.x, mourner.z) > 28);
    expect([mourner.plan.goal, doing(mourner)]).toEqual(['getAway', 'flee']);
  });

  test('or walk toward the horde', () => {
    const { mourner, dummy, until } = brokenBy('givingUp');
    const zombie = dummy({ x: 25, z: 8 });
    until(() => flatDistance(mourner, zombie) < 2);
    expect([mourner.plan.goal, doing(mourner)]).toEqual(['giveUp', 'walkToHorde']);
  });

  test('a player clears his way, reaches him, and brings him back', () => {
    const { me, mourner, state, put, dummy, until, press, view } = brokenBy('fleeing');
    until(() => doing(mourner) === 'flee' && mourner.pace === 0 && Math.hypot(mourner.x, mourner.z) > 28);
    put(me, { x: mourner.x - 1.5, z: mourner.z });
    const zombie = dummy({ x: mourner.x + 3, z: mourner.z });
    expect(view().own.use).toBeUndefined();
    until(() => zombie.health <= 0, 2, [{ shoot: true }]);
    press({});
    expect(view().own.use).toBe('comfort');
    press({ use: true });
    until(() => mourner.plan?.goal === 'comeBack', 1);
    until(() => mourner.spirit === 'steady');
    expect([mourner.side, state.totals.rescues]).toEqual([0, 1]);
  });
});

test('a large group bears a death better than a small one', () => {
  function despairAmong(count) {
    const { world, friends } = position('escape', [...Array(count - 3).fill('scavenger'), ...Array(4).fill('doctor')]);
    friends[1].frailty = 1;
    die(world, friends[0], 'starved');
    return friends[1].despair;
  }
  expect([4, 5, 10].map(despairAmong)).toEqual([38, 38, 19]);
});
