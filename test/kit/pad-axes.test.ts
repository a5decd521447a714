import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readPadAxes, setAxisMap } from '../../src/kit/input/pad-axes.ts';
import { watchPads } from '../../src/kit/input/pads.ts';

const sample = JSON.parse(readFileSync('test/samples/browser/pads-1.json', 'utf8'))['rumpus.pads'];

/** Gives a function that moves the axes of a pad with no standard mapping, and returns the next reading. */
function plugIn(id) {
  const pad = { index: 0, id, connected: true, mapping: '', buttons: [], axes: [] };
  const life = new AbortController();
  let reading;
  vi.useFakeTimers();
  vi.stubGlobal('navigator', { getGamepads: () => [pad] });
  vi.stubGlobal('document', { querySelector: () => null, querySelectorAll: () => [] });
  vi.stubGlobal('addEventListener', () => {});
  onTestFinished(() => {
    life.abort();
    vi.useRealTimers().unstubAllGlobals();
  });
  watchPads(({ pads }) => {
    [reading] = pads;
  }, life.signal);
  return (...axes) => {
    pad.axes = axes;
    vi.advanceTimersToNextTimer();
    return reading;
  };
}

test('an unknown pad walks with its left stick, and its triggers do not turn the view', () => {
  const move = plugIn('Unknown');
  // Some report a trigger at its middle until it is first pulled.
  move(0, 0, 0, 0, 0, 0);
  expect(move(0, -1, -1, 0, 0, -1)).toMatchObject({ left: { x: 0, y: 1 }, right: undefined, down: [] });
});

test('pedals at rest are no push', () => {
  expect(plugIn('Pedals')(-1, -1, -1)).toMatchObject({ left: undefined, right: undefined });
});

test('once its axes are set, it looks with its right stick and presses with its triggers', () => {
  setAxisMap('Set', Object.values(readPadAxes(sample).models)[0]);
  const move = plugIn('Set');
  expect(move(0, 0, -1, 0, 0, -1)).toMatchObject({ right: undefined, down: [] });
  expect(move(0, 0, -1, 0, -1, 1)).toMatchObject({ left: undefined, right: { x: 0, y: 1 }, pressed: [7] });
});

test('stored axes open whole, and a damaged one is dropped alone', () => {
  expect(readPadAxes(sample)).toEqual(sample);
  const models = { one: { leftX: [0, 1], leftY: 'up', rightX: [2, 9] }, two: null };
  expect(readPadAxes({ models }).models).toEqual({ one: { leftX: [0, 1] }, two: {} });
  expect(readPadAxes('?').models).toEqual({});
});
