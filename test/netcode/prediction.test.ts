import { describe, expect, test } from 'vitest';
import { crownChase } from '../../games/crown-chase/rules/game.ts';
import { IDLE } from '../../games/crown-chase/rules/input.ts';
import { position, TRUNK } from '../../games/crown-chase/test/position.ts';
import { batchCoder } from '../../src/protocol/batches.ts';
import { undisturbedCorrections } from '../support/corrections.ts';
import { simulate } from '../support/simulated-network.ts';

const RIGHT = { moveX: 1 };

/** Two contestants on a bare stage. A seat with no player in it is a bot that holds `botIntent`. */
function bareStage(places, { network = {}, holder = undefined, botIntent = {} } = {}) {
  const { state, config } = position(places, { holder, tuning: { makeupDrainPerSecond: 0 } });
  const bots = { create: () => ({ decide: () => ({ ...IDLE, ...botIntent }) }) };
  return { state, config, ...simulate({ game: { ...crownChase, setup: () => state }, bots, config }, network) };
}

const APART = [
  { x: -35, z: 0 },
  { x: -35, z: 8 },
];

describe('with 150 ms of round trip and 30 ms of jitter', () => {
  test.each([30, 60, 144, 240])('your own character moves on the next frame at %i Hz', (framesPerSecond) => {
    for (let wait = 2000; wait < 2020; wait += 3) {
      const world = bareStage(APART);
      const frames = [];
      let keys = {};
      world.join(0, () => keys, { framesPerSecond, onFrame: ({ view }) => frames.push(view.own.x) });
      world.pass(wait);
      const pressedAt = frames.length;
      keys = RIGHT;
      world.pass(40);
      expect(frames[pressedAt]).toBeGreaterThan(frames[pressedAt - 1]);
    }
  });

  test.each([1, 2, 3])('in match %i, 99 in 100 undisturbed corrections are under 10 cm', async (seed) => {
    const { corrections } = await undisturbedCorrections({ roundTrip: 150, jitter: 30, seed });
    expect(corrections.length).toBeGreaterThan(1500);
    expect(corrections[Math.floor(corrections.length * 0.99)]).toBeLessThan(0.1);
  });

  test.each([30, 240])('at %i Hz everyone runs at the same speed as at 60, and smoothly', (framesPerSecond) => {
    const world = bareStage(APART, { botIntent: RIGHT });
    const frames = [];
    const onFrame = ({ view }) => frames.push({ at: world.now(), own: view.own.x, rival: view.rivals[0].x });
    world.join(0, () => RIGHT, { framesPerSecond, onFrame });
    world.pass(3000);
    frames.length = 0;
    world.pass(5000);
    const speed = world.config.tuning.runMetresPerSecond;
    const paceOf = (who, from, to) => (((to[who] - from[who]) / (to.at - from.at)) * 1000) / speed;
    for (const who of ['own', 'rival']) {
      expect(paceOf(who, frames[0], frames.at(-1))).toBeCloseTo(1, 1);
      const paces = frames.slice(1).map((frame, index) => paceOf(who, frames[index], frame));
      expect(Math.min(...paces)).toBeGreaterThan(0.85);
      expect(Math.max(...paces)).toBeLessThan(1.15);
    }
  });

  test('the others are drawn about 100 ms behind the snapshots', () => {
    const world = bareStage(APART);
    const player = world.join(0, () => ({}));
    world.pass(5000);
    const behind = ((world.table.match.tick - player.picture.view.tick) / 60) * 1000 - 75;
    expect(behind).toBeGreaterThan(60);
    expect(behind).toBeLessThan(130);
  });

  test('a swipe at a holder who is running past on your screen takes the crown', () => {
    for (let seed = 1; seed <= 10; seed++) {
      const places = [
        { x: 0, z: 1.2, facing: Math.PI },
        { x: -20, z: 0 },
      ];
      const world = bareStage(places, { holder: 1, botIntent: RIGHT, network: { seed } });
      world.join(0, ({ view }) => ({ swipe: Math.abs(view.rivals[0].x) < 0.1 }));
      world.pass(5000);
      expect(world.state.crown.holder).toBe(0);
    }
  });

  test('a jump on to a trunk and the fall off it show at once, and need no correction', () => {
    const world = bareStage([{ x: TRUNK.x - 6, z: TRUNK.z }, APART[1]]);
    const [corrections, shown, served] = [[], [], []];
    let keys = {};
    const onFrame = ({ view }) => {
      shown.push(view.own.y);
      served.push(world.state.contestants[0].y);
    };
    const intend = ({ view }) => ({ ...keys, jump: Math.abs(view.own.x - (TRUNK.x - 2.7)) < 0.1 });
    world.join(0, intend, { onFrame, onCorrection: (metres) => corrections.push(metres) });
    world.pass(2000);
    keys = RIGHT;
    world.pass(3000);
    for (const heights of [shown, served]) {
      expect(heights.filter((y) => Math.abs(y - 0.85) < 0.002).length).toBeGreaterThan(10);
      expect(heights.at(-1)).toBeCloseTo(0);
    }
    const [seen, played] = [shown, served].map((heights) => heights.findIndex((y) => y > 0));
    expect(seen).toBeLessThan(played - 3);
    expect(Math.max(...corrections)).toBeLessThan(0.02);
  });

  test('a correction is smoothed over many frames', () => {
    const world = bareStage(APART);
    const frames = [];
    world.join(0, () => ({}), { onFrame: ({ view }) => frames.push(view.own.x) });
    world.pass(2000);
    world.state.contestants[0].x += 1;
    world.pass(1000);
    expect(frames.at(-1)).toBeCloseTo(-34);
    expect(Math.max(...frames.slice(1).map((x, index) => x - frames[index]))).toBeLessThan(0.2);
  });
});

describe.each([2, 150])('with %i ms of round trip, a player is soon in full control again', (roundTrip) => {
  const stopClockFor = (world, player, milliseconds) => {
    Object.assign(player, { isClockStopped: true, isFrozen: true, isBackedUp: true });
    world.pass(milliseconds);
    Object.assign(player, { isClockStopped: false, isFrozen: false, isBackedUp: false });
  };
  const pauseFor = (world, milliseconds) => {
    world.table.pause();
    world.pass(milliseconds);
    world.table.play();
  };
  test.each([
    ['after hearing 80 ms late that a pause is over', (world, player) => stopClockFor(world, player, 80)],
    ['after his phone slept with its clock stopped', (world, player) => stopClockFor(world, player, 30_000)],
    ['after a pause that he never heard of', (world) => pauseFor(world, 3000)],
    ['after the server stalled', (world) => pauseFor(world, 400)],
  ])('%s', (_, upset) => {
    const world = bareStage(APART, { network: { roundTrip, jitter: 0 } });
    let keys = {};
    const corrections = [];
    const player = world.join(0, () => keys, { onCorrection: (metres) => corrections.push(metres) });
    world.pass(4000);
    upset(world, player);
    world.pass(2000);
    corrections.length = 0;
    keys = RIGHT;
    world.pass(roundTrip + 100);
    expect(world.state.contestants[0].vx).toBeGreaterThan(0);
    world.pass(1000);
    expect(corrections.length).toBeGreaterThan(15);
    expect(Math.max(...corrections)).toBeLessThan(0.1);
  });
});

describe('the table', () => {
  test('plays exactly 60 ticks a second, whatever its timer does', () => {
    const world = bareStage(APART);
    world.join(0, () => ({}));
    world.pass(30_001);
    expect(world.table.match.tick).toBeGreaterThanOrEqual(1799);
    expect(world.table.match.tick).toBeLessThanOrEqual(1800);
  });

  test('sends a slow reader nothing, and then the newest view', () => {
    const world = bareStage(APART, { botIntent: RIGHT });
    const player = world.join(0, () => ({}));
    world.pass(1000);
    const bytes = player.bytes;
    player.isBackedUp = true;
    world.pass(3000);
    expect(player.bytes).toBe(bytes);
    player.isBackedUp = false;
    world.pass(200);
    expect(player.client.newest.rivals[0].x).toBeGreaterThan(world.state.contestants[1].x - 1.5);
  });

  test('has a bot mind a page that freezes, and hands the seat back when it thaws', () => {
    const world = bareStage(APART, { botIntent: { moveZ: -1 } });
    const player = world.join(0, () => RIGHT);
    world.pass(1000);
    player.isFrozen = true;
    world.pass(3000);
    expect(world.table.isDriving(player.connection)).toBe(false);
    expect(world.state.contestants[0].vz).toBeLessThan(-1);
    player.isFrozen = false;
    world.pass(1500);
    expect(world.state.contestants[0]).toMatchObject({ vz: 0, vx: world.config.tuning.runMetresPerSecond });
  });

  test('takes the controls of a page that manages three frames a second', () => {
    const world = bareStage(APART);
    let swipe = false;
    world.join(0, () => ({ ...RIGHT, swipe }), { framesPerSecond: 3 });
    world.pass(3000);
    swipe = true;
    world.pass(1000);
    expect(world.state.contestants[0].x).toBeGreaterThan(-25);
    expect(world.state.contestants[0].swipedAt).toBeGreaterThan(150);
  });

  test('gives no extra speed for more inputs, or for larger ones', () => {
    const world = bareStage(APART);
    const cheat = world.join(0, () => ({}));
    cheat.isFrozen = true;
    world.join(1, () => RIGHT);
    const wide = { ...crownChase.inputShape, fields: { ...crownChase.inputShape.fields } };
    wide.fields.moveX = { ...wide.fields.moveX, max: 50 };
    const inputs = Array(64).fill({ ...IDLE, moveX: 50 });
    for (let time = 0; time < 300; time++) {
      const batch = { seat: 0, firstTick: world.table.match.tick + 1 + (time % 3) * 60, sentAt: 0, inputs };
      world.table.receive(cheat.connection, batchCoder({ inputShape: wide }).write(batch));
      world.pass(10);
    }
    expect(world.state.contestants[0].vx).toBe(world.state.contestants[1].vx);
    expect(world.state.contestants[0].x).toBeLessThan(-35 + 3 * world.config.tuning.runMetresPerSecond);
  });
});
