// The sky, the light and the weather of each theme. A pair of colours is a gradient from bottom to top.
import type { Lighting } from '../../../../src/kit/toon/scene.ts';
import type { FieldMap } from '../../rules/map-file.ts';

export type Pair = readonly [string, string];

export interface Theme extends Pick<Lighting, 'fog' | 'sky' | 'sunlight'> {
  /** From the horizon upwards. */
  heavens: readonly string[];
  /** The tangent of the sun's, or the moon's, height. */
  sunRise: number;
  /** The colour of its disc, where that is drawn. */
  disc?: string;
  mountains: readonly [rock: Pair, snow: Pair];
  /** A sky without clouds has stars. */
  clouds?: Pair;
  hasAurora?: boolean;
  needles: Pair;
  /** The colour of what falls from the sky, and how much does, from 0 to 1. */
  flakes: readonly [colour: string, share: number];
  /** How brightly lamps and crystals shine, from 0 to 1. */
  lamplight: number;
}

/** Nearly across the line between the bases, so that neither team has it in its eyes. */
export const SUN_YAW = -0.6;

export const THEMES: Record<FieldMap['theme'], Theme> = {
  noon: {
    heavens: ['#ffe3e0', '#d8dcfb', '#8cc0fb', '#5aa2f6', '#3d86ee', '#356fe0'],
    fog: ['#cdd8fb', 22, 170],
    sky: ['#b4ccff', '#e0d4f8'],
    sunRise: 0.72,
    mountains: [
      ['#c4ccf6', '#7f8fe0'],
      ['#d4daf8', '#f0eefc'],
    ],
    clouds: ['#c4c8ee', '#f4f2fa'],
    needles: ['#0c6a66', '#2fbf8a'],
    flakes: ['#fff', 1],
    lamplight: 0.1,
  },
  dawn: {
    heavens: ['#fff0c8', '#ffd4c4', '#f7b4d4', '#c4a8f0', '#8f9cf0', '#6f8ce8'],
    fog: ['#f4d4e4', 16, 140],
    sky: ['#c8bcff', '#f8d0e4'],
    sunlight: ['#ffdcc8', 2.3],
    sunRise: 0.55,
    disc: '#fffbe0',
    mountains: [
      ['#e8c4e0', '#a88cd8'],
      ['#f0cce0', '#fce4e0'],
    ],
    clouds: ['#e8acc8', '#fce8dc'],
    needles: ['#14587a', '#3fb0a8'],
    flakes: ['#fff', 0.4],
    lamplight: 0.3,
  },
  sunset: {
    heavens: ['#ffe08a', '#ffb066', '#fa7c78', '#c85ca4', '#7c4cb8', '#4a3c9c'],
    fog: ['#f4a898', 24, 180],
    sky: ['#b0a0f0', '#f0b0b8'],
    sunlight: ['#ffb878', 2.9],
    sunRise: 0.45,
    disc: '#fff4c0',
    mountains: [
      ['#d8849c', '#6c489c'],
      ['#c88cb4', '#f8b8a0'],
    ],
    clouds: ['#f0a070', '#b05c9c'],
    needles: ['#1c4468', '#3c8c84'],
    flakes: ['#fff0e0', 0.25],
    lamplight: 0.55,
  },
  night: {
    heavens: ['#7a5cb4', '#4c44a0', '#30348c', '#22266c', '#181c54', '#121440'],
    fog: ['#45449a', 18, 130],
    sky: ['#7c84e0', '#b48cc0'],
    sunlight: ['#d0d8ff', 1.25],
    sunRise: 0.6,
    disc: '#fff6d8',
    mountains: [
      ['#45449a', '#28286c'],
      ['#5458ac', '#8890d8'],
    ],
    needles: ['#0c5060', '#2fa890'],
    flakes: ['#fff', 1],
    lamplight: 1,
  },
  aurora: {
    heavens: ['#3c9ca4', '#22688c', '#18446c', '#142c58', '#141c48', '#10143c'],
    fog: ['#286888', 24, 160],
    sky: ['#94b0e4', '#b8a0e4'],
    sunlight: ['#d0ffe4', 1.7],
    sunRise: 0.9,
    mountains: [
      ['#286888', '#1c3468'],
      ['#3c7ca4', '#84d0d0'],
    ],
    hasAurora: true,
    needles: ['#1c3c78', '#4884c0'],
    flakes: ['#d0fff0', 0.3],
    lamplight: 0.9,
  },
  thaw: {
    heavens: ['#fffbd8', '#d8f8e4', '#98e8ec', '#60d0f0', '#44b4f0', '#3898e8'],
    fog: ['#d4f0e8', 24, 190],
    sky: ['#b4dcf4', '#d8ecd0'],
    sunlight: ['#fff0c0', 2.3],
    sunRise: 1.1,
    mountains: [
      ['#b8e4cc', '#58a898'],
      ['#c8e4ec', '#f4f8f4'],
    ],
    clouds: ['#c4e0e8', '#f8f8f0'],
    needles: ['#2c8440', '#94d84c'],
    flakes: ['#ff9cc8', 0.6],
    lamplight: 0.1,
  },
};
