// The camera of a television that several people play on. It looks north from high up, and backs off until all of them
// and the crown are in the picture.
import { radians } from '../../../../src/engine/maths.ts';
import type { Vec3 } from '../../../../src/engine/vector.ts';
import { Framing } from '../../../../src/kit/toon/framing.ts';
import type { Shot } from './camera.ts';

const LENS = { degrees: 30, pitch: radians(52), minMetres: 24, coveredShare: 0.13 };
/** Room round each subject, for her name and for what is coming. */
const MARGINS = { side: 3.5, north: 4, south: 2.5 };

export class SharedCamera {
  private readonly framing = new Framing(LENS, MARGINS);

  frame(subjects: readonly Vec3[], aspect: number, seconds: number): Shot {
    // Someone on a balcony is in line with ground that is further north.
    const spots = subjects.map(({ x, y, z }) => ({ x, z: z - y / Math.tan(LENS.pitch) }));
    const { aim, metres } = this.framing.follow(spots, aspect, seconds);
    const eye = { x: aim.x, y: Math.sin(LENS.pitch) * metres, z: aim.z + Math.cos(LENS.pitch) * metres };
    return { eye, aim: { ...aim, y: 0 }, degrees: LENS.degrees };
  }
}
