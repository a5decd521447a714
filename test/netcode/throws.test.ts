import { expect, test } from 'vitest';
import { snowWars } from '../../games/snow-wars/rules/game.ts';
import { IDLE } from '../../games/snow-wars/rules/input.ts';
import { duel, EAST } from '../../games/snow-wars/test/position.ts';
import { OwnThrows } from '../../games/snow-wars/ui/own-throws.ts';
import { batchCoder } from '../../src/protocol/batches.ts';
import { throwsThatCount } from '../support/marksman.ts';
import { simulate } from '../support/simulated-network.ts';

function duelOverNetwork(step = snowWars.step) {
  const { state, config } = duel({ x: -50 }, { z: 9 });
  const bots = { create: () => ({ decide: () => IDLE }) };
  return { state, config, ...simulate({ game: { ...snowWars, setup: () => state, step }, bots, config }) };
}

test.each([0, 30])('with 150 ms of round trip and %i of jitter, 95 in 100 hits on the screen count', (jitter) => {
  const { hitsOnScreen, counted } = throwsThatCount({ roundTrip: 150, jitter }, 600);
  expect(hitsOnScreen).toBeGreaterThan(120);
  expect(counted / hitsOnScreen).toBeGreaterThanOrEqual(0.95);
});

test.each([30, 60, 240])(
  'at %i Hz a throw leaves the hand on the frame of the click, once, as it was aimed',
  (framesPerSecond) => {
    const world = duelOverNetwork();
    const screen = new OwnThrows(world.config);
    const thrownOn = [];
    let frame = 0;
    const click = framesPerSecond * 2 + 1;
    const onFrame = ({ view, ownTick }) => {
      if (screen.update(view, ownTick).isThrown) thrownOn.push(frame);
      frame++;
    };
    // He whips round on the very next frame.
    world.join(0, () => ({ throw: frame === click, yaw: frame <= click ? EAST : 0, pitch: 0.6 }), {
      framesPerSecond,
      onFrame,
    });
    world.pass(3000);
    expect(thrownOn).toEqual([click]);
    expect(world.state.balls).toMatchObject([{ vz: expect.closeTo(0) }]);
  },
);

test('a client that sends more and larger inputs throws, moves and rewinds no more than the rules allow', () => {
  const lags = new Set();
  const world = duelOverNetwork((state, inputs, config) => {
    lags.add(inputs[0].lag);
    snowWars.step(state, inputs, config);
  });
  const cheat = world.join(0, () => ({}));
  cheat.isFrozen = true;
  const { fields } = snowWars.inputShape;
  const unbounded = { ...fields, moveX: { ...fields.moveX, max: 50 }, lag: { ...fields.lag, max: 500 } };
  const { write } = batchCoder({ inputShape: { kind: 'struct', fields: unbounded } });
  const inputs = Array(64).fill({ ...IDLE, moveX: 50, sprint: true, throw: true, throwSuper: true, lag: 500 });
  for (let time = 0; time < 300; time++) {
    world.table.receive(cheat.connection, write({ seat: 0, firstTick: world.table.match.tick + 1, sentAt: 0, inputs }));
    world.pass(10);
  }
  expect(world.state.ballsThrown).toBe(6);
  expect(world.state.snowmen[0].x).toBeLessThanOrEqual(-50 + 3 * 10);
  expect(Math.max(...lags)).toBe(18);
});
