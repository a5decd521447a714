import { afterEach, describe, expect, test } from 'vitest';
import { prefer } from '../../../src/kit/preferences.ts';
import { MAX_PITCH } from '../rules/input.ts';
import { Aim } from '../ui/aim.ts';
import { BLOCK, duel, EAST } from './position.ts';

/** Seat 0 of a duel, played through an `Aim` by pretend hands. */
function player(options = {}, mine = {}, his = { z: 9 }) {
  const game = duel(mine, his, options);
  const hands = { push: { x: 0, y: 0 }, look: { yaw: 0, pitch: 0 }, down: new Set(), presses: new Set() };
  const device = { value: 'keyboard' };
  const controls = {
    device,
    move: () => hands.push,
    isDown: (button) => hands.down.has(button),
    takePress: (button) => hands.presses.delete(button),
    takeLook() {
      const { look } = hands;
      hands.look = { yaw: 0, pitch: 0 };
      return look;
    },
  };
  const aim = new Aim(controls, game.config);
  const frame = () => aim.follow(game.view(0), game.state.tick);
  function run(ticks) {
    for (let tick = 0; tick < ticks; tick++) {
      frame();
      game.play(0, { 0: aim.intent() });
    }
  }
  return { ...game, me: game.men[0], hands, device, aim, frame, run };
}

test('a click uses the turn that came with it, without waiting for a frame', () => {
  const { aim, hands, frame, me } = player();
  frame();
  hands.look = { yaw: 0.3, pitch: 0.2 };
  hands.presses.add('throw');
  expect(aim.intent()).toMatchObject({ yaw: expect.closeTo(me.home.yaw - 0.3), pitch: 0.2, throw: true });
  expect(aim.intent().throw).toBe(false);
});

test('he can turn round and round, but not look past straight up or down', () => {
  const { aim, hands } = player();
  for (const pitch of [4, -9]) {
    hands.look = { yaw: 4, pitch };
    const intent = aim.intent();
    expect(Math.abs(intent.yaw)).toBeLessThanOrEqual(Math.PI);
    expect(intent.pitch).toBe(Math.sign(pitch) * MAX_PITCH);
  }
});

test('forward is where he looks, and right is where a turn to the right would take him', () => {
  const { aim, hands } = player();
  hands.look = { yaw: -EAST, pitch: 0 };
  hands.push = { x: 0, y: 1 };
  expect(aim.intent()).toMatchObject({ moveX: expect.closeTo(1), moveZ: expect.closeTo(0) });
  hands.push = { x: 1, y: 0 };
  const { moveX, moveZ } = aim.intent();
  hands.look = { yaw: Math.PI / 2, pitch: 0 };
  hands.push = { x: 0, y: 1 };
  expect(aim.intent()).toMatchObject({ moveX: expect.closeTo(moveX), moveZ: expect.closeTo(moveZ) });
});

test('each life starts facing the field, wherever he looked before', () => {
  const { aim, hands, frame, run, me, men } = player({ tuning: { countdownSeconds: 1, respawnSeconds: 0.5 } });
  me.yaw = me.home.yaw + 2;
  frame();
  expect(aim.yaw).toBeCloseTo(me.home.yaw);
  hands.look = { yaw: 1, pitch: 1 };
  run(70);
  expect(aim.yaw).toBeCloseTo(me.home.yaw - 1);
  me.diedAt = 70;
  run(40);
  expect(men[0].spawnedAt).toBeGreaterThan(70);
  expect([aim.yaw, aim.pitch]).toEqual([expect.closeTo(men[0].home.yaw), 0]);
});

test('taking over from a bot keeps its aim, though the page has already predicted with another', () => {
  const { aim, play, view } = player();
  play(1, { 0: { yaw: -2, pitch: 0.25 } });
  const seen = view(0);
  aim.follow({ ...seen, own: { ...seen.own, yaw: 0, pitch: 0 } }, seen.tick);
  expect([aim.yaw, aim.pitch]).toEqual([-2, 0.25]);
});

test('holding the button keeps throwing', () => {
  const { hands, run, state } = player({ tuning: { throwSeconds: 0.5 } });
  hands.down.add('throw');
  run(110);
  expect(state.ballsThrown).toBe(4);
});

test.each([
  ['just before he is ready is kept', 24, 2],
  ['long before he is ready is dropped', 4, 1],
])('a click %s', (_, ticksAfterThrow, thrown) => {
  const { hands, run, state } = player({ tuning: { throwSeconds: 0.5 } });
  for (const ticks of [ticksAfterThrow, 120]) {
    hands.presses.add('throw');
    run(ticks);
  }
  expect(state.ballsThrown).toBe(thrown);
});

test('a full push sprints only on a touch screen', () => {
  const { aim, hands, device } = player();
  const sprints = (name, y) => {
    device.value = name;
    hands.push = { x: 0, y };
    return aim.intent().sprint;
  };
  expect([sprints('keyboard', 1), sprints('pad', 1), sprints('touch', 0.8)]).toEqual([false, false, false]);
  expect(sprints('touch', 1)).toBe(true);
});

describe('aim assist', () => {
  afterEach(() => prefer({ assistsAim: true }));

  /** He holds Throw for two seconds, aiming level and a little wide of someone fifteen metres off. */
  function damageDone(device, { mine = {}, his = { x: 15 }, isThrowing = true } = {}) {
    const game = player({}, mine, his);
    game.device.value = device;
    game.frame();
    game.aim.yaw = EAST + 0.1;
    if (isThrowing) game.hands.down.add('throw');
    const { health } = game.men[1];
    game.run(120);
    return { isHit: game.men[1].health < health, hasTurned: Math.abs(game.aim.yaw - EAST - 0.1) > 1e-9 };
  }
  const UNHELPED = { isHit: false, hasTurned: false };

  test('makes a near miss a hit for a thumb or a stick, but not for a mouse, or when it is off', () => {
    expect(['touch', 'pad'].map((device) => damageDone(device).isHit)).toEqual([true, true]);
    expect(damageDone('keyboard')).toEqual(UNHELPED);
    prefer({ assistsAim: false });
    expect(damageDone('touch')).toEqual(UNHELPED);
  });

  test('leaves an idle view alone, and gives away nobody behind a wall', () => {
    expect(damageDone('touch', { isThrowing: false })).toEqual(UNHELPED);
    expect(damageDone('touch', { mine: { ...BLOCK, x: BLOCK.x - 7 }, his: { ...BLOCK, x: BLOCK.x + 7 } })).toEqual(
      UNHELPED,
    );
  });
});
