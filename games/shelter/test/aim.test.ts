// Where the gun points, for each kind of hand.
import { expect, onTestFinished, test } from 'vitest';
import { configure } from '../../../src/engine/settings.ts';
import { prefer } from '../../../src/kit/preferences.ts';
import { shelter } from '../rules/game.ts';
import { Aim } from '../ui/aim.ts';

const config = configure(shelter, { mode: 'classic', map: 'outpost' });
/** From straight above, at ten pixels a metre. */
const sight = {
  project: (x, y, z) => ({ x: x * 10, y: (z - y) * 10, isOnScreen: true }),
  groundAt: (x, y) => ({ x: x / 10, z: y / 10 }),
};
const EAST = Math.PI / 2;
const SOUTH = 0;

/** The player stands on open ground at the origin. */
function aimWith({ cursor, stick, down = [] }, zombies) {
  const controls = {
    device: { value: cursor ? 'keyboard' : stick ? 'pad' : 'touch' },
    move: () => ({ x: 0, y: 0 }),
    isDown: (button) => down.includes(button),
    takePress: () => false,
    cursor: () => cursor,
    rightStick: () => stick,
  };
  const aim = new Aim(controls, sight, config);
  aim.follow({ own: { body: 'person', x: 0, z: 0, rounds: 5, nextShotAt: 0 }, zombies }, 10);
  return aim.intent();
}

test('a thumb aims at the nearest zombie, unless another has hold of someone', () => {
  const near = { x: 0, z: 3 };
  expect(aimWith({}, [{ x: 6, z: 0 }, near]).aim).toBeCloseTo(SOUTH);
  expect(aimWith({}, [{ x: 6, z: 0, held: 2 }, near]).aim).toBeCloseTo(EAST);
});

test("a mouse aims at the ground under it, but on a zombie's head it means the zombie", () => {
  const cursor = { x: 60, y: -20 };
  expect(aimWith({ cursor }, []).aim).toBeCloseTo(Math.atan2(6, -2));
  expect(aimWith({ cursor }, [{ x: 6, z: 0 }]).aim).toBeCloseTo(EAST);
});

test('Space shoots the nearest, wherever the mouse lies', () => {
  const intent = aimWith({ cursor: { x: 60, y: 0 }, down: ['quickShot'] }, [{ x: 0, z: 3 }]);
  expect(intent).toMatchObject({ aim: SOUTH, shoot: true });
});

test('a stick is drawn to a zombie near its line, and to no other', () => {
  const stick = { x: 1, y: 0 };
  expect(aimWith({ stick }, [{ x: 8, z: 1 }]).aim).toBeCloseTo(Math.atan2(8, 1));
  expect(aimWith({ stick }, [{ x: 4, z: 3 }]).aim).toBeCloseTo(EAST);
});

test('with aim assist off, a stick is drawn to nothing, and a thumb shoots the way that he faces', () => {
  prefer({ assistsAim: false });
  onTestFinished(() => prefer({ assistsAim: true }));
  expect(aimWith({ stick: { x: 1, y: 0 } }, [{ x: 8, z: 1 }]).aim).toBeCloseTo(EAST);
  expect(aimWith({}, [{ x: 0, z: 3 }]).aim).toBeCloseTo(EAST);
});
