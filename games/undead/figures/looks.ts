// Generates looks. A seed gives a person's skin and hair, which he keeps in any outfit and after he has turned.
import { Color } from 'three';
import { deriveSeed } from '../../../src/engine/random.ts';
import { mix } from '../../../src/kit/toon/batch.ts';
import { SURVIVOR, ZOMBIE } from './bodies.ts';
import { chosen, colouringOf } from './colouring.ts';
import { type Face, ZOMBIE_FACES } from './faces.ts';
import { HAIRDOS, PLAITS, SHORT_BACK } from './hair.ts';
import { OUTFITS, type Outfit, type OutfitName } from './outfits.ts';
import type { Piece } from './piece.ts';
import { ZOMBIE_HEADGEAR } from './zombie-headgear.ts';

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
const dyesOf = (...colours: string[]): Color[] => colours.map((colour) => new Color(colour));

export function survivorLook(seed: number, outfit: OutfitName, isTurned = false): Look {
  const own = colouringOf(seed);
  const { piece, shirt = own.shirt, trim }: Outfit = OUTFITS[outfit];
  const worn = piece ? [piece, SHORT_BACK] : [chosen(HAIRDOS, seed, 4)];
  const [skin, cloth] = isTurned ? [own.green, mix(shirt, '#5a5478', 0.45)] : [own.skin, shirt];
  return {
    key: `${outfit} ${seed} ${isTurned}`,
    pieces: [SURVIVOR, ...worn, ...(share(seed, 5) < 0.4 ? [PLAITS] : [])],
    dyes: dyesOf(skin, cloth, own.trousers, own.hair, trim, isTurned ? skin : cloth),
    size: outfit.startsWith('player') ? 1.1 : 1 + share(seed, 6) * 0.06,
    quirk: share(seed, 7),
    ...(isTurned && { deadFace: chosen(ZOMBIE_FACES, seed, 8) }),
  };
}

export function zombieLook(seed: number): Look {
  const headgear = chosen(ZOMBIE_HEADGEAR, seed, 4);
  const { green: skin, rags, trousers } = colouringOf(seed);
  return {
    key: `zombie ${seed}`,
    pieces: headgear ? [ZOMBIE, headgear] : [ZOMBIE],
    dyes: dyesOf(skin, rags, trousers, '#40305c', skin, skin),
    size: 0.86 + share(seed, 6) * 0.14 + (share(seed, 5) < 0.06 ? 0.2 : 0),
    quirk: share(seed, 7),
    deadFace: chosen(ZOMBIE_FACES, seed, 8),
  };
}
