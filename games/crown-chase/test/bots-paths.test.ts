import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bodyAt, move } from '../../../src/engine/mover.ts';
import { Paths } from '../../../src/engine/paths.ts';
import { distance, flatDistance, type Vec3 } from '../../../src/engine/vector.ts';
import { buildWalkGraph } from '../../../src/engine/walks.ts';
import { buildWorld, type Layout, type Solid } from '../../../src/engine/world.ts';
import { BUILD } from '../rules/stage.ts';

const at = (x: number, z: number, y = 0): Vec3 => ({ x, y, z });
const box = (place: Vec3, width: number, depth: number, more: Partial<Solid> = {}): Solid => ({
  ...place,
  form: 'box',
  width,
  depth,
  height: 2,
  yaw: 0,
  ...more,
});

function level(layout: Partial<Layout>) {
  const world = buildWorld({ width: 20, depth: 20, solids: [], ...layout });
  const paths = new Paths(buildWalkGraph(world, BUILD));
  /** Whether a body that follows the waypoints gets there. */
  function arrives(from: Vec3, goal: Vec3): boolean {
    const body = bodyAt(from);
    for (let tick = 0; tick < 1200 && distance(body, goal) > 0.4; tick++) {
      const next = paths.waypoint(body, goal);
      const scale = 5 / Math.max(0.01, flatDistance(body, next));
      Object.assign(body, { vx: (next.x - body.x) * scale, vz: (next.z - body.z) * scale });
      move(world, BUILD, body, 24, 1 / 60);
    }
    return distance(body, goal) <= 0.4;
  }
  return { paths, arrives };
}

const wallWithGap = (x: number, gap: number) =>
  level({ solids: [box(at(x - gap / 2 - 10, 0), 20, 0.2), box(at(x + gap / 2 + 10, 0), 20, 0.2)] });

test('a gap that a body fits through is found, wherever it lies', () => {
  fc.assert(
    fc.property(fc.integer({ min: -700, max: 700 }), (x) => wallWithGap(x / 100, 1).arrives(at(-8, -5), at(-8, 5))),
    { numRuns: 20 },
  );
});

test('a gap too narrow for a body is no way', () => {
  expect(wallWithGap(0.25, 0.8).paths.metresBetween(at(0, -5), at(0, 5))).toBe(Number.POSITIVE_INFINITY);
});

test('a balcony is reached by its ramp, left by a drop, and walked under', () => {
  const balcony = box(at(0, 6, 2.7), 6, 4, { height: 0.3 });
  const { paths, arrives } = level({ solids: [balcony, box(at(0, 0), 3, 8, { form: 'ramp', height: 3 })] });
  const [above, below] = [at(0, 7, 3), at(0, 7)];
  expect([arrives(below, above), arrives(above, below), arrives(at(-6, 7), at(6, 7))]).toEqual([true, true, true]);
  expect(paths.metresBetween(below, above)).toBeGreaterThan(18);
  expect(paths.metresBetween(above, below)).toBeLessThan(8);
});

test('a way leads over a hill', () => {
  const terrain = { cellSize: 10, columns: 3, heights: [0, 0, 0, 0, 8, 0, 0, 0, 0] };
  expect(level({ terrain }).arrives(at(-9, -9, 0.08), at(0, 0, 8))).toBe(true);
});

test('an answer does not depend on what was asked before', () => {
  const used = wallWithGap(3, 2).paths;
  const metres = fc.integer({ min: -9, max: 9 });
  const goals = fc.constantFrom(at(-7, 7), at(6, -4));
  fc.assert(
    fc.property(metres, metres, goals, (x, z, goal) => {
      const fresh = new Paths(used.graph);
      expect(used.waypoint(at(x, z), goal)).toEqual(fresh.waypoint(at(x, z), goal));
      expect(used.metresBetween(at(x, z), goal)).toBe(fresh.metresBetween(at(x, z), goal));
    }),
  );
});

test('answers stay the same after more goals than can be remembered', () => {
  const { paths } = level({ width: 30, depth: 30, solids: [box(at(0, 0), 20, 0.2)] });
  const last = paths.graph.footings.length - 1;
  const ask = () => [0, 500, last].map((goal) => [paths.metres(1700, goal), paths.way(1700, goal)]);
  const before = ask();
  for (let goal = 1; goal < last; goal++) expect(paths.metres(goal, goal)).toBe(0);
  expect(ask()).toEqual(before);
});
