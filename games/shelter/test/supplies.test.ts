import { describe, expect, test } from 'vitest';
import { AMMO, doing, FAR_FUEL, MEDICINE, NEAR_FUEL, position, stepsOf } from './position.ts';

const run = (trades, tuning) => position('escape', trades, { tuning });
const FULL = { 'shield.start': 50 };
const HUNGRY = { 'food.hungerPerSecond': 0.35 };
const errandOf = ({ plan }) => plan?.steps.find(({ action }) => action.startsWith('take'));

describe('fuel', () => {
  test('the near station runs dry, and the scavenger goes to the far one', () => {
    const { state, friends, until, happenings } = run(['scavenger']);
    state.shops[0] = 1;
    until(() => errandOf(friends[0]));
    expect(errandOf(friends[0])).toMatchObject(NEAR_FUEL);
    until(() => happenings('delivered').length === 2, 90);
    expect(happenings('ranDry')).toMatchObject([{ which: 0, supply: 'fuel' }]);
    expect(state.shops.slice(0, 2)).toEqual([0, 8]);
  });

  test('someone takes the last can while he is on his way, and he changes his mind aloud', () => {
    const { state, me, friends, until, put, press, play } = run(['scavenger']);
    state.shops[0] = 1;
    until(() => doing(friends[0]) === 'takeFuel');
    put(me, NEAR_FUEL);
    press({ use: true });
    play(0.3);
    expect([friends[0].dropped, friends[0].shout, errandOf(friends[0])]).toMatchObject(['ranDry', 'dry', FAR_FUEL]);
  });
});

describe('ammunition', () => {
  test("the shelter's stock is limited", () => {
    const { me, home, play } = run([], { 'stores.rounds': 3 });
    me.rounds = 0;
    play(5);
    expect([me.rounds, home.ammo]).toEqual([3, 0]);
  });

  test('a scavenger fetches more', () => {
    const { home, friends, until, tuning } = run(['scavenger'], { ...FULL, 'stores.rounds': 0 });
    until(() => errandOf(friends[0]));
    expect([friends[0].plan.goal, errandOf(friends[0])]).toMatchObject(['stockAmmo', AMMO]);
    until(() => home.ammo > 0);
    expect(home.ammo).toBe(tuning.stores.roundsPerBox);
  });
});

describe('food', () => {
  test('a hungry companion plans a meal, and a player eats unasked', () => {
    const { me, home, friends, until } = run(['defender']);
    me.fullness = friends[0].fullness = 30;
    until(() => friends[0].plan?.goal === 'eat');
    until(() => friends[0].fullness > 30);
    expect([me.fullness, friends[0].fullness, home.food]).toEqual([85, 85, 3]);
  });

  test('with none, he weakens and dies, and does not rise', () => {
    const { me, state, view, until } = run([], {
      'stores.meals': 0,
      'food.hungerPerSecond': 10,
      'food.starvingPerSecond': 20,
    });
    const { speed } = view().own;
    until(() => me.fullness < 10);
    expect([view().own.speed, me.health]).toEqual([speed * 0.75, 100]);
    until(() => me.fate !== 'alive');
    expect([me.fate, state.zombies]).toEqual(['starved', []]);
  });

  test('a scavenger fills an empty larder', () => {
    const { home, state, friends, until } = run(['scavenger'], { ...FULL, ...HUNGRY, 'stores.meals': 0 });
    for (const person of state.people) person.fullness = 70;
    until(() => friends[0].plan?.goal === 'stockFood', 1);
    until(() => home.food > 0);
    expect(home.food).toBe(6);
  });
});

describe('caution', () => {
  function goalWith(shield, zombies) {
    const { friends, dummy, play } = run(['scavenger'], { 'shield.start': shield });
    for (let at = 0; at < zombies; at++) dummy({ x: 16, z: at * 2 + 3 });
    play(1);
    return friends[0].plan.goal;
  }

  test('a scavenger stays in only with enough fuel and too many zombies outside', () => {
    expect([goalWith(30, 5), goalWith(15, 5), goalWith(30, 2)]).toEqual(['stayIn', 'keepShieldUp', 'keepShieldUp']);
  });

  test('he sets out when the street has cleared', () => {
    const { state, friends, dummy, until } = run(['scavenger']);
    for (let at = 0; at < 5; at++) dummy({ x: 16, z: at * 2 + 3 });
    until(() => friends[0].shout === 'tooMany', 1);
    state.zombies = [];
    until(() => friends[0].plan?.goal === 'keepShieldUp', 1);
    expect(friends[0].dropped).toBe('noNeed');
  });
});

describe('the leader', () => {
  test('sends each scavenger for what will run out first, and stays in the shelter', () => {
    const { friends, until, happenings } = run(['scavenger', 'scavenger', 'leader'], {
      'shield.drainPerSecond': 0.4,
      'stores.rounds': 0,
    });
    const leader = friends[2];
    until(() => friends[0].job, 10);
    expect([friends[0].job, leader.shout]).toEqual(['ammo', 'jobAmmo']);
    until(() => friends[1].job, 10);
    expect([friends[1].job, leader.shout]).toEqual(['fuel', 'jobFuel']);
    until(() => leader.side !== 0 || happenings('delivered').length === 2);
    expect(leader.side).toBe(0);
  });

  test('gives another job to someone whose errand has become impossible', () => {
    const { state, me, friends, put, press, until } = run(['scavenger', 'leader'], { 'stores.rounds': 0 });
    state.shops[3] = 1;
    until(() => friends[0].job === 'ammo', 10);
    put(me, AMMO);
    press({ use: true });
    until(() => friends[0].job === 'fuel', 20);
    expect(state.shops[3]).toBe(0);
  });

  test('cuts the food to half rations, and lifts the cut when there is enough', () => {
    const { state, me, home, friends, until, play } = run(['leader'], { 'food.hungerPerSecond': 1, 'stores.meals': 1 });
    for (const person of state.people) person.fullness = 60;
    until(() => friends[0].plan?.goal === 'ration', 1);
    until(() => home.cuts.length, 10);
    expect([home.cuts, friends[0].shout]).toEqual([['food'], 'cutFood']);
    me.fullness = 20;
    play(0.1);
    expect([home.food, me.fullness]).toEqual([0.5, expect.closeTo(20 + 55 * 0.65, 0)]);
    home.food = 20;
    until(() => !home.cuts.length, 10);
    expect(friends[0].shout).toBe('fullRations');
  });

  test('rations ammunition, so that a gun gets fewer rounds', () => {
    const { me, home, until, play } = run(['defender', 'leader'], { 'stores.rounds': 5 });
    until(() => home.cuts.includes('ammo'), 10);
    me.rounds = 0;
    play(3);
    expect(me.rounds).toBe(3);
  });

  test('rations fuel, so that the shield drains more slowly', () => {
    const { home, until, play } = run(['leader'], { 'shield.drainPerSecond': 0.4, 'shield.start': 12 });
    until(() => home.cuts.includes('fuel'), 10);
    const before = home.shield;
    play(10);
    expect(before - home.shield).toBeCloseTo(4 * 0.7);
  });
});

describe('the doctor', () => {
  test('heals the worst hurt first, with a kit from the stores', () => {
    const { me, home, friends, until } = run(['leader', 'doctor']);
    const [leader, doctor] = friends;
    [me.health, leader.health] = [70, 20];
    until(() => doctor.plan?.goal === 'heal', 1);
    expect(stepsOf(doctor)).toEqual(['takeKit', 'treat']);
    until(() => leader.health > 20, 15);
    expect([me.health, leader.health, home.medicine]).toEqual([70, 80, 0]);
  });

  test('with no kit, makes one plan to go out for medicine and come back to his patient', () => {
    const { me, friends, until } = run(['doctor'], { 'stores.kits': 0 });
    me.health = 30;
    until(() => friends[0].plan?.goal === 'heal', 1);
    expect(stepsOf(friends[0]).join()).toBe('openGate,goOut,takeMedicine,openGate,goIn,bringMedicine,takeKit,treat');
    expect(errandOf(friends[0])).toMatchObject(MEDICINE);
    until(() => me.health === 90);
  });
});
