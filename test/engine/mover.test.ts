import fc from 'fast-check';
import { expect, test } from 'vitest';
import { accelerate, bodyAt, fits, jump, move } from '../../src/engine/mover.ts';
import { firstHit } from '../../src/engine/ray.ts';
import { buildWorld, contactWith, groundAt } from '../../src/engine/world.ts';

const BUILD = { radius: 0.45, height: 1.8, stepHeight: 0.35 };
const solid = (changes) => ({ form: 'box', x: 0, y: 0, z: 0, width: 2, height: 2, depth: 2, yaw: 0, ...changes });
const worldOf = (...solids) => buildWorld({ width: 20, depth: 20, solids: solids.map(solid) });
const at = (x, z, y = 0) => ({ x, y, z });

function run(world, body, vx, vz, ticks) {
  for (let tick = 0; tick < ticks; tick++) {
    accelerate(body, vx, vz, Number.POSITIVE_INFINITY);
    move(world, BUILD, body, 24, 1 / 60);
  }
  return body;
}

test('a body slides along a wall that it runs into at a slant', () => {
  const body = run(worldOf({ width: 16 }), bodyAt(at(-3, 1.5)), 3, -3, 60);
  expect([body.x, body.z]).toEqual([expect.closeTo(0, 1), expect.closeTo(1.45)]);
});

test('a thin wall stops a body at any speed', () => {
  expect(run(worldOf({ width: 20, depth: 0.02 }), bodyAt(at(0, 5)), 0, -900, 3).z).toBeCloseTo(0.46);
});

test('a gap narrower than a body stays shut', () => {
  const world = worldOf({ form: 'cylinder', x: -1.4 }, { form: 'cylinder', x: 1.4 });
  expect(run(world, bodyAt(at(0.01, 3)), 0, -8, 120).z).toBeGreaterThan(0);
});

test('a low edge is walked over and a high one is not', () => {
  expect(run(worldOf({ height: 0.3 }), bodyAt(at(0, 3)), 0, -3, 60)).toMatchObject({ y: 0.3, isGrounded: true });
  expect(run(worldOf({ height: 0.5 }), bodyAt(at(0, 3)), 0, -3, 60)).toMatchObject({ y: 0, z: expect.closeTo(1.45) });
});

test('a body jumps onto furniture, stands on it, and falls off the far side', () => {
  const world = worldOf({ height: 0.9 });
  const body = bodyAt(at(0, 2));
  jump(body, 8);
  expect(run(world, body, 0, -3, 45)).toMatchObject({ y: 0.9, isGrounded: true });
  expect(run(world, body, 0, -3, 28).isGrounded).toBe(false);
  expect(run(world, body, 0, 0, 30)).toMatchObject({ y: 0, isGrounded: true });
});

test('there is no second jump in mid-air', () => {
  const body = bodyAt(at(0, 0));
  jump(body, 8);
  const { vy } = run(worldOf(), body, 0, 0, 10);
  jump(body, 8);
  expect(body.vy).toBe(vy);
});

test('a body walks under a balcony, and bumps its head on it', () => {
  const world = worldOf({ y: 2.2, height: 0.2, width: 6, depth: 6 });
  const body = run(world, bodyAt(at(0, 5)), 0, -5, 60);
  jump(body, 12);
  const heights = Array.from({ length: 40 }, () => run(world, body, 0, 0, 1).y);
  expect(body.z).toBeCloseTo(0);
  expect(Math.max(...heights)).toBeCloseTo(0.4);
});

test('a ramp leads up to a platform, and down again without a bounce', () => {
  const world = worldOf({ form: 'ramp', depth: 4 }, { z: 3 });
  const body = run(world, bodyAt(at(0, -3)), 0, 4, 90);
  expect(body.y).toBe(2);
  for (let tick = 0; tick < 90; tick++) expect(run(world, body, 0, -4, 1).isGrounded).toBe(true);
  expect(body.y).toBe(0);
});

test('a body follows hills, and a line runs into them', () => {
  const terrain = { cellSize: 10, columns: 3, heights: [0, 0, 0, 0, 4, 0, 0, 0, 0] };
  const world = buildWorld({ width: 20, depth: 20, solids: [], terrain });
  const body = bodyAt(at(-9, 0, groundAt(world, -9, 0)));
  for (let tick = 0; tick < 200; tick++) expect(run(world, body, 5, 0, 1).y).toBeCloseTo(groundAt(world, body.x, 0));
  expect(firstHit(world, at(-10, 0, 2), at(10, 0, 2))).toBeCloseTo(0.25);
  expect(firstHit(world, at(-10, 0, 4.1), at(10, 0, 4.1))).toBeUndefined();
});

const tenths = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((whole) => whole / 10);
const clutter = fc.array(
  fc.record({
    form: fc.constantFrom('box', 'cylinder', 'ramp'),
    x: tenths(-5, 5),
    y: fc.constantFrom(0, 0, 1, 2.2),
    z: tenths(-5, 5),
    width: tenths(0.1, 4),
    height: tenths(0.1, 3),
    depth: tenths(0.1, 4),
    yaw: tenths(-3, 3),
  }),
  { minLength: 4, maxLength: 12 },
);
const roundedOff = (solids) => solids.map((each) => (each.form === 'cylinder' ? { ...each, depth: each.width } : each));

test('however it runs and jumps through clutter, a body is never inside anything or over the edge', () => {
  const moves = fc.array(fc.tuple(tenths(-15, 15), tenths(-15, 15), fc.boolean()), { minLength: 20, maxLength: 30 });
  fc.assert(
    fc.property(clutter, moves, (solids, legs) => {
      const world = worldOf(...roundedOff(solids));
      const body = bodyAt(at(0, 0));
      fc.pre(fits(world, BUILD, body));
      for (const [vx, vz, jumps] of legs) {
        if (jumps) jump(body, 9);
        for (let tick = 0; tick < 20; tick++) if (!fits(world, BUILD, run(world, body, vx, vz, 1))) return false;
      }
      return true;
    }),
    { numRuns: 300 },
  );
});

test('a line hits no later than the first point of it that is inside a solid, and never in open air', () => {
  const point = fc.record({ x: tenths(-9, 9), y: tenths(0.1, 3), z: tenths(-9, 9) });
  fc.assert(
    fc.property(clutter, point, point, (solids, from, to) => {
      const world = worldOf(...roundedOff(solids));
      const placed = [...new Set(world.cells.flat())];
      const isInside = (along, margin) => {
        const [x, y, z] = ['x', 'y', 'z'].map((axis) => from[axis] + (to[axis] - from[axis]) * along);
        return placed.some((each) => {
          const { gap, top } = contactWith(each, x, z);
          return gap < margin && y > each.y - margin && y < top + margin;
        });
      };
      const hit = firstHit(world, from, to);
      const before = Array.from({ length: 200 }, (_, step) => (step / 200) * (hit ?? 1));
      return (
        (hit === undefined || isInside(hit, 1e-6)) && (hit === 0 || !before.some((along) => isInside(along, -1e-6)))
      );
    }),
    { numRuns: 300 },
  );
});

test('a line over rough ground hits it wherever it is under it at a sample', () => {
  const point = fc.record({ x: tenths(-12, 12), y: tenths(0, 4), z: tenths(-12, 12) });
  const heights = fc.array(fc.constantFrom(0, 0, 0, 0, 1, 4), { minLength: 225, maxLength: 225 });
  fc.assert(
    fc.property(heights, fc.constantFrom(0.7, 1, 1.5), point, point, (heights, cellSize, from, to) => {
      const world = buildWorld({ width: 19, depth: 19, solids: [], terrain: { cellSize, columns: 15, heights } });
      const samples = Math.max(1, Math.ceil(Math.hypot(to.x - from.x, to.z - from.z) - 1e-9));
      const clearances = Array.from({ length: samples + 1 }, (_, sample) => {
        const [x, y, z] = ['x', 'y', 'z'].map((axis) => from[axis] + ((to[axis] - from[axis]) * sample) / samples);
        return y - groundAt(world, x, z);
      });
      fc.pre(
        Math.hypot(to.x - from.x, to.z - from.z) < samples - 1e-6 && clearances.every((each) => Math.abs(each) > 1e-6),
      );
      const under = clearances.findIndex((each) => each < 0);
      expect(Math.ceil((firstHit(world, from, to) ?? -1 / samples) * samples - 1e-9) + 0).toBe(under);
    }),
    { numRuns: 300 },
  );
});
