// Measures how many of the throws that hit on the thrower's screen count on the server.
import { snowWars } from '../../games/snow-wars/rules/game.ts';
import { IDLE } from '../../games/snow-wars/rules/input.ts';
import { position } from '../../games/snow-wars/test/position.ts';
import { OwnThrows } from '../../games/snow-wars/ui/own-throws.ts';
import { between, createRandom, pick } from '../../src/engine/random.ts';
import { simulate } from './simulated-network.ts';

/**
 * For `seconds`, a strafing player throws at a target who zigzags, sprints and jumps 6 to 16 m away. His aim wanders
 * by more than a snowman's width, so many of his hits only graze.
 */
export function throwsThatCount(network, seconds) {
  const tuning = { snowballDamage: 0, throwCostHealth: 0, staminaDrainPerSecond: 0, timeLimitSeconds: 3600 };
  const { state, config } = position(
    [
      { x: -5, z: 0 },
      { x: 5, z: 0 },
    ],
    { tuning },
  );
  const random = createRandom(network.seed ?? 1);

  const dodger = (centreX) => {
    let keys = { until: 0 };
    return ({ own, tick }) => {
      if (tick < keys.until) return { ...keys, jump: false };
      const towards = (offset, limit) => (Math.abs(offset) > limit ? -Math.sign(offset) : pick(random, [-1, 0, 1]));
      const [sprint, jump] = [0.4, 0.2].map((chance) => between(random, 0, 1) < chance);
      const until = tick + between(random, 12, 45);
      keys = { moveX: towards(own.x - centreX, 1), moveZ: towards(own.z, 3), sprint, jump, until };
      return keys;
    };
  };
  const bots = {
    create() {
      const dodge = dodger(6);
      return { decide: (view) => ({ ...IDLE, ...dodge(view) }) };
    },
  };
  const world = simulate({ game: { ...snowWars, setup: () => state }, bots, config }, network);

  const strafe = dodger(-5);
  let before;
  function aim({ view }) {
    const { own, tick, scene } = view;
    const target = scene.figures[1];
    const flight = Math.hypot(target.x - own.x, target.z - own.z) / config.tuning.snowballMetresPerSecond;
    const lead = before && tick > before.tick ? (flight * 60) / (tick - before.tick) : 0;
    const [x, z] = ['x', 'z'].map(
      (axis) => target[axis] + (target[axis] - (before ?? target)[axis]) * lead * 0.5 - own[axis],
    );
    before = { ...target, tick };
    const [yaw, pitch] = [Math.atan2(x, z) + between(random, -0.1, 0.1), flight * 0.15 + between(random, -0.08, 0.08)];
    return { ...strafe(view), yaw, pitch, throw: between(random, 0, 1) < 0.1 };
  }

  const screen = new OwnThrows(config);
  const [onScreen, onServer] = [[], new Set()];
  const onFrame = ({ view, ownTick }) => {
    for (const { flight, victim } of screen.update(view, ownTick).splats)
      if (victim === 1) onScreen.push(flight.launchedAt);
    for (const { launchedAt, end } of state.balls) if (end?.victim === 1) onServer.add(launchedAt);
  };
  world.join(0, aim, { onFrame });
  world.pass(seconds * 1000);
  // A late input throws a tick or two later than the screen did.
  const counted = onScreen.filter((at) => [0, 1, 2, 3].some((late) => onServer.has(at + late)));
  return { hitsOnScreen: onScreen.length, counted: counted.length };
}
