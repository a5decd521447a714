// The looks that a town can have: its colours, its light, and what grows there.
import { STEEL } from './palette.ts';
import type { Plant } from './plants.ts';

type Pair = readonly [string, string];

export interface TownLook {
  /** The plain ground, the patches on it, and where people walk. */
  land: string;
  patches: readonly string[];
  earth: string;
  road: string;
  water: string;
  rock: Pair;
  walls: readonly string[];
  roofs: readonly string[];
  /** What stands where a map has a pine, and the low cover, whose commonest kinds are listed most often. */
  tree: Plant;
  cover: readonly Plant[];
  haze: string;
  sky: Pair;
  sun: string;
  /** Specks in the air, and how fast they fall, in metres a second. */
  motes: readonly [colour: string, fall: number];
  /** It has the sea round it, and boats. */
  isPort?: boolean;
  isFrozen?: boolean;
}

const woods: TownLook = {
  land: '#4c8878',
  patches: ['#5c9c78', '#68a47c', '#447880', '#549478'],
  earth: '#a88c7c',
  road: '#666a84',
  water: '#40789c',
  rock: STEEL,
  walls: ['#e8d0b8', '#b8d0d0', '#d8b8c8', '#c8c0e0', '#e0c898'],
  roofs: ['#9c7880', '#648c9c', '#808498', '#a88870', '#609488'],
  tree: 'pine',
  cover: ['tuft', 'tuft', 'tuft', 'tuft', 'tuft', 'tuft', 'fern', 'flowers'],
  haze: '#8a4a98',
  sky: ['#9696f6', '#d09ad8'],
  sun: '#ffb070',
  motes: ['#d8ff7a', 0],
};

const harbour: TownLook = {
  land: '#6c7c94',
  patches: ['#788aa0', '#647890', '#5c8890', '#8088a0'],
  earth: '#a09490',
  road: '#565c7c',
  water: '#306c90',
  rock: ['#40587c', '#90a8c0'],
  walls: ['#f0e4d4', '#80c8d8', '#f0c070', '#f09890', '#a0d8b0'],
  roofs: ['#c86858', '#48709c', '#d08858', '#508890'],
  tree: 'crates',
  cover: ['cobbles', 'cobbles', 'cobbles', 'tuft'],
  haze: '#3c5ca0',
  sky: ['#88a4f8', '#90b0d8'],
  sun: '#ffd8b0',
  motes: ['#a8f0ff', 0],
  isPort: true,
};

const snow: TownLook = {
  land: '#a4b0d0',
  patches: ['#b4c0dc', '#c0c8e0', '#94a4cc', '#acb8d8'],
  earth: '#8c88ac',
  road: '#747ca0',
  water: '#385c8c',
  rock: ['#585c90', '#f0f4ff'],
  walls: ['#c86058', '#b88860', '#609098', '#d0a058'],
  roofs: ['#dce4f8', '#ccdcf4', '#e4e4f8'],
  tree: 'fir',
  cover: ['drift', 'drift', 'drift', 'straw'],
  haze: '#7078c0',
  sky: ['#90a0f8', '#b0a8e0'],
  sun: '#ffdcc8',
  motes: ['#ffffff', 1.1],
  isFrozen: true,
};

const desert: TownLook = {
  land: '#b0a488',
  patches: ['#bcb090', '#c8bc98', '#a09080', '#b49c80'],
  earth: '#947c70',
  road: '#78687c',
  water: '#2ca8b0',
  rock: ['#8c4048', '#e09068'],
  walls: ['#f0d0a8', '#e8b090', '#d8c0a8', '#a8d0c8'],
  roofs: ['#b05848', '#986858', '#508888', '#c07848'],
  tree: 'cactus',
  cover: ['straw', 'straw', 'tuft', 'straw', 'pebbles'],
  haze: '#b86878',
  sky: ['#a0a0e8', '#d8b0b8'],
  sun: '#ffcc90',
  motes: ['#ffc880', 0],
};

export const TOWN_LOOKS = { woods, harbour, snow, desert };

export type LookId = keyof typeof TOWN_LOOKS;
