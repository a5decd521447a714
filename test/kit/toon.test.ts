import { Box3, type Mesh, type SkinnedMesh, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { buildWorld } from '../../src/engine/world.ts';
import { surfacesUnder } from '../../src/kit/toon/decals.ts';
import { Model } from '../../src/kit/toon/model.ts';
import { damp, Spring } from '../../src/kit/toon/motion.ts';
import { Quality } from '../../src/kit/toon/quality.ts';
import { Resolution } from '../../src/kit/toon/resolution.ts';

describe('a model', () => {
  test('merges into one mesh, with an outline that is even round a long box', () => {
    const { root } = new Model({ ink: 0.1 }).box('#f00', [0, 0, 0], [10, 1, 1]).ball('#0f0', [0, 0, 0], 0.2).build();
    const meshes = root.children.filter((child) => 'isMesh' in child) as Mesh[];
    expect(meshes).toHaveLength(1);
    const { x, y, z } = new Box3().setFromObject(meshes[0]).max.sub(new Vector3(5, 0.5, 0.5));
    expect(x).toBeGreaterThan(0.05);
    expect(y).toBeCloseTo(x);
    expect(z).toBeCloseTo(x);
  });

  test('carries a hand round when the shoulder turns', () => {
    const model = new Model<'shoulder' | 'wrist'>();
    model.joint('shoulder', [0, 2, 0], () =>
      model.joint('wrist', [0, -1, 0], () => model.ball('#fff', [0, 0, 0], 0.001)),
    );
    const { root, joints } = model.build();
    joints.shoulder.rotation.z = Math.PI / 2;
    root.updateMatrixWorld();
    const body = root.getObjectByProperty('isSkinnedMesh', true) as SkinnedMesh;
    expect(body.getVertexPosition(0, new Vector3()).distanceTo({ x: 1, y: 2, z: 0 })).toBeLessThan(0.01);
  });
});

test('motion is the same at 30 and at 240 frames a second', () => {
  const [slow, fast] = [30, 240].map((rate) => {
    const spring = new Spring(100, 8);
    let eased = 0;
    for (let frame = 0; frame < rate / 2; frame++) {
      spring.follow(1, 1 / rate);
      eased = damp(eased, 1, 3, 1 / rate);
    }
    return { eased, sprung: spring.value };
  });
  expect(slow!.eased).toBeCloseTo(fast!.eased, 6);
  expect(slow!.sprung).toBeCloseTo(fast!.sprung, 1);
});

describe('the resolution', () => {
  function scaleAfter(seconds: number, gapMs: (scale: number) => number, resolution = new Resolution()) {
    for (let ms = 0; ms < seconds * 1000; ms += gapMs(resolution.scale)) resolution.record(gapMs(resolution.scale));
    return resolution.scale;
  }

  test('falls until a slow device keeps up, and returns when the load lifts', () => {
    const resolution = new Resolution();
    expect(scaleAfter(10, (scale) => 45 * scale ** 2, resolution)).toBeLessThan(0.75);
    expect(scaleAfter(60, () => 16.7, resolution)).toBe(1);
  });

  test('ends up full on a 30 Hz screen', () => expect(scaleAfter(20, () => 33.3)).toBe(1));

  test('ignores a hidden tab', () => expect(scaleAfter(60, () => 1000)).toBe(1));
});

describe('low quality', () => {
  /** The seconds at which it came on or went off, on a device whose frames take `gapMs`. */
  function changesIn(seconds: number, gapMs: (now: { ms: number; scale: number; isLow: boolean }) => number) {
    const [quality, resolution] = [new Quality(), new Resolution()];
    const changes: number[] = [];
    for (let ms = 0; ms < seconds * 1000; ) {
      const { isLow } = quality;
      const gap = gapMs({ ms, scale: resolution.scale, isLow });
      ms += gap;
      resolution.record(gap);
      quality.record(gap, resolution.scale);
      if (quality.isLow !== isLow) changes.push(ms / 1000);
    }
    return changes;
  }

  test('comes on within seconds when frames stay slow, and does not flicker once that has cured them', () => {
    expect(changesIn(600, ({ isLow }) => (isLow ? 16.7 : 50))).toEqual([5]);
  });

  test('comes on for a device that manages only a frame or two a second', () => {
    expect(changesIn(60, () => 600)).toEqual([9]);
  });

  test('comes on for a device that is still slow with a blurred picture', () => {
    expect(changesIn(600, ({ scale, isLow }) => (isLow ? 16.7 : 26 + 9 * scale ** 2))).toHaveLength(1);
  });

  test.each([
    ['a fast device', () => 16.7],
    ['a 30 Hz screen', () => 33.3],
    ['a tab that is often hidden', ({ ms }) => (ms % 5000 < 100 ? 3000 : 16.7)],
    ['a device that a few pixels less will save', ({ scale }) => Math.max(16.7, 28 * scale ** 2)],
    ['a stutter of two seconds in every twenty', ({ ms }) => (ms % 20_000 < 2000 ? 80 : 16.7)],
  ] satisfies [string, Parameters<typeof changesIn>[1]][])('stays off for %s', (_, gapMs) => {
    expect(changesIn(180, gapMs)).toEqual([]);
  });
});

describe('a flat picture', () => {
  const world = buildWorld({
    width: 40,
    depth: 40,
    solids: [
      { form: 'ramp', x: 0, y: 0, z: -3, width: 4, height: 3, depth: 6, yaw: 0 },
      { form: 'box', x: 0, y: 2.7, z: 2, width: 4, height: 0.3, depth: 4, yaw: 0 },
    ],
  });
  const surfacesAt = (x: number, y: number, z: number) =>
    surfacesUnder(world, { x, y, z }, 0.8).beds.map((bed) => ({ slope: bed[5], height: bed[6] }));
  const [ground, ramp, balcony] = [
    { slope: 0, height: 0 },
    { slope: 0.5, height: 1.5 },
    { slope: 0, height: 3 },
  ];

  test('tilts with a ramp', () => expect(surfacesAt(0, 1.52, -3)).toEqual([ramp]));

  test('carries on over a seam, but not over a drop', () => {
    expect(surfacesAt(0, 3.02, 0.3)).toEqual([ramp, balcony]);
    expect(surfacesAt(1.9, 3.02, 3)).toEqual([balcony]);
  });

  test('lies on the ground under a balcony', () => expect(surfacesAt(0, 0.02, 2)).toEqual([ground]));

  test('is left alone in the air', () => expect(surfacesAt(10, 1, 10)).toEqual([]));
});
