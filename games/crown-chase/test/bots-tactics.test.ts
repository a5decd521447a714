import { describe, expect, test } from 'vitest';
import { configure } from '../../../src/engine/settings.ts';
import { flatDistance } from '../../../src/engine/vector.ts';
import { bots } from '../bots/bots.ts';
import { objectiveFor } from '../bots/chase-bot.ts';
import { createMind } from '../bots/mind.ts';
import { Perception } from '../bots/perception.ts';
import { crownChase } from '../rules/game.ts';
import { stageOf } from '../rules/stage.ts';
import type { Contestant } from '../rules/state.ts';

const map = crownChase.mapSchema.parse({
  format: 1,
  game: 'crown-chase',
  name: 'Bare room',
  width: 30,
  depth: 30,
  startRadius: 3,
  props: [
    { kind: 'pedestal', x: 0, z: 0 },
    { kind: 'vanity', x: -10, z: -14.55 },
    { kind: 'vanity', x: 10, z: -14.55 },
  ],
});
const [WEST_MAT, EAST_MAT] = stageOf(map).vanities.map(({ mat }) => mat);
const NOW = 2000;

/** Seat 0 is a hard bot, ten seconds into someone's hold. */
function moment(holder: number | undefined, ...cast: Partial<Contestant>[]) {
  const config = { ...configure(crownChase, { players: cast.length }), map };
  const state = crownChase.setup(config, 1);
  for (const [seat, changes] of cast.entries()) Object.assign(state.contestants[seat], changes);
  Object.assign(state, { tick: NOW, crown: { holder, victim: undefined, takenAt: NOW - 600 } });
  const brief = { config, seat: 0, level: 'hard', seed: 1 } as const;
  const mind = createMind(brief);
  const senses = new Perception(mind.nav, config.tuning, 0);
  const bot = bots.create(brief);
  const view = () => crownChase.view(state, 0, config);
  return { state, objective: () => objectiveFor(senses.take(view()), mind)!, input: () => bot.decide(view()) };
}

test('a bot runs for the crown on its pedestal', () => {
  expect(moment(undefined, { x: 5, z: 0 }, {}).input().moveX).toBeCloseTo(-1);
});

describe('a hunter', () => {
  const crossing = { x: -3, z: 8, vx: 6 };

  test('cuts the holder off', () => {
    const { tactic, goal } = moment(1, { x: 2, z: 3 }, crossing).objective();
    expect(tactic).toBe('cut off');
    expect(goal.x).toBeGreaterThan(0);
  });

  test('lays a trail across the way of a holder who is still safe', () => {
    const { state, objective } = moment(1, { x: 2, z: 5 }, crossing);
    state.crown = { ...state.crown, takenAt: NOW };
    const { tactic, goal } = objective();
    expect(tactic).toBe('lay trail');
    expect(goal.z).toBeGreaterThan(crossing.z + 0.5);
  });

  test('leaves the back of a queue to head the holder off', () => {
    const { tactic, goal } = moment(
      1,
      { x: -3, z: 4 },
      { x: 2, z: 11, vx: 6 },
      { x: 0, z: 11 },
      { x: -2, z: 11 },
    ).objective();
    expect(tactic).toBe('head off');
    expect(goal.x).toBeGreaterThan(6);
  });

  test('waits beside the vanity that a fading holder will want', () => {
    const { tactic, goal } = moment(1, { x: 12, z: -9 }, { x: 6, z: 0, makeup: 20 }, { x: 6, z: 4 }).objective();
    expect(tactic).toBe('ambush');
    expect(flatDistance(goal, EAST_MAT)).toBeCloseTo(1.95);
  });

  test('touches up at the nearest vanity that is free', () => {
    const faded = { x: 4, z: -8, makeup: 10 };
    expect(moment(1, faded, crossing).objective().goal).toBe(EAST_MAT);
    const user = { ...EAST_MAT, touchUp: { vanity: 1, startedAt: NOW } };
    expect(moment(1, faded, crossing, user).objective().goal).toBe(WEST_MAT);
  });

  test('follows a holder who has left her sight, and later searches', () => {
    const { state, objective } = moment(1, { x: 0, z: 5, makeup: 0 }, { x: 4, z: 5, vx: 6 });
    // Too near the bell for a touch-up to be worth her while.
    state.tick = 183 * 60 - 400;
    objective();
    Object.assign(state.contestants[1], { x: -12, z: 12 });
    state.tick += 30;
    expect(objective().goal.x).toBeGreaterThan(6);
    state.tick += 200;
    expect(objective().tactic).toBe('search');
  });

  test('swipes at a holder in reach, but not at one who is safe or far', () => {
    const hunter = { x: 5, z: 5, facing: 0 };
    expect(moment(1, hunter, { x: 5, z: 6 }).input().swipe).toBe(true);
    expect(moment(1, hunter, { x: 5, z: 9 }).input().swipe).toBe(false);
    const { state, input } = moment(1, hunter, { x: 5, z: 6 });
    state.crown = { ...state.crown, takenAt: NOW };
    expect(input().swipe).toBe(false);
  });

  test('takes a moment to notice that the holder has moved', () => {
    const { state, input } = moment(1, { x: 0, z: 8 }, { x: 6, z: 8 });
    input();
    state.contestants[1].x = -6;
    const sides = Array.from({ length: 6 }, () => Math.sign(input().moveX));
    expect(sides).toEqual([1, 1, 1, 1, -1, -1]);
  });
});

describe('the holder', () => {
  test('runs away from a hunter', () => {
    expect(moment(0, { x: 0, z: 6 }, { x: -3, z: 6 }).objective()).toMatchObject({
      tactic: 'flee',
      goal: { x: expect.toSatisfy((x: number) => x > 3) },
    });
  });

  test('slips out along a wall, and is not driven into a corner', () => {
    const { goal } = moment(0, { x: 12, z: 12 }, { x: 7, z: 7 }).objective();
    expect(Math.min(goal.x, goal.z)).toBeLessThan(9);
  });

  test('takes the way that has no trail across it', () => {
    for (const side of [-1, 1]) {
      const { state, input } = moment(0, { x: 0, z: 13 }, { x: 0, z: 8 });
      state.trail = Array.from({ length: 60 }, (_, id) => {
        return { id, seat: 1, x: side * (1.5 + (id % 3)), y: 0, z: 15 - id / 6, laidAt: NOW };
      });
      expect(Math.sign(input().moveX)).toBe(-side);
    }
  });

  test('touches up where no hunter is, and not at all with one on her heels', () => {
    const fading = { x: 0, z: -12, makeup: 30 };
    expect(moment(0, fading, { x: 13, z: -3 }).objective().goal).toBe(WEST_MAT);
    expect(moment(0, fading, { x: 0, z: -9 }).objective().tactic).toBe('flee');
  });

  test('leaves the mirror when a hunter comes', () => {
    const user = { ...EAST_MAT, makeup: 40, touchUp: { vanity: 1, startedAt: NOW } };
    expect(moment(0, user, { x: 0, z: 8 }).input()).toMatchObject({ moveX: 0, moveZ: 0 });
    expect(moment(0, user, { x: 10, z: -10 }).objective().tactic).toBe('flee');
  });
});
