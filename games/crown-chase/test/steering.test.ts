// A shared camera shows everything, so poor sight makes a player stray instead.
import { expect, test } from 'vitest';
import { configure } from '../../../src/engine/settings.ts';
import { crownChase } from '../rules/game.ts';
import { steer } from '../ui/steering.ts';

const config = configure(crownChase, { players: 2 });
const forward = { move: () => ({ x: 0, y: 1 }), takePress: () => false };

/** The angle of each of two seconds' inputs from north, with the stick pushed forward. */
function straysOf({ makeup, holder, metresApart }) {
  const state = crownChase.setup(config, 1);
  const [own, other] = state.contestants;
  Object.assign(own, { makeup });
  Object.assign(other, { x: own.x + metresApart, y: own.y, z: own.z });
  state.crown = { ...state.crown, holder };
  const steering = steer(forward, config);
  return Array.from({ length: 120 }, (_, ownTick) => {
    steering.follow({ view: crownChase.view(state, 0, config), ownTick });
    const { moveX, moveZ } = steering.intent();
    return Math.atan2(moveX, -moveZ);
  });
}

test.each([
  ['with enough makeup', { makeup: 100, holder: 1, metresApart: 20 }],
  ['after a crown that she can still see', { makeup: 0, holder: 1, metresApart: 1 }],
])('she runs true %s', (_, position) => {
  expect(Math.max(...straysOf(position).map(Math.abs))).toBe(0);
});

test.each([
  ['after a crown that is out of her sight', { makeup: 0, holder: 1, metresApart: 20 }],
  ['from hunters that she cannot see', { makeup: 0, holder: 0, metresApart: 20 }],
])('she strays to both sides, but still gets on, as she runs %s', (_, position) => {
  const strays = straysOf(position);
  expect([Math.min(...strays), Math.max(...strays)]).toEqual([expect.closeTo(-0.9, 1), expect.closeTo(0.9, 1)]);
});
