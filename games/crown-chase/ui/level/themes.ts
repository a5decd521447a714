// The light and colours of each theme, and how each room is done up.
import { Color } from 'three';
import type { Lighting } from '../../../../src/kit/toon/scene.ts';
import type { Room, StageMap } from '../../rules/map-file.ts';

export type Flooring = Room['flooring'];

interface Theme {
  lighting: Lighting;
  /** For whatever lies in no room. */
  flooring: Flooring;
  /** The sides of decks and stairs, and the stairs' carpet. */
  joinery: string;
  runner: string;
  /** The dark beyond the edge, which the audience fades into. */
  dusk: string;
  /** The colours of the floor and of the walls, by flooring. */
  rooms: Record<Flooring, readonly [floor: string, paper: string]>;
}

const ROOMS: Theme['rooms'] = {
  boards: ['#87648f', '#9a5cae'],
  carpet: ['#966484', '#d9629c'],
  rug: ['#66719c', '#6488cc'],
  decking: ['#8f6c6c', '#c98250'],
  tiles: ['#5c8a8c', '#3fa67e'],
  glitter: ['#9a5aa6', '#6a4ac0'],
  lawn: ['#4f7f6c', '#3f9a78'],
};

export const THEMES: Record<StageMap['theme'], Theme> = {
  backstage: {
    lighting: { fog: ['#241447', 20, 70], sunFrom: [-0.45, 1, 0.6], shadowMetres: 20 },
    flooring: 'boards',
    joinery: '#6a4496',
    runner: '#b0487e',
    dusk: '#3a2478',
    rooms: ROOMS,
  },
  theatre: {
    lighting: {
      fog: ['#33102f', 22, 72],
      sunFrom: [0.3, 1, 0.65],
      shadowMetres: 20,
      sky: ['#d0bcff', '#ffc4d8'],
      sunlight: ['#ffe2b0', 2.4],
    },
    flooring: 'carpet',
    joinery: '#94406a',
    runner: '#c8508e',
    dusk: '#4c2458',
    rooms: {
      ...ROOMS,
      carpet: ['#7f546c', '#b04468'],
      boards: ['#80607e', '#7a54b8'],
      glitter: ['#b882a8', '#c8508e'],
    },
  },
  rooftop: {
    lighting: {
      fog: ['#4a2f80', 28, 150],
      sunFrom: [0.5, 1, 0.45],
      shadowMetres: 20,
      sky: ['#a8b8ff', '#e8b8e0'],
      sunlight: ['#ffeedd', 2.1],
    },
    flooring: 'decking',
    joinery: '#8f86c8',
    runner: '#4a68b8',
    dusk: '#363078',
    rooms: {
      ...ROOMS,
      glitter: ['#6c6494', '#7a5ad8'],
      tiles: ['#7f86b0', '#58a8c8'],
      carpet: ['#885c80', '#d9629c'],
    },
  },
};

export interface Decor {
  flooring: Flooring;
  floor: string;
  paper: string;
}

const shifted = (colour: string, hue: number): string => `#${new Color(colour).offsetHSL(hue, 0, 0).getHexString()}`;

/** `room` is an index, or -1. Rooms with the same flooring get other hues, so that no two are alike. */
export function decorOf({ rooms, theme }: StageMap, room: number): Decor {
  const flooring = rooms[room]?.flooring ?? THEMES[theme].flooring;
  const twins = rooms.filter((other, index) => index < room && other.flooring === flooring).length;
  const [floor, paper] = THEMES[theme].rooms[flooring];
  return { flooring, floor: shifted(floor, twins * -0.11), paper: shifted(paper, twins * -0.14) };
}
