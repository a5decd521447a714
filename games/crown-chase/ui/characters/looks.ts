// How each seat looks. It follows from the choices in the view alone, so that every client shows the same looks.
import type { Seat } from '../../../../src/engine/game.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import { CONTESTANTS, type Contestant } from './contestants.ts';
import type { Dress } from './dresses.ts';
import { EMBLEMS, type Emblem } from './emblems.ts';
import type { Hairstyle } from './hair.ts';
import * as wardrobe from './wardrobe.ts';
import { type Choice, type Colouring, pack, type Shades, signatureOf, unpack, VALUES } from './wardrobe.ts';

export interface Look extends Contestant, Omit<Colouring, 'name'> {
  /** Equal for identical looks. */
  key: string;
  /** Her seat's, so no two in a match share it. */
  emblem: Emblem;
  dress: Dress;
  hairstyle: Hairstyle;
  hair: Shades;
  brow: string;
}

export function lookFor(choice: Choice, seat: Seat = choice.contestant): Look {
  const { shades: hair, brow } = wardrobe.DYES[choice.dye]!;
  return {
    ...wardrobe.COLOURINGS[choice.colour]!,
    ...CONTESTANTS[choice.contestant]!,
    key: `${pack(choice)} ${seat}`,
    emblem: Object.keys(EMBLEMS)[seat % VALUES] as Emblem,
    dress: wardrobe.OUTFITS[choice.outfit]!.dress,
    hairstyle: wardrobe.HAIRDOS[choice.hair]!.style,
    hair,
    brow,
  };
}

/** What a seat wears until somebody chooses. */
export const usualLook = (seat: Seat): Look => lookFor(signatureOf(seat % VALUES), seat);

/** Each seat has what it wants unless an earlier one in `order` has. Only then do the rest take what is left. */
function shareOut(wanted: readonly number[], order: readonly Seat[], taken: Set<number>): number[] {
  const given: number[] = [];
  for (const reach of [1, VALUES]) {
    for (const seat of order) {
      given[seat] ??= times(reach, (step) => (wanted[seat]! + step) % VALUES).find((value) => !taken.has(value))!;
      taken.add(given[seat]);
    }
  }
  return given;
}

/**
 * By seat, from each one's `look` number. No two share a colour, twins get different hair, and a seat with no choice
 * gets a contestant that nobody has chosen.
 */
export function castChoices(numbers: readonly number[]): Choice[] {
  const seats = [...numbers.keys()];
  const [choosers, others] = [seats.filter((seat) => numbers[seat]), seats.filter((seat) => !numbers[seat])];
  const chosen = new Set(choosers.map((seat) => unpack(numbers[seat]!).contestant));
  const spare = shareOut(seats, others, chosen);
  const wanted = numbers.map((look, seat) => (look ? unpack(look) : signatureOf(spare[seat]!)));
  const valuesOf = (option: keyof Choice): number[] => wanted.map((choice) => choice[option]);
  const worn = new Set<number>();
  const colours = [choosers, others].map((order) => shareOut(valuesOf('colour'), order, worn));
  return wanted.map((choice, seat) => {
    const twins = seats.filter((other) => wanted[other]!.contestant === choice.contestant);
    const hair = shareOut(valuesOf('hair'), twins, new Set())[seat]!;
    return { ...choice, hair, colour: (colours[0]![seat] ?? colours[1]![seat])! };
  });
}

interface Carded {
  readonly cards: readonly { readonly look: number }[];
}

let last: { numbers: number[]; looks: Look[] } = { numbers: [], looks: [] };

/** By seat. It is cheap enough to call for every dab of a trail. */
export function looksIn({ cards }: Carded): readonly Look[] {
  if (cards.length !== last.numbers.length || cards.some(({ look }, seat) => look !== last.numbers[seat])) {
    const numbers = cards.map(({ look }) => look);
    last = { numbers, looks: castChoices(numbers).map((choice, seat) => lookFor(choice, seat)) };
  }
  return last.looks;
}

export const lookOf = (view: Carded, seat: Seat): Look => looksIn(view)[seat]!;
