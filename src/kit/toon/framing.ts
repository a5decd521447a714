// Keeps several subjects in the picture of a tilted camera that looks north.
import { radians } from '../../engine/maths.ts';
import type { Spot } from '../../engine/vector.ts';
import { damp } from './motion.ts';

export interface Lens {
  /** From the top of the picture to the bottom. */
  degrees: number;
  /** How steeply it looks down, in radians. */
  pitch: number;
  minMetres: number;
  /** The share of the picture's height that the HUD covers at the top. */
  coveredShare: number;
}

/** The ground to show round each subject, in metres. */
export interface Margins {
  side: number;
  north: number;
  south: number;
}

/** The place on the ground in the middle of the picture, and how far the camera is from it. */
export interface Viewpoint {
  aim: Spot;
  metres: number;
}

/** It backs off quickly, so that nobody leaves the picture, and comes closer slowly, so that it does not pump. */
const RATES = { pan: 4, out: 6, in: 0.8 };

/** The nearest view that holds every subject with its margins. */
export function frameAround(subjects: readonly Spot[], aspect: number, lens: Lens, margins: Margins): Viewpoint {
  const { pitch } = lens;
  const half = radians(lens.degrees / 2);
  const [xs, zs] = [subjects.map(({ x }) => x), subjects.map(({ z }) => z)];
  const [west, east] = [Math.min(...xs) - margins.side, Math.max(...xs) + margins.side];
  const [north, south] = [Math.min(...zs) - margins.north, Math.max(...zs) + margins.south];
  // For a camera one metre from the ground that it looks at. The picture is narrowest along its south edge.
  const northOfAim = (angle: number): number => Math.sin(pitch) / Math.tan(pitch + angle) - Math.cos(pitch);
  const [top, bottom] = [northOfAim(-half * (1 - 2 * lens.coveredShare)), northOfAim(half)];
  const halfWidth = (Math.sin(pitch) / Math.sin(pitch + half)) * Math.sin(half) * aspect;
  const metres = Math.max(lens.minMetres, (south - north) / (top - bottom), (east - west) / 2 / halfWidth);
  return { aim: { x: (west + east) / 2, z: (north + south) / 2 + ((top + bottom) / 2) * metres }, metres };
}

export class Framing {
  private last: Viewpoint | undefined;

  constructor(
    private readonly lens: Lens,
    private readonly margins: Margins,
  ) {}

  /** There must be a subject. */
  follow(subjects: readonly Spot[], aspect: number, seconds: number): Viewpoint {
    const wanted = frameAround(subjects, aspect, this.lens, this.margins);
    const { aim, metres } = this.last ?? wanted;
    this.last = {
      aim: { x: damp(aim.x, wanted.aim.x, RATES.pan, seconds), z: damp(aim.z, wanted.aim.z, RATES.pan, seconds) },
      metres: damp(metres, wanted.metres, wanted.metres > metres ? RATES.out : RATES.in, seconds),
    };
    return this.last;
  }
}
