// What a player may choose, and how a choice is packed into the `look` number that the rules carry.
import type { Dress } from './dresses.ts';
import type { Hairstyle } from './hair.ts';

export type Shades = readonly [dark: string, light: string];

export interface Colouring {
  name: string;
  /** Of her card and her trail. */
  colour: string;
  cloth: Shades;
  frill: string;
}

export const COLOURINGS: readonly Colouring[] = [
  { name: 'Bubblegum', colour: '#ff5fa8', cloth: ['#f0287f', '#ff7dbb'], frill: '#fff4fb' },
  { name: 'Poison', colour: '#9be33c', cloth: ['#2c2444', '#4f4078'], frill: '#9be33c' },
  { name: 'Lagoon', colour: '#2fd9d0', cloth: ['#08a5b8', '#46ecd8'], frill: '#fff4fb' },
  { name: 'Marigold', colour: '#ffb02e', cloth: ['#ff9514', '#ffd94a'], frill: '#fff4fb' },
  { name: 'Sapphire', colour: '#4d94ff', cloth: ['#2f62f0', '#8cc4ff'], frill: '#fff4fb' },
  { name: 'Scarlet', colour: '#ff4242', cloth: ['#c40f2c', '#ff4a4a'], frill: '#ffd94a' },
  { name: 'Pearl', colour: '#f1ecff', cloth: ['#c4c8f5', '#ffffff'], frill: '#8ff0dc' },
  { name: 'Violet', colour: '#bd7bff', cloth: ['#8a3cf0', '#d4a3ff'], frill: '#fff1a8' },
];

export const DYES: readonly { name: string; shades: Shades; brow: string }[] = [
  { name: 'Honey', shades: ['#f7a531', '#ffe27a'], brow: '#b86a1e' },
  { name: 'Silver', shades: ['#9d7bea', '#f6efff'], brow: '#3a1670' },
  { name: 'Cocoa', shades: ['#2f1636', '#6e3862'], brow: '#2b1747' },
  { name: 'Ginger', shades: ['#d62f24', '#ff7a3c'], brow: '#8a2015' },
  { name: 'Ocean', shades: ['#2447c9', '#6fb4ff'], brow: '#1d2f8a' },
  { name: 'Raven', shades: ['#1c1430', '#463a66'], brow: '#1c1430' },
  { name: 'Candyfloss', shades: ['#ff8fc0', '#ffe0ee'], brow: '#c9497f' },
  { name: 'Plum', shades: ['#6a25b8', '#c07bff'], brow: '#4a1888' },
];

export const OUTFITS: readonly { name: string; dress: Dress }[] = [
  { name: 'Ruffles', dress: 'ruffles' },
  { name: 'Midnight', dress: 'jagged' },
  { name: 'Tutu', dress: 'tutu' },
  { name: 'Rodeo', dress: 'rodeo' },
  { name: 'Bubble', dress: 'bubble' },
  { name: 'Countess', dress: 'train' },
  { name: 'Ball gown', dress: 'gown' },
  { name: 'Petals', dress: 'petals' },
];

export const HAIRDOS: readonly { name: string; style: Hairstyle }[] = [
  { name: 'Waves', style: 'mane' },
  { name: 'Wild', style: 'wild' },
  { name: 'Puffs', style: 'puffs' },
  { name: 'Pigtails', style: 'pigtails' },
  { name: 'Bob', style: 'bob' },
  { name: 'Ponytail', style: 'ponytail' },
  { name: 'Ringlets', style: 'ringlets' },
  { name: 'Beehive', style: 'beehive' },
];

/** Every option has this many values. */
export const VALUES = 8;
/** In the order of their digits. Stored looks depend on it. */
export const OPTIONS = ['contestant', 'outfit', 'hair', 'dye', 'colour'] as const;

export type Option = (typeof OPTIONS)[number];
export type Choice = Readonly<Record<Option, number>>;

/** A contestant with her own outfit, hair and colours. */
export const signatureOf = (own: number): Choice => ({
  contestant: own,
  outfit: own,
  hair: own,
  dye: own,
  colour: own,
});

/** Never 0, which means that there is no choice. */
export const pack = (choice: Choice): number =>
  1 + OPTIONS.reduce((sum, option, place) => sum + choice[option] * VALUES ** place, 0);

/** Any whole number above 0 is a choice. */
export const unpack = (look: number): Choice =>
  Object.fromEntries(
    OPTIONS.map((option, place) => [option, Math.floor((look - 1) / VALUES ** place) % VALUES]),
  ) as Choice;
