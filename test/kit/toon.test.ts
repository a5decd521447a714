import { Box3, type Mesh, type SkinnedMesh, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { Model } from '../../src/kit/toon/model.ts';
import { damp, Spring } from '../../src/kit/toon/motion.ts';
import { Resolution } from '../../src/kit/toon/resolution.ts';

describe('a model', () => {
  test('merges into a body and an outline that is even round a long box', () => {
    const { root } = new Model({ ink: 0.1 }).box('#f00', [0, 0, 0], [10, 1, 1]).ball('#0f0', [0, 0, 0], 0.2).build();
    const meshes = root.children.filter((child) => 'isMesh' in child) as Mesh[];
    const [body, outline] = meshes.map((mesh) => new Box3().setFromObject(mesh).max);
    expect(meshes).toHaveLength(2);
    const { x, y, z } = outline!.sub(body!);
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
