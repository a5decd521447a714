// How each seat's contestant looks, in the order of NAMES. Looks never change the odds.
import type { Seat } from '../../../../sim/game.ts';
import type { Emblem } from './emblems.ts';
import type { Hairstyle } from './hair.ts';

type Shades = readonly [dark: string, light: string];

export interface Look {
  /** Of her card and her trail. */
  colour: string;
  emblem: Emblem;
  hairstyle: Hairstyle;
  hair: Shades;
  skin: string;
  dress: Shades;
  frill: string;
  face: { iris: string; shadow: string; brow: string; lips: string };
}

const LOOKS: readonly Look[] = [
  {
    colour: '#ff5fa8',
    emblem: 'heart',
    hairstyle: 'mane',
    hair: ['#f7a531', '#ffe27a'],
    skin: '#ffcfae',
    dress: ['#f0287f', '#ff7dbb'],
    frill: '#fff4fb',
    face: { iris: '#2aa7ff', shadow: '#ff9bd0', brow: '#b86a1e', lips: '#f0286e' },
  },
  {
    colour: '#9be33c',
    emblem: 'bolt',
    hairstyle: 'wild',
    hair: ['#9d7bea', '#f6efff'],
    skin: '#ffe0d6',
    dress: ['#2c2444', '#4f4078'],
    frill: '#9be33c',
    face: { iris: '#a878ff', shadow: '#7a45c9', brow: '#3a1670', lips: '#8a1470' },
  },
  {
    colour: '#2fd9d0',
    emblem: 'star',
    hairstyle: 'puffs',
    hair: ['#2f1636', '#6e3862'],
    skin: '#b06d45',
    dress: ['#08a5b8', '#46ecd8'],
    frill: '#fff4fb',
    face: { iris: '#e69a2e', shadow: '#2fd9d0', brow: '#2b1747', lips: '#c9184a' },
  },
  {
    colour: '#ffb02e',
    emblem: 'flame',
    hairstyle: 'pigtails',
    hair: ['#d62f24', '#ff7a3c'],
    skin: '#f7bd94',
    dress: ['#ff9514', '#ffd94a'],
    frill: '#fff4fb',
    face: { iris: '#2fbf6a', shadow: '#ffc93c', brow: '#8a2015', lips: '#e8342a' },
  },
  {
    colour: '#4d94ff',
    emblem: 'bell',
    hairstyle: 'bob',
    hair: ['#2447c9', '#6fb4ff'],
    skin: '#ffd9bf',
    dress: ['#2f62f0', '#8cc4ff'],
    frill: '#fff4fb',
    face: { iris: '#3558e8', shadow: '#8cc4ff', brow: '#1d2f8a', lips: '#f0508e' },
  },
  {
    colour: '#ff4242',
    emblem: 'gem',
    hairstyle: 'ponytail',
    hair: ['#1c1430', '#463a66'],
    skin: '#e8a878',
    dress: ['#c40f2c', '#ff4a4a'],
    frill: '#ffd94a',
    face: { iris: '#c9452e', shadow: '#ff6a5c', brow: '#1c1430', lips: '#d6102c' },
  },
  {
    colour: '#f1ecff',
    emblem: 'moon',
    hairstyle: 'ringlets',
    hair: ['#ff8fc0', '#ffe0ee'],
    skin: '#8f5638',
    dress: ['#c4c8f5', '#ffffff'],
    frill: '#8ff0dc',
    face: { iris: '#3fd6c0', shadow: '#f1d9ff', brow: '#ffc4de', lips: '#ff6aa0' },
  },
  {
    colour: '#bd7bff',
    emblem: 'clover',
    hairstyle: 'beehive',
    hair: ['#6a25b8', '#c07bff'],
    skin: '#f5c9a0',
    dress: ['#8a3cf0', '#d4a3ff'],
    frill: '#fff1a8',
    face: { iris: '#d9a21b', shadow: '#c98cff', brow: '#4a1888', lips: '#b8289a' },
  },
];

export const lookOf = (seat: Seat): Look => LOOKS[seat % LOOKS.length]!;
