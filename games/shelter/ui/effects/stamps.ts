// The sprites that only Shelter has. The camera never turns, so even the shops' signs can be sprites.
import { type Drawing, INK, type Pen } from '../../../../src/kit/toon/painting.ts';

const board =
  (colour: string, words: string, height: number, emblem?: Drawing): Drawing =>
  (pen): void => {
    const edge = 'M-78 -36H78V36H-78Z';
    pen.line(INK, 38, edge);
    pen.line(colour, 28, edge);
    pen.fill(colour, edge);
    pen.line('#fff3e088', 3.5, 'M-82 -41H82V41H-82Z');
    pen.text('#fff8e0', words, emblem ? 24 : 0, 3, height);
    if (emblem) pen.moved(-58, 0, 1, 1, () => emblem(pen));
  };

const plus = (pen: Pen, reach: number, width: number): void =>
  pen.line('#fff', width, `M${-reach} 0H${reach}M0 ${-reach}V${reach}`);

export const STAMPS = {
  fuel: board('#ff2d6a', 'GAS', 76),
  ammo: board('#f0701c', 'GUNS', 58),
  food: board('#3aa83c', 'FOOD', 58),
  medicine: board('#10b0a8', 'CLINIC', 35, (pen) => plus(pen, 13, 13)),
  bus: board('#3a6cf0', 'BUS', 72),
  empty(pen) {
    const plank = 'M-92 -24H92V24H-92Z';
    pen.fill('#f0d8b0', plank);
    pen.line(INK, 7, plank);
    pen.text('#c01838', 'EMPTY', 0, 2, 46);
  },
  /** A tracer, flying up. */
  streak: (pen) => pen.fill('#fff', 'M0 -96Q12 -80 7 -50L0 96L-7 -50Q-12 -80 0 -96Z'),
  /** A muzzle flash, from the middle up. */
  blaze: (pen) => pen.fill('#fff', 'M0 6L-44 -46L-15 -36L0 -98L15 -36L44 -46Z'),
  plus: (pen) => plus(pen, 58, 50),
  heart: (pen) => pen.fill('#fff', 'M0 84C-130 -10 -60 -110 0 -40C60 -110 130 -10 0 84Z'),
  scratch: (pen) => pen.fill('#fff', [-44, 0, 44].map((x) => `M${x + 26} -80q-6 90 -52 160q10 -90 52 -160Z`).join('')),
  band: (pen) => pen.line('#fff', 15, 'M-86 0a86 86 0 0 0 172 0a86 86 0 0 0 -172 0'),
} satisfies Record<string, Drawing>;

export type Stamp = keyof typeof STAMPS;
