// The colours that a seed gives a figure. It needs no three.js, so a flat portrait can match the model.
import { deriveSeed } from '../../../src/engine/random.ts';

const SKINS = ['#ffd0ac', '#ffc098', '#f0ac80', '#d8905c', '#b87444', '#96583a'];
const HAIRS = ['#3a2848', '#5b3022', '#9a5228', '#f0c050', '#e8642c', '#dcd8ec', '#2c2c50'];
const SHIRTS = ['#f08cac', '#48b8c8', '#e8cc78', '#d89870', '#a0b0e0'];
const TROUSERS = ['#403872', '#34487c', '#54385c'];
const GREENS = ['#7fd060', '#62c878', '#98d058', '#70c868', '#58bc88'];
const RAGS = ['#7a5c9a', '#9a6a70', '#5a7a98', '#86745c', '#6a5490'];

export const chosen = <Item>(items: readonly Item[], seed: number, use: number): Item =>
  items[deriveSeed(seed, use) % items.length]!;

export const colouringOf = (
  seed: number,
): Record<'skin' | 'green' | 'hair' | 'shirt' | 'rags' | 'trousers', string> => ({
  skin: chosen(SKINS, seed, 0),
  green: chosen(GREENS, seed, 0),
  hair: chosen(HAIRS, seed, 1),
  shirt: chosen(SHIRTS, seed, 2),
  rags: chosen(RAGS, seed, 2),
  trousers: chosen(TROUSERS, seed, 3),
});
