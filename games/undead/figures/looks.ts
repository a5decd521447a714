// Generates looks. A seed gives a person's skin and hair, which he keeps in any outfit and after he has turned.
import { Color } from 'three';
import { deriveSeed } from '../../../src/engine/random.ts';
import { mix } from '../../../src/kit/toon/batch.ts';
import { SURVIVOR, ZOMBIE } from './bodies.ts';
import { type Face, ZOMBIE_FACES } from './faces.ts';
import { HAIRDOS, PLAITS, SHORT_BACK } from './hair.ts';
import { OUTFITS, type Outfit, type OutfitName } from './outfits.ts';
import type { Piece } from './piece.ts';
import { ZOMBIE_HEADGEAR } from './zombie-headgear.ts';

const SKINS = ['#ffd0ac', '#ffc098', '#f0ac80', '#d8905c', '#b87444', '#96583a'];
const HAIRS = ['#3a2848', '#5b3022', '#9a5228', '#f0c050', '#e8642c', '#dcd8ec', '#2c2c50'];
const SHIRTS = ['#f08cac', '#48b8c8', '#e8cc78', '#d89870', '#a0b0e0'];
const TROUSERS = ['#403872', '#34487c', '#54385c'];
const GREENS = ['#7fd060', '#62c878', '#98d058', '#70c868', '#58bc88'];
const RAGS = ['#7a5c9a', '#9a6a70', '#5a7a98', '#86745c', '#6a5490'];

export interface Look {
  /** Equal for looks that are alike. */
  readonly key: string;
  readonly pieces: readonly Piece[];
  /** In the order of `DYES`. */
  readonly dyes: readonly Color[];
  /** A figure of size 1 is 2.1 m tall. */
  readonly size: number;
  /** A random number from 0 to 1, which keeps neighbours' animations out of step. */
  readonly quirk: number;
  /** Only the dead have one. */
  readonly deadFace?: Face;
}

const share = (seed: number, use: number): number => deriveSeed(seed, use) / 2 ** 32;
const chosen = <Item>(items: readonly Item[], seed: number, use: number): Item =>
  items[deriveSeed(seed, use) % items.length]!;
const dyesOf = (...colours: string[]): Color[] => colours.map((colour) => new Color(colour));

export function survivorLook(seed: number, outfit: OutfitName, isTurned = false): Look {
  const { piece, shirt = chosen(SHIRTS, seed, 2), trim }: Outfit = OUTFITS[outfit];
  const worn = piece ? [piece, SHORT_BACK] : [chosen(HAIRDOS, seed, 4)];
  const [skin, cloth] = isTurned
    ? [chosen(GREENS, seed, 0), mix(shirt, '#5a5478', 0.45)]
    : [chosen(SKINS, seed, 0), shirt];
  return {
    key: `${outfit} ${seed} ${isTurned}`,
    pieces: [SURVIVOR, ...worn, ...(share(seed, 5) < 0.4 ? [PLAITS] : [])],
    dyes: dyesOf(skin, cloth, chosen(TROUSERS, seed, 3), chosen(HAIRS, seed, 1), trim, isTurned ? skin : cloth),
    size: outfit.startsWith('player') ? 1.1 : 1 + share(seed, 6) * 0.06,
    quirk: share(seed, 7),
    ...(isTurned && { deadFace: chosen(ZOMBIE_FACES, seed, 8) }),
  };
}

export function zombieLook(seed: number): Look {
  const headgear = chosen(ZOMBIE_HEADGEAR, seed, 4);
  const skin = chosen(GREENS, seed, 0);
  return {
    key: `zombie ${seed}`,
    pieces: headgear ? [ZOMBIE, headgear] : [ZOMBIE],
    dyes: dyesOf(skin, chosen(RAGS, seed, 2), chosen(TROUSERS, seed, 3), '#40305c', skin, skin),
    size: 0.86 + share(seed, 6) * 0.14 + (share(seed, 5) < 0.06 ? 0.2 : 0),
    quirk: share(seed, 7),
    deadFace: chosen(ZOMBIE_FACES, seed, 8),
  };
}
