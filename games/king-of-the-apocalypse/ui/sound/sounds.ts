// The board's sound effects, in the key of its theme.
import { clang, type Effect, glide, knock, noisy, run, tuneful, whoosh } from '../../../../src/kit/audio/effects.ts';
import { brass, chime, piano } from '../../../../src/kit/audio/instruments.ts';
import { jingle } from '../../../../src/kit/audio/sequencer.ts';
import { delayed, type Sound } from '../../../../src/kit/audio/tone.ts';
import { DIRGE, FANFARE } from './theme.ts';

const rattle: Sound = [0, 0.07, 0.13, 0.22, 0.29, 0.38].flatMap((at, bounce) =>
  delayed(knock(700 + ((bounce * 310) % 500), 0.2 - bounce * 0.02), at),
);
const scrape: Sound = [
  {
    wave: 'noise',
    gain: 0.5,
    attack: 0.03,
    hold: 0.1,
    decay: 0.1,
    filter: { type: 'lowpass', hz: 700, toHz: 250, q: 5 },
  },
];
const crackle: Sound = [0.05, 0.12, 0.16, 0.27].flatMap((at) => delayed(knock(1900, 0.05), at));

export const SOUNDS = {
  select: noisy(glide(480, 760, 0.06, 0.16)),
  step: noisy(knock(260, 0.3), whoosh(900, 1500, 0.07, 0.06)),
  shove: noisy(scrape, delayed(knock(110, 0.4), 0.17)),
  lift: tuneful(run(chime, 'D5 A5 E6 A6', 0.05, 0.12), whoosh(400, 2400, 0.3, 0.18), delayed(knock(120, 0.3), 0.3)),
  flame: noisy(whoosh(300, 1800, 0.3, 0.35), crackle),
  torch: tuneful(whoosh(150, 1200, 0.45, 0.45), delayed(run(chime, 'D5 F5 A5 D6', 0.06, 0.18), 0.08)),
  flameOut: noisy(whoosh(4200, 900, 0.5, 0.22), glide(420, 160, 0.3, 0.1)),
  reveal: tuneful(whoosh(2600, 500, 0.25, 0.2), run(chime, 'A5 G#5 D6', 0.09, 0.18)),
  return: tuneful(glide(150, 600, 0.35, 0.16), delayed(run(chime, 'A4 D5 A5', 0.08, 0.16), 0.12)),
  roll: noisy(rattle),
  land: noisy(knock(520, 0.28), delayed(knock(610, 0.22), 0.05)),
  yourTurn: tuneful(knock(520, 0.25), run(chime, 'A5 D6', 0.11, 0.24), run(piano, 'A4 D5', 0.11, 0.14)),
  arm: noisy(whoosh(2500, 6500, 0.16, 0.16), delayed(clang(1500, 0.3, 0.07), 0.08)),
  challenge: tuneful(run(brass, 'D3 D3 A3', 0.09, 0.22, 0.25), clang(620, 0.4, 0.16), delayed(rattle, 0.25)),
  fightWon: tuneful(clang(880, 0.5, 0.25), knock(140, 0.4), delayed(run(brass, 'A4 D5 F#5', 0.09, 0.2, 0.3), 0.1)),
  fightLost: tuneful(clang(440, 0.5, 0.25), knock(110, 0.4), delayed(run(brass, 'F4 E4 D4', 0.13, 0.2, 0.3), 0.1)),
  fall: noisy(glide(620, 90, 0.32, 0.2), whoosh(1400, 300, 0.3, 0.2)),
  undo: noisy(glide(700, 380, 0.1, 0.14), whoosh(1800, 700, 0.1, 0.1)),
  hint: tuneful(run(chime, 'F5 A5 E6', 0.07, 0.15)),
  refusal: tuneful(run(piano, 'Bb3 A3', 0.08, 0.22)),
  tick: tuneful(knock(1100, 0.25)),
  victory: tuneful(whoosh(120, 1600, 0.8, 0.4), jingle(FANFARE)),
  defeat: tuneful(jingle(DIRGE)),
} satisfies Record<string, Effect>;

export type Cue = keyof typeof SOUNDS;
