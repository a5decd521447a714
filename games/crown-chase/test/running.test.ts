import { describe, expect, test } from 'vitest';
import { EAST, MAT, position } from './position.ts';

const RIGHT = { moveX: 1 };
const speedOf = ({ vx, vz }) => Math.hypot(vx, vz);
const APART = [
  { x: -30, z: 0 },
  { x: -30, z: 5 },
];

describe('running', () => {
  test('builds up to its top speed, which is no higher on a diagonal', () => {
    const match = position(APART);
    match.play(0, { 0: RIGHT });
    expect(speedOf(match.cast[0])).toBeLessThan(match.tuning.runMetresPerSecond / 2);
    match.play(1, { 0: RIGHT, 1: { moveX: 1, moveZ: 1 } });
    for (const runner of match.cast) expect(speedOf(runner)).toBeCloseTo(match.tuning.runMetresPerSecond);
  });

  test('is 10% faster for the holder', () => {
    const match = position(APART, { holder: 0 });
    match.play(1, { 0: RIGHT, 1: RIGHT });
    expect(match.cast[0].vx / match.cast[1].vx).toBeCloseTo(1.1);
  });

  test('gets faster for a lone hunter as a hold goes on, but not for one of several', () => {
    const speedAfter = (seconds, places) => {
      const match = position(places, { holder: 1, tuning: { duelSpeedFactor: 1.45 } });
      match.state.crown = { ...match.state.crown, takenAt: -seconds * 60 };
      match.play(1, { 0: RIGHT });
      return match.cast[0].vx / match.tuning.runMetresPerSecond;
    };
    expect([speedAfter(0, APART), speedAfter(20, APART), speedAfter(20, [...APART, { x: 30, z: 9 }])]).toEqual([
      1,
      expect.closeTo(1.45),
      1,
    ]);
  });

  test('is no faster for swiping all the way', () => {
    const match = position(APART.map((place) => ({ ...place, facing: EAST })));
    for (let tick = 0; tick < 480; tick++) match.play(0, { 0: { ...RIGHT, swipe: true }, 1: RIGHT });
    expect(match.cast[0].x).toBeLessThan(match.cast[1].x);
  });

  test('into someone pushes her along, and never passes through her', () => {
    const match = position([
      { x: 0, z: 0 },
      { x: 2, z: 0 },
    ]);
    match.play(2, { 0: RIGHT });
    expect(match.cast[1].x).toBeGreaterThan(4);
    expect(match.cast[1].x - match.cast[0].x).toBeCloseTo(0.9);
  });

  test('stops at the edge of the stage', () => {
    const match = position([{ x: 38, z: 0 }]);
    match.play(2, { 0: RIGHT });
    expect(match.cast[0].x).toBeCloseTo(39.55);
  });
});

describe('a trail', () => {
  /** Seat 0 runs east for two seconds and steps aside. After `wait`, `crosser` runs along her path. */
  function speedAlongTrail({ crosser, wait = 0, holder = undefined }) {
    const match = position(APART, { holder });
    match.play(2, { 0: RIGHT });
    Object.assign(match.cast[0], { z: 10, vx: 0 });
    match.play(wait);
    Object.assign(match.cast[crosser], { x: -25, z: 0 });
    match.play(0.4, { [crosser]: RIGHT });
    return speedOf(match.cast[crosser]) / match.tuning.runMetresPerSecond;
  }

  test('halves the speed of anyone else', () => expect(speedAlongTrail({ crosser: 1 })).toBeCloseTo(0.5));
  test('halves the speed of the holder too', () =>
    expect(speedAlongTrail({ crosser: 1, holder: 1 })).toBeCloseTo(0.55));
  test('does not slow its owner', () => expect(speedAlongTrail({ crosser: 0 })).toBeCloseTo(1));
  test('is not left by the holder', () => expect(speedAlongTrail({ crosser: 1, holder: 0 })).toBeCloseTo(1));
  test('lasts 4 s', () => {
    expect(speedAlongTrail({ crosser: 1, wait: 2.4 })).toBeCloseTo(0.5);
    expect(speedAlongTrail({ crosser: 1, wait: 3.5 })).toBeCloseTo(1);
  });
});

describe('makeup', () => {
  test('starts at 100, drains 3 a second, and stops at 0', () => {
    const match = position(APART);
    match.play(10);
    expect(match.cast[0].makeup).toBeCloseTo(70);
    match.play(30);
    expect(match.cast[0].makeup).toBe(0);
  });

  test.each([
    [30, 1],
    [15, 0.9],
    [0, 0.8],
  ])('at %i leaves %f of her speed', (makeup, share) => {
    const match = position([{ x: -30, z: 0, makeup }], { tuning: { makeupDrainPerSecond: 0 } });
    match.play(1, { 0: RIGHT });
    expect(match.cast[0].vx / match.tuning.runMetresPerSecond).toBeCloseTo(share);
  });

  test('when low, keeps whoever is far away out of her view, trail and all', () => {
    const match = position([
      { x: 0, z: 0 },
      { x: 2, z: 0 },
      { x: 10, z: 0 },
      { x: -35, z: 15 },
    ]);
    match.play(0.5, { 3: RIGHT });
    const seenWith = (makeup, viewer = 0) => {
      match.cast[0].makeup = makeup;
      const { rivals, trail } = match.view(viewer);
      return { rivals: rivals.map(({ id }) => id), seesTrail: trail.length > 0 };
    };
    expect(seenWith(30)).toEqual({ rivals: [1, 2, 3], seesTrail: true });
    expect(seenWith(29)).toEqual({ rivals: [1, 2], seesTrail: false });
    expect(seenWith(0)).toEqual({ rivals: [1], seesTrail: false });
    expect(seenWith(0, 'spectator')).toEqual({ rivals: [0, 1, 2, 3], seesTrail: true });
  });

  test('when gone, gives a view that is the same wherever a far rival goes', () => {
    const viewWithRival = (rival, input) => {
      const match = position([{ x: 0, z: 0, makeup: 0 }, rival], { holder: 1 });
      match.play(1, { 1: input });
      return match.view(0);
    };
    expect(viewWithRival({ x: 20, z: 0 }, RIGHT)).toEqual(viewWithRival({ x: -15, z: 9 }, { moveZ: 1 }));
  });
});

describe('a vanity', () => {
  const onMat = { ...MAT, makeup: 0 };

  test('restores makeup in 2.5 s', () => {
    const match = position([onMat]);
    match.play(2.5);
    expect(match.cast[0].makeup).toBeLessThan(100);
    expect(match.view(1).busyVanities).toEqual([true, false]);
    match.play(0);
    expect(match.cast[0]).toMatchObject({ makeup: 100, touchUp: undefined });
    expect(match.state.tallies[0].touchUps).toBe(1);
  });

  test('then moves her off its mat, however hard she pushes', () => {
    const match = position([onMat]);
    match.play(4, { 0: { moveZ: -1 } });
    expect(match.cast[0].z - MAT.z).toBeGreaterThan(match.tuning.matRadiusMetres - 0.15);
    expect(match.view(1).busyVanities).toEqual([false, false]);
  });

  test('cannot be kept by stepping off and on again', () => {
    const match = position([onMat]);
    match.play(1);
    match.play(0.4, { 0: { moveZ: 1 } });
    match.play(1.5, { 0: { moveZ: -1 } });
    expect(match.cast[0].touchUp).toBeUndefined();
    expect(match.cast[0].makeup).toBeGreaterThan(35);
  });

  test('ignores someone who runs past', () => {
    const match = position([{ x: MAT.x - 4, z: MAT.z, makeup: 50 }]);
    match.play(1.5, { 0: RIGHT });
    expect(match.cast[0]).toMatchObject({ makeup: expect.closeTo(45.5), bar: undefined });
  });

  test('takes one user at a time, either of two who come together, and then the other', () => {
    const firsts = new Set();
    for (let seed = 0; seed < 12; seed++) {
      const match = position(
        [-0.5, 0.5].map((aside) => ({ ...onMat, x: MAT.x + aside })),
        { seed },
      );
      match.play(2);
      const users = match.cast.filter(({ makeup }) => makeup > 0);
      expect(users).toHaveLength(1);
      firsts.add(users[0].seat);
      match.play(3.2);
      expect(match.state.tallies.map(({ touchUps }) => touchUps)).toEqual([1, 1]);
    }
    expect(firsts.size).toBe(2);
  });

  test('holds its user firm against a shove', () => {
    const match = position([onMat, { x: MAT.x - 2, z: MAT.z }]);
    match.play(2, { 1: RIGHT });
    expect(match.cast[0]).toMatchObject({ x: MAT.x, touchUp: { vanity: 0 } });
  });

  test('does not protect the holder', () => {
    const match = position([onMat, { x: MAT.x - 1.3, z: MAT.z, facing: EAST }], { holder: 0 });
    match.play(1);
    match.play(0, { 1: { swipe: true } });
    expect(match.state.crown.holder).toBe(1);
  });
});
