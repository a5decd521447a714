// How a phone knows that the television has finished showing a night.
import { signal } from '@preact/signals';
import { expect, onTestFinished, test, vi } from 'vitest';
import { zombieAttack as game } from '../rules/game.ts';
import { Timeline } from '../ui/fight/timeline.ts';
import { NightClock } from '../ui/night/night-clock.ts';
import { startRun } from './position.ts';

function atDusk() {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const run = startRun(4);
  run.dusk();
  const frame = signal({ view: run.view(), phase: 'playing' });
  const clock = new NightClock(frame, run.config);
  const pass = (seconds, changes) => {
    vi.advanceTimersByTime(seconds * 1000);
    frame.value = { ...frame.value, ...changes };
    clock.update();
    return clock.isNight.value;
  };
  pass(0);
  return { run, clock, pass, length: Math.max(...clock.lengths.value) / clock.speed };
}

test('the night lasts until the last fight on the stage has ended', () => {
  const { run, clock, pass, length } = atDusk();
  const haveEnded = () =>
    run.view().camps.every(({ lastNight: { scenario, seed } }) => {
      const timeline = new Timeline(scenario, seed);
      timeline.advance(clock.seconds.value + 0.001, false);
      return timeline.hasEnded;
    });
  expect([pass(length - 0.1), haveEnded()]).toEqual([true, false]);
  expect([pass(0.2), haveEnded()]).toEqual([false, true]);
});

test('a pause holds the night', () => {
  const { pass, length } = atDusk();
  pass(1, { phase: 'paused' });
  expect(pass(600, { phase: 'playing' })).toBe(true);
  expect(pass(length)).toBe(false);
});

test('a phone that slept through the night is not kept waiting, and the night does not come back', () => {
  const { run, pass, length } = atDusk();
  const deadlineAfter = (seconds) => performance.now() + (game.timer(run.state, run.config).seconds - seconds) * 1000;
  expect(pass(0, { deadline: deadlineAfter(length - 1) })).toBe(true);
  expect(pass(0, { deadline: deadlineAfter(length + 1) })).toBe(false);
  expect(pass(0, { deadline: undefined })).toBe(false);
});
