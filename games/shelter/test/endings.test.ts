import { describe, expect, test } from 'vitest';
import { die } from '../rules/deaths.ts';
import { shelter } from '../rules/game.ts';
import { NEAR_METRES } from '../rules/view.ts';
import { NAMES } from '../rules/words.ts';
import { BUS_STOP, LODGE, LONER, position, stepsOf } from './position.ts';

describe('strangers', () => {
  function meeting(role, shields = [30, 30]) {
    const game = position('escape', ['defender'], { hasStrangers: true });
    const stranger = game.friends.find((person) => person.role === role);
    for (const [at, shield] of shields.entries()) game.state.shelters[at].shield = shield;
    game.put(game.me, { x: stranger.x + 1, z: stranger.z });
    return { ...game, stranger };
  }

  test('a group keeps its own shield up', () => {
    const { state, until } = position('escape', [], { hasStrangers: true });
    until(() => state.shelters[1].shield > 30, 90);
    expect([state.shelters[0].shield, state.totals.fuelDelivered]).toEqual([30, 0]);
  });

  test('a loner hides until he is asked, and then finds his own way to the shelter', () => {
    const { stranger, play, press, until } = meeting('doctor');
    play(4);
    expect(stranger).toMatchObject({ ...LONER, plan: { goal: 'hide' }, shout: 'hello' });
    press({ use: true });
    until(() => stranger.side === 0);
    expect(stranger.home).toBe(0);
  });

  test('a group that is asked comes, with its stores', () => {
    const { state, friends, home, press, until } = meeting('leader');
    press({ use: true });
    expect([home.ammo, state.shelters[1].ammo]).toEqual([50, 0]);
    until(() => friends.some(({ role, side }) => role === 'leader' && side === 0));
  });

  test('a group that is better off refuses, and the players can join it instead', () => {
    const { state, stranger, friends, press, until } = meeting('leader', [10, 50]);
    press({ use: true });
    expect([stranger.home, stranger.shout]).toEqual([1, 'no']);
    press({ call: true });
    expect(state.home).toBe(1);
    until(() => friends[0].side === 1);
    expect(friends[0].x).toBeLessThan(LODGE.x + 7);
  });
});

describe('the bus', () => {
  const BUS = { 'bus.arrivesSeconds': 40, 'bus.roused': 0, 'shield.start': 50 };

  function scoreWith(trades) {
    const { me, friends, put, play, press, until, outcome } = position('escape', trades, { tuning: BUS });
    play(10);
    press({ call: true });
    until(() => friends.every(({ fate }) => fate === 'escaped'));
    play(30);
    put(me, BUS_STOP);
    press({ use: true });
    until(outcome, 5);
    return [outcome().standings[0].figures[0], outcome().metrics.escaped, outcome().winners];
  }

  test('the score is higher for each person who escapes with you', () => {
    expect(scoreWith([])).toEqual([100, 1, [0]]);
    expect(scoreWith(['scavenger', 'leader', 'doctor'])).toEqual([400, 4, [0]]);
  });

  test('nobody boards before it comes', () => {
    const { me, put, view } = position('escape', [], { tuning: BUS });
    put(me, BUS_STOP);
    expect(view().own.use).toBeUndefined();
  });

  test('its horn wakes the graves', () => {
    const { state, until } = position('escape', [], { tuning: { ...BUS, 'bus.roused': 7 } });
    expect(until(() => state.zombies.length === 7)).toBe(40);
  });

  test('the group does not wait for a call for ever, and a player who is left behind scores half', () => {
    const game = position('escape', ['leader'], { tuning: { ...BUS, 'bus.patienceSeconds': 5 } });
    const { world, me, friends, until, outcome } = game;
    expect(until(() => friends[0].plan?.goal === 'escape')).toBeCloseTo(45, 0);
    expect(stepsOf(friends[0])).toEqual(['openGate', 'goOut', 'board']);
    until(() => friends[0].fate === 'escaped');
    die(world, me, 'eaten');
    until(outcome, 5);
    expect(outcome()).toMatchObject({ headline: 'Only one got out', standings: [{ figures: [50, 0, 0] }] });
  });
});

describe('a player who dies', () => {
  test('takes over a companion, and the run goes on', () => {
    const { world, me, friends, play, view, outcome } = position('escape', ['scavenger']);
    die(world, me, 'starved');
    play(6);
    expect([view().own.id, friends[0].role, friends[0].plan, outcome()]).toEqual([1, 'player', undefined, undefined]);
  });

  test("is named in a replay's moments, and so is the companion whom he took over", () => {
    const { world, config, me, friends, play, view } = position('escape', ['scavenger']);
    function momentOfDeath(person) {
      const before = view('spectator');
      die(world, person, 'eaten');
      return shelter.replaying.watchMoments(config)(view('spectator'), before);
    }
    expect(momentOfDeath(me)).toEqual([{ seat: 0, text: 'is eaten', isMajor: true }]);
    world.state.zombies.length = 0;
    play(4);
    expect(friends[0].seat).toBe(0);
    expect(momentOfDeath(friends[0])).toEqual([{ text: `${NAMES[friends[0].name]} is eaten`, isMajor: true }]);
  });

  test('is not told that he held out for as long as his friend did', () => {
    const { world, state, me, play, until, outcome } = position('classic', [], { players: 2 });
    play(6);
    die(world, me, 'starved');
    play(5);
    die(world, state.people[1], 'starved');
    until(outcome, 5);
    expect([outcome().headline, outcome().standings[1].figures[0]]).toEqual(['The group held out for 0:11', 6]);
  });

  test('is not made to go on chewing a friend, and can let go of one by walking away', () => {
    const { world, state, me, put, zombie, until, press, view } = position('escape', [], { players: 2 });
    const friend = put(state.people[1], { x: 20, z: 10 });
    zombie({ x: 20.5, z: 10 });
    until(() => friend.holders, 2);
    die(world, me, 'starved');
    until(() => view().own.body === 'zombie', 4);
    expect(friend.holders).toBe(0);
    until(() => friend.holders, 1, [{ shoot: true }]);
    press({ moveX: 1 });
    expect(friend.holders).toBe(0);
  });

  test('failing that takes over a zombie, which can grab, until no player is left alive', () => {
    const { world, state, me, put, until, view, outcome } = position('escape', [], { players: 2 });
    die(world, put(me, { x: 20, z: 10 }), 'eaten');
    until(() => view().own.body === 'zombie', 4);
    put(state.people[1], { x: state.zombies[0].x + 0.9, z: state.zombies[0].z });
    until(() => state.people[1].holders, 3, [{ shoot: true }]);
    expect(outcome()).toBeUndefined();
    until(outcome, 15);
    expect(outcome()).toMatchObject({ headline: 'Nobody got out', winners: [], isStalemate: false });
  });
});

test('a client is sent only what is near it, and its own group', () => {
  const { me, friends, put, dummy, view } = position('escape', ['leader'], { hasStrangers: true });
  put(me, { x: 50, z: 35 });
  const [near] = [NEAR_METRES - 1, NEAR_METRES + 1].map((metres) => dummy({ x: 50 - metres, z: 35 }));
  expect(view().zombies.map(({ id }) => id)).toEqual([near.id]);
  expect(view().people.map(({ id }) => id)).toEqual([me.id, friends[0].id]);
});
