// The eight contestants: the traits that do not depend on her outfit. Looks never affect play.
import type { Hat } from './hats.ts';
import type { MonsterKind } from './monsters.ts';

/** Each is a factor on the ordinary figure. */
export interface Build {
  legs: number;
  girth: number;
  head: number;
}

/** How she runs. `tempo`, `bounce`, `knees` and `pump` are factors, `hover` is metres, and the rest are radians. */
export interface Gait {
  tempo: number;
  bounce: number;
  knees: number;
  lean: number;
  waddle: number;
  /** How far her arms are held out, how far back, and how hard they pump. */
  arms: number;
  trail: number;
  pump: number;
  hover: number;
}

export interface Voice {
  /** Her speaking pitch. */
  hertz: number;
  timbre: 'sine' | 'triangle' | 'square' | 'sawtooth';
  /** The vowels of her cries, in order. */
  vowels: readonly ('a' | 'e' | 'i' | 'o' | 'u')[];
  syllablesPerSecond: number;
  /** In semitones: how far a cry rises, and how far it wavers. */
  lilt: number;
  vibrato: number;
  /** From 0 to 1. */
  breath: number;
}

export interface Contestant {
  name: string;
  line: string;
  skin: string;
  iris: string;
  lips: string;
  /** Their width and height as factors, and how far their outer corners are lifted. */
  eyes: readonly [width: number, height: number, slant: number];
  mark: 'none' | 'spot' | 'freckles' | 'glasses' | 'glitter';
  hat: Hat;
  monster: MonsterKind;
  build: Build;
  gait: Gait;
  voice: Voice;
}

const JOG: Gait = { tempo: 1, bounce: 1, knees: 1, lean: 0.3, waddle: 0, arms: 0.65, trail: -0.4, pump: 1, hover: 0 };

/** Each one's own outfit, hair and colours have the same place in their lists as she has in this one. */
export const CONTESTANTS: readonly Contestant[] = [
  {
    name: 'Dolly',
    line: 'Has never lost a pageant. Has never been seen to eat.',
    skin: '#ffcfae',
    iris: '#2aa7ff',
    lips: '#f0286e',
    eyes: [1, 1.08, 0],
    mark: 'none',
    hat: 'bow',
    monster: 'doll',
    build: { legs: 1, girth: 1, head: 1.07 },
    gait: { ...JOG, bounce: 1.4, knees: 0.45, lean: 0.12, arms: 1.05, trail: 0, pump: 0.6 },
    voice: {
      hertz: 520,
      timbre: 'triangle',
      vowels: ['i', 'e'],
      syllablesPerSecond: 8,
      lilt: 5,
      vibrato: 0.2,
      breath: 0.1,
    },
  },
  {
    name: 'Vesper',
    line: 'Sold a soul for that hair. Not her own.',
    skin: '#ffe0d6',
    iris: '#a878ff',
    lips: '#8a1470',
    eyes: [1.02, 0.84, 0.14],
    mark: 'none',
    hat: 'topper',
    monster: 'imp',
    build: { legs: 1.08, girth: 0.86, head: 1.03 },
    gait: { ...JOG, tempo: 1.05, bounce: 0.5, lean: 0.55, arms: 0.55, trail: 1.1, pump: 0.15 },
    voice: {
      hertz: 250,
      timbre: 'sawtooth',
      vowels: ['e', 'a'],
      syllablesPerSecond: 9,
      lilt: -3,
      vibrato: 0.4,
      breath: 0.3,
    },
  },
  {
    name: 'Coco',
    line: 'Spins her own silk. Spends a fortune on shoes.',
    skin: '#b06d45',
    iris: '#e69a2e',
    lips: '#c9184a',
    eyes: [1.04, 0.98, 0.06],
    mark: 'glitter',
    hat: 'starband',
    monster: 'spider',
    build: { legs: 0.8, girth: 0.88, head: 1.08 },
    gait: { ...JOG, tempo: 1.35, bounce: 0.45, knees: 0.7, lean: 0.15, arms: 1.45, trail: -0.2, pump: 0.25 },
    voice: {
      hertz: 620,
      timbre: 'square',
      vowels: ['i', 'a'],
      syllablesPerSecond: 12,
      lilt: 3,
      vibrato: 0,
      breath: 0.05,
    },
  },
  {
    name: 'Pepper',
    line: 'Rodeo queen three years running. Busy every full moon.',
    skin: '#f7bd94',
    iris: '#2fbf6a',
    lips: '#e8342a',
    eyes: [0.92, 0.94, 0.03],
    mark: 'freckles',
    hat: 'stetson',
    monster: 'werewolf',
    build: { legs: 0.9, girth: 1.22, head: 1.02 },
    gait: { ...JOG, tempo: 0.9, bounce: 1.25, knees: 1.35, lean: 0.42, waddle: 0.08, arms: 0.8, pump: 1.3 },
    voice: {
      hertz: 330,
      timbre: 'sawtooth',
      vowels: ['a', 'u'],
      syllablesPerSecond: 6,
      lilt: 7,
      vibrato: 0.3,
      breath: 0.2,
    },
  },
  {
    name: 'Bluebell',
    line: 'Miss Lagoon. Always a little damp, and nobody asks why.',
    skin: '#ffd9bf',
    iris: '#3558e8',
    lips: '#f0508e',
    eyes: [0.92, 1, -0.04],
    mark: 'glasses',
    hat: 'sailor',
    monster: 'swampThing',
    build: { legs: 0.74, girth: 1.45, head: 1.1 },
    gait: { ...JOG, tempo: 1.1, bounce: 0.7, knees: 0.6, lean: 0.05, waddle: 0.24, arms: 1.1, trail: 0.2, pump: 0.3 },
    voice: { hertz: 410, timbre: 'sine', vowels: ['o', 'u'], syllablesPerSecond: 10, lilt: 4, vibrato: 1.6, breath: 0 },
  },
  {
    name: 'Ruby',
    line: 'Nineteen years old since 1742. Evening wear only.',
    skin: '#e8a878',
    iris: '#c9452e',
    lips: '#d6102c',
    eyes: [1.06, 0.74, 0.2],
    mark: 'spot',
    hat: 'plumes',
    monster: 'vampire',
    build: { legs: 1.3, girth: 0.9, head: 0.96 },
    gait: { ...JOG, tempo: 0.8, bounce: 0.6, knees: 0.8, lean: -0.06, waddle: 0.13, arms: 0.5, trail: 0.15, pump: 0.7 },
    voice: {
      hertz: 210,
      timbre: 'triangle',
      vowels: ['o', 'o', 'a'],
      syllablesPerSecond: 5,
      lilt: -5,
      vibrato: 0.7,
      breath: 0.25,
    },
  },
  {
    name: 'Opal',
    line: 'Runner-up in 1899, and not leaving until she wins.',
    skin: '#8f5638',
    iris: '#3fd6c0',
    lips: '#ff6aa0',
    eyes: [1, 0.96, -0.15],
    mark: 'none',
    hat: 'veil',
    monster: 'ghost',
    build: { legs: 1, girth: 0.92, head: 1.04 },
    gait: { ...JOG, tempo: 0.5, bounce: 0.5, knees: 0.5, lean: 0.25, arms: 0.45, trail: -1.3, pump: 0.12, hover: 0.16 },
    voice: { hertz: 460, timbre: 'sine', vowels: ['u', 'o'], syllablesPerSecond: 3, lilt: -4, vibrato: 1, breath: 0.7 },
  },
  {
    name: 'Wisteria',
    line: 'Simply stunning. The last judges have not moved since.',
    skin: '#dba673',
    iris: '#d9a21b',
    lips: '#b8289a',
    eyes: [1.08, 0.84, 0.05],
    mark: 'spot',
    hat: 'laurel',
    monster: 'gorgon',
    build: { legs: 1.1, girth: 1.3, head: 1 },
    gait: { ...JOG, tempo: 0.85, bounce: 0.3, knees: 0.7, lean: 0.1, waddle: -0.26, arms: 1.3, trail: 0.4, pump: 0.5 },
    voice: {
      hertz: 290,
      timbre: 'square',
      vowels: ['a', 'i'],
      syllablesPerSecond: 4,
      lilt: 2,
      vibrato: 1.2,
      breath: 0.5,
    },
  },
];
