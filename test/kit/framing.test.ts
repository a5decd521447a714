import fc from 'fast-check';
import { PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { frameAround } from '../../src/kit/toon/framing.ts';

const LENS = { degrees: 30, pitch: 0.9, minMetres: 20, coveredShare: 0.1 };
const metres = fc.integer({ min: -100, max: 100 });
const subjects = fc.array(fc.record({ x: metres, z: metres }), { minLength: 1, maxLength: 8 });

test('a shared camera has everyone in its picture, and nobody under the HUD', () => {
  fc.assert(
    fc.property(subjects, fc.constantFrom(0.6, 4 / 3, 16 / 9, 2.4), (spots, aspect) => {
      const { aim, metres } = frameAround(spots, aspect, LENS, { side: 1, north: 1, south: 1 });
      const camera = new PerspectiveCamera(LENS.degrees, aspect, 1, 10_000);
      camera.position.set(aim.x, Math.sin(LENS.pitch) * metres, aim.z + Math.cos(LENS.pitch) * metres);
      camera.lookAt(aim.x, 0, aim.z);
      camera.updateMatrixWorld();
      for (const { x, y } of spots.map(({ x, z }) => new Vector3(x, 0, z).project(camera))) {
        expect(Math.abs(x)).toBeLessThan(1);
        expect(y).toBeGreaterThan(-1);
        expect(y).toBeLessThan(1 - 2 * LENS.coveredShare);
      }
    }),
  );
});
