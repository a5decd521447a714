// The audience: what it sounds like, and where it is heard from.
import { flatDistance, type Vec3 } from '../../../../src/engine/vector.ts';
import type { Sound, Tone } from '../../../../src/kit/audio/tone.ts';
import { scatter } from '../../../../src/kit/toon/motion.ts';
import type { StageMap } from '../../rules/stage.ts';

const CLAPS_PER_SECOND = 16;

/** Many voices on one vowel, whose pitch slides by `bend`. */
const roar = (seconds: number, gain: number, formants: readonly number[], bend: number): Sound =>
  formants.map((hz) => ({
    wave: 'noise',
    gain,
    attack: seconds * 0.15,
    hold: seconds * 0.3,
    decay: seconds,
    filter: { type: 'bandpass', hz, toHz: hz * bend, q: 3.5 },
  }));

const applause = (seconds: number): Sound =>
  Array.from({ length: seconds * CLAPS_PER_SECOND }, (_, clap): Tone => {
    const delay = (clap + scatter(clap) * 1.6) / CLAPS_PER_SECOND;
    const gain = (0.2 + scatter(clap + 0.3) * 0.25) * (1.1 - delay / (seconds + 0.2));
    return {
      wave: 'noise',
      gain,
      delay,
      decay: 0.06,
      filter: { type: 'bandpass', hz: 1100 + scatter(clap + 0.6) * 1700 },
    };
  });

const whistle = (delay: number, hz: number): Sound => [
  { wave: 'sine', hz, toHz: hz * 1.45, gain: 0.035, delay, attack: 0.05, hold: 0.2, decay: 0.2 },
];

export const REACTIONS = {
  cheer: [...roar(1.3, 0.36, [750, 1350], 1.2), ...applause(1.5), ...whistle(0.25, 1900)],
  gasp: roar(1.1, 0.6, [520, 900], 0.62),
  ovation: [...roar(3.5, 0.4, [750, 1350, 2600], 1.12), ...applause(5), ...whistle(1.2, 1800), ...whistle(2.3, 2100)],
} satisfies Record<string, Sound>;

export type Reaction = keyof typeof REACTIONS;

/** The nearest seats, which lie just beyond an edge of the level. */
export function audienceNear(at: Vec3, { audience, width, depth }: StageMap): Vec3 | undefined {
  const seats = {
    north: { x: at.x / 2, z: -depth / 2 - 2 },
    south: { x: at.x / 2, z: depth / 2 + 2 },
    east: { x: width / 2 + 2, z: at.z / 2 },
    west: { x: -width / 2 - 2, z: at.z / 2 },
  };
  return audience
    .map((side) => ({ ...seats[side], y: 1 }))
    .sort((a, b) => flatDistance(at, a) - flatDistance(at, b))[0];
}
