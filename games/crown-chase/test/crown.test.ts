import { describe, expect, test } from 'vitest';
import { configure } from '../../../src/engine/settings.ts';
import { crownChase } from '../rules/game.ts';
import { EAST, position } from './position.ts';

const SWIPE = { swipe: true };
const faceOff = (options = {}) =>
  position(
    [
      { x: 0, z: 0, facing: -EAST },
      { x: -1.2, z: 0, facing: EAST },
    ],
    { holder: 0, ...options },
  );

describe('the match', () => {
  test('is four contestants, a countdown of 3 s and then 180 s', () => {
    const { players, tuning } = configure(crownChase);
    const match = position([{ x: 0, z: 0 }], { tuning: { countdownSeconds: tuning.countdownSeconds } });
    match.play(3, { 0: { moveX: 1 } });
    expect([players, match.cast[0].x, match.cast[0].makeup]).toEqual([4, 0, 100]);
    match.play(180 - 1 / 60, { 0: { moveX: 1 } });
    expect(match.outcome()).toBeUndefined();
    match.play(0);
    expect(match.outcome()).toMatchObject({ isStalemate: false });
  });

  test.each([2, 3, 4, 5, 6, 7, 8])('starts %i contestants equally far from the pedestal', (players) => {
    const config = configure(crownChase, { players });
    const pedestal = config.map.props.find(({ kind }) => kind === 'pedestal');
    const { contestants, crown } = crownChase.setup(config, 5);
    expect(crown.holder).toBeUndefined();
    for (const { x, z } of contestants)
      expect(Math.hypot(x - pedestal.x, z - pedestal.z)).toBeCloseTo(config.map.startRadius);
  });
});

describe('the crown', () => {
  test('goes to the first to reach the pedestal, and nobody else can take it from there', () => {
    const match = position([
      { x: -5, z: -10 },
      { x: 3, z: -10 },
    ]);
    match.play(3, { 0: { moveX: 1 }, 1: { moveX: -1 } });
    expect(match.state.crown).toMatchObject({ holder: 1, victim: undefined });
  });

  test('is stolen by a swipe that hits, and not by touching', () => {
    const match = faceOff();
    match.play(0.3, { 1: { moveX: 1 } });
    expect(match.state.crown.holder).toBe(0);
    match.play(0, { 1: SWIPE });
    expect(match.state.crown).toMatchObject({ holder: 1, victim: 0 });
  });

  test.each([
    ['too far away', { x: 0, z: 0 }, { x: -5, z: 0, facing: EAST }],
    ['facing away', { x: 0, z: 0 }, { x: -1.2, z: 0, facing: -EAST }],
    ['behind a mirror', { x: 20, z: 15.7 }, { x: 20, z: 14.3, facing: 0 }],
  ])('is safe from a swipe by someone %s', (_, holder, hunter) => {
    const match = position([holder, hunter], { holder: 0 });
    match.play(1, { 1: SWIPE });
    expect(match.state.crown.holder).toBe(0);
  });

  test('leaves its victim stunned for 0.5 s', () => {
    const match = faceOff();
    match.play(0, { 1: SWIPE });
    match.play(0.5, { 0: { moveZ: 1 }, 1: { moveX: -1 } });
    expect(match.cast[0].z).toBeCloseTo(0, 6);
    match.play(0, { 0: { moveZ: 1 } });
    expect(match.cast[0].z).toBeGreaterThan(0.001);
  });

  test('keeps its thief safe for 1.5 s', () => {
    const match = faceOff();
    match.play(0, { 1: SWIPE });
    match.play(1.5 - 1 / 60);
    match.play(0, { 0: SWIPE });
    expect(match.state.crown.holder).toBe(1);
    match.play(0);
    expect(match.state.crown.holder).toBe(0);
  });

  test('cannot be swiped at again until the cooldown of a miss is over', () => {
    const match = faceOff();
    const { swipeSeconds, missCooldownSeconds } = match.tuning;
    const [holder, hunter] = match.cast;
    hunter.facing = -EAST;
    match.play(swipeSeconds + missCooldownSeconds - 1 / 60, { 1: SWIPE });
    Object.assign(hunter, { x: holder.x - 1.2, facing: EAST });
    match.play(0, { 1: SWIPE });
    expect(match.state.crown.holder).toBe(0);
    match.play(0, { 1: SWIPE });
    expect(match.state.crown.holder).toBe(1);
  });

  test('goes to either of two who hit on the same tick, equally often', () => {
    const places = [
      { x: -1.2, z: 0, facing: EAST },
      { x: 0, z: 0 },
      { x: 1.2, z: 0, facing: -EAST },
    ];
    const wins = [0, 0, 0];
    for (let seed = 0; seed < 400; seed++) {
      const match = position(places, { holder: 1, seed });
      match.play(0, { 0: SWIPE, 2: SWIPE });
      wins[match.state.crown.holder]++;
    }
    expect(wins[1]).toBe(0);
    expect(Math.abs(wins[0] - 200)).toBeLessThan(30);
  });

  test.each([
    ['a lag of 300 ms hits where the holder was then', 0.25, 18, 1],
    ['no lag misses a holder who has gone', 0.25, 0, 0],
    ['a claim of more lag than 300 ms gains nothing', 0.4, 60, 0],
  ])('is judged against what the attacker saw: %s', (_, secondsGone, lag, holder) => {
    const match = faceOff();
    match.play(0.5);
    match.cast[0].x = 8;
    match.play(secondsGone);
    match.play(0, { 1: { ...SWIPE, lag } });
    expect(match.state.crown.holder).toBe(holder);
  });
});

describe('the score', () => {
  test('is 3 a second for the holder at the start, 6 at the end, and 15 more at the bell', () => {
    const match = faceOff();
    const gain = (seconds) => {
      const before = match.state.tallies[0].points;
      match.play(seconds);
      return match.state.tallies[0].points - before;
    };
    expect(gain(1)).toBeCloseTo(3, 1);
    gain(178 - 1 / 60);
    expect(gain(1)).toBeCloseTo(6, 1);
    expect(gain(0)).toBeCloseTo(15.1);
    expect(match.view(1).cards.map(({ score }) => score)).toEqual([825, 0]);
  });

  test.each([
    ['score', [1], ['Score', 'Time held']],
    ['time', [0], ['Time held', 'Score']],
  ])('decides by %s when the room says so, and the results show both', (winBy, winners, labels) => {
    const match = faceOff({ tuning: { winBy, matchSeconds: 20 } });
    match.play(11);
    match.play(9, { 1: SWIPE });
    const outcome = match.outcome();
    expect(outcome.winners).toEqual(winners);
    expect(outcome.columns.slice(0, 2).map(({ label }) => label)).toEqual(labels);
    expect(outcome.metrics).toMatchObject({ steals: 1, leadChanges: winners[0] });
  });

  test('is shared when it is level', () => {
    const match = position([], { tuning: { matchSeconds: 5 } });
    match.play(5);
    expect(match.outcome().winners).toEqual([0, 1]);
  });
});
