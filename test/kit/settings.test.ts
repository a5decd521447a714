import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, test } from 'vitest';
import { helpTowards } from '../../src/kit/input/assist.ts';
import { bindingsOf, heldInputOf, rebound, remap } from '../../src/kit/input/bindings.ts';
import { nearestBox } from '../../src/kit/input/focus.ts';
import { labelOn } from '../../src/kit/input/labels.ts';
import { prefer, preferences, readPreferences } from '../../src/kit/preferences.ts';
import { Quality } from '../../src/kit/toon/quality.ts';

const sample = (name) => JSON.parse(readFileSync(`test/samples/browser/${name}.json`, 'utf8'))['rumpus.preferences'];

afterEach(() => prefer(readPreferences(null)));

describe('stored settings', () => {
  test.for(['storage-1', 'settings-1'])('in %s open whole', (name) => {
    expect(readPreferences(sample(name))).toEqual({ ...readPreferences(null), ...sample(name) });
  });

  test('that are damaged fall back one by one', () => {
    const remaps = { shelter: { use: 'KeyF', call: ['KeyC'], map: [3] }, 'snow-wars': null };
    expect(readPreferences({ name: 'Zoë', textSize: 'vast', motion: 1, assistsAim: 'no', remaps })).toEqual({
      ...readPreferences(null),
      name: 'Zoë',
      remaps: { shelter: { call: ['KeyC'] }, 'snow-wars': {} },
    });
  });

  test('of low or high graphics overrule what the frames say', () => {
    const quality = Object.assign(new Quality(), { choice: 'low' });
    expect(quality.isLow).toBe(true);
    quality.choice = 'auto';
    for (let frame = 0; frame < 200; frame++) quality.record(100, 1);
    expect([quality.isLow, Object.assign(quality, { choice: 'high' }).isLow]).toEqual([true, false]);
  });
});

describe('remapping', () => {
  const buttons = {
    throw: { label: 'Throw', keys: ['KeyF'], mouse: 0, pad: [7] },
    jump: { label: 'Jump', keys: ['Space'], pad: [0] },
    turn: { label: 'Turn', keys: ['KeyQ'], pad: [] },
  };
  const scheme = { game: 'one', buttons, look: 'never' };
  const change = (...how) => remap(scheme, rebound(bindingsOf(scheme), ...how));

  test('moves an action and its help to the new key, in that game only, until it is reset', () => {
    change('moveForward', 'KeyI', 'KeyW');
    expect([heldInputOf(scheme, 'KeyI').push, heldInputOf(scheme, 'KeyW')]).toEqual([{ x: 0, y: 1 }, undefined]);
    expect([scheme, { ...scheme, game: 'two' }].map((each) => labelOn('keyboard', each, 'move'))).toEqual([
      'IASD',
      'WASD',
    ]);
    expect(preferences.value.remaps).toEqual({ one: { moveForward: ['KeyI', 'ArrowUp', 'Pad12'] } });
    remap(scheme);
    expect(labelOn('keyboard', scheme, 'move')).toBe('WASD');
  });

  test('never gives one control two actions: they exchange, or the other loses it', () => {
    change('jump', 'Pad7', 'Pad0');
    expect(['jump', 'throw'].map((button) => labelOn('pad', scheme, button))).toEqual(['RT', 'A']);
    change('turn', 'Pad0');
    expect([heldInputOf(scheme, 'Pad0').buttons, labelOn('pad', scheme, 'throw')]).toEqual([['turn'], '']);
    change('throw', 'Mouse0', 'KeyF');
    expect(bindingsOf(scheme).throw).toEqual(['Mouse0', 'KeyF']);
  });
});

describe('aim assist', () => {
  const AHEAD = { yaw: 0, pitch: 0 };
  const mark = (yaw, pitch = 0) => ({ yaw, pitch, reach: 0.2 });

  test('slows a turn over a target and draws the aim to it, but never past it or to one far off', () => {
    const { slowing, pull } = helpTowards(AHEAD, [mark(-0.15), mark(0.05, 0.02)], 1, 60);
    expect([slowing, pull]).toEqual([expect.closeTo(0.55), { yaw: expect.closeTo(0.05), pitch: expect.closeTo(0.02) }]);
    expect(helpTowards(AHEAD, [mark(0.21)], 1, 1)).toEqual({ slowing: 1, pull: AHEAD });
    expect(helpTowards({ yaw: 3.1, pitch: 0 }, [mark(-3.1)], 1, 1).pull.yaw).toBeGreaterThan(0);
  });

  test('is the same at 30 and 240 frames a second', () => {
    const [slow, fast] = [30, 240].map((rate) => {
      const aim = { ...AHEAD };
      for (let frame = 0; frame < rate / 5; frame++) aim.yaw += helpTowards(aim, [mark(0.08)], 1, 1 / rate).pull.yaw;
      return aim.yaw;
    });
    expect([slow > 0.04, fast]).toEqual([true, expect.closeTo(slow, 6)]);
  });
});

test('a pad goes to the next row before the same column, and along a row before out of it', () => {
  const box = (left, top, width = 100) => ({ left, top, right: left + width, bottom: top + 40 });
  const boxes = [box(0, 50), box(300, 50), box(120, 100), box(500, 0)];
  const from = box(150, 0);
  expect(['down', 'up'].map((way) => nearestBox(from, boxes, way))).toEqual([0, -1]);
  expect(nearestBox(boxes[0], [boxes[1], box(120, 150)], 'right')).toBe(0);
});
