// "Tiara Fever", the theme: disco in A minor, with a chorus in C major. Also the fanfares.
import * as instruments from '../../../../src/kit/audio/instruments.ts';
import { type Player, type Section, shortTune, type Tune } from '../../../../src/kit/audio/tune.ts';

const band = {
  lead: { instrument: instruments.brass, gain: 0.17 },
  sparkle: { instrument: instruments.chime, gain: 0.13, pan: 0.3, lowest: 'C5' },
  strings: { instrument: instruments.strings, gain: 0.075, pan: -0.3, lowest: 'G4' },
  guitar: { instrument: instruments.guitar, gain: 0.2, pan: 0.35, lowest: 'A3' },
  bass: { instrument: instruments.bass, gain: 0.2, lowest: 'A1' },
  kick: { instrument: instruments.kick, gain: 0.3 },
  clap: { instrument: instruments.clap, gain: 0.3, pan: -0.1 },
  hiHat: { instrument: instruments.hiHat, gain: 0.085, pan: 0.2 },
  cymbal: { instrument: instruments.cymbal, gain: 0.1, pan: -0.25 },
  toms: { instrument: instruments.tom, gain: 0.16, pan: -0.2 },
} satisfies Record<string, Player>;

type Name = keyof typeof band;

const groove = {
  bass: '1 8 1 8 1 8 1 8 | 1 - 8 8 1 - 8 - 1 - 8 8 5 - 8 -',
  guitar: '. . * . . * . . . . * . . * . *',
  kick: 'x x x x',
  clap: '. x . x',
  hiHat: 'o . x - o . x - o . x - o o x -',
  cymbal: 'x | . | . | . | . | . | . | .',
  toms: '. | . | . | . | . | . | . | . . . . . . . . . . E4 E4 C4 C4 A3 A3',
};

const verse: Section<Name> = {
  chords: 'Am7 | Fmaj7 | Dm7 | E7 | Am7 | Fmaj7 | Dm7 E7 | Am',
  lines: {
    ...groove,
    lead: `E5 . E5 D5 E5 - A5 - | . G5 - E5 - C5 D5 E5 | F5 . F5 E5 F5 - A5 -     | . G#5 - E5 - D5 C5 B4 |
           E5 . E5 D5 E5 - A5 - | . C6 - A5 - G5 E5 C5 | D5 F5 A5 F5 E5 - G#5 B5  | A5 - - . A4 A4 . .`,
  },
};

const verseWithStrings: Section<Name> = {
  ...verse,
  lines: { ...verse.lines, strings: '*', sparkle: '. | . | . | . . . . . . . . B5 D6 E6 G#6 B6 - - -' },
};

const chorus: Section<Name> = {
  chords: 'F | G | Em7 | Am7 | Dm7 | G7 | C | E7',
  lines: {
    ...groove,
    lead: `A5 - - C6 - - A5 -   | B5 - - G5 - - D5 -   | G5 - - B5 - - G5 -   | A5 - - E5 - . E5 G5 |
           F5 - A5 - D6 - C6 A5 | B5 - G5 - D6 - C6 B5 | C6 - - - G5 - E5 G5  | G#5 . G#5 . B5 - - .`,
    strings: '*',
    sparkle: '. . . . . . . . 8 . 5 . 3 . 5 .',
    bass: '1 - 8 8 1 - 8 8 1 - 8 8 1 - 8 8',
    clap: '. x . x | . . x . . . x x',
  },
};

/** The band thins out for a call and its answer, then climbs back. */
const catwalk: Section<Name> = {
  chords: 'Am7 | Am7 | Dm7 | Dm7 | Fmaj7 | G | E7 | E7',
  lines: {
    sparkle: `A5 . C6 A5 . G5 E5 . | . | D6 . F6 D6 . C6 A5 . | . | . | . | . | .`,
    lead: `. | . A4 . C5 . D5 E5 . | . | . D5 . F5 . G5 A5 . |
           C5 - - F5 - - A5 - | D5 - - G5 - - B5 - | E5 - - G#5 - - B5 - | E6 . D6 . B5 . G#5 .`,
    strings: '. | . | . | . | * | * | * | *',
    bass: '1 - . 1 . . 8 . . 7 . 5 7 - 8 -',
    kick: groove.kick,
    hiHat: 'x o o o x o o o x o o o x o x -',
    clap: '. | . . . x | . | . . . x | . x . x | . x . x | o x o x | o o o o x x x x',
    toms: groove.toms,
  },
};

export const THEME: Tune<Name> = {
  beatsPerMinute: 120,
  band,
  sections: [verse, verseWithStrings, chorus, catwalk, verseWithStrings, chorus],
};

/** A bar to each second of the countdown. It hangs on the dominant, which the theme's first chord answers. */
export const OPENING_FANFARE = shortTune(240, band, 'Am | C | E7', {
  lead: 'A4 - A4 A4 C5 - - - | C5 - C5 C5 G5 - - - | G#5 - G#5 G#5 B5 - - .',
  strings: '*',
  bass: '1',
  toms: 'A3 . . . | C4 . C4 . | E4 E4 E4 E4 E4 E4 E4 E4',
  cymbal: 'x | o | o',
});

export const WINNERS_FANFARE = shortTune(150, band, 'C | F G | C', {
  lead: 'G4 C5 E5 G5 - E5 G5 - | A5 - F5 A5 B5 - G5 B5 | C6 - - .',
  strings: '* | * * | * - - .',
  bass: '1 1 | 1 1 | 1 - - .',
  sparkle: '. | . | C6 E6 G6 C7 G6 C7 - - . . . . . . . .',
  toms: 'C3 . G3 . | C3 C3 C3 C3 G3 G3 G3 G3 | C3',
  cymbal: 'o | . | x',
});

/** Bittersweet. */
export const RUNNERS_UP_FANFARE = shortTune(140, band, 'Dm7 G7 | C', {
  lead: 'A5 - F5 D5 G5 - D5 B4 | C5 - - .',
  strings: '* * | * - - .',
  bass: '1 5 1 5 | 1 - - .',
  cymbal: '. | o',
});
