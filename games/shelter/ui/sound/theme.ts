// "Keep the Lights On", the theme: a porch song in D minor that the whole band joins as danger grows. Also the lament
// and the endings.
import * as instruments from '../../../../src/kit/audio/instruments.ts';
import { type Player, type Section, shortTune, type Tune } from '../../../../src/kit/audio/tune.ts';

const theremin: instruments.Instrument = (hz, seconds) => [
  {
    wave: 'triangle',
    hz,
    gain: 0.8,
    attack: 0.05,
    hold: seconds * 0.75,
    decay: 0.2 + seconds * 0.3,
    vibrato: { hz: 6.2, cents: 26 },
  },
];

const band = {
  musicBox: { instrument: instruments.chime, gain: 0.135, pan: 0.15 },
  piano: { instrument: instruments.piano, gain: 0.085, pan: -0.25, lowest: 'F3' },
  slowBass: { instrument: instruments.bass, gain: 0.11, lowest: 'A1' },
  brush: { instrument: instruments.hiHat, gain: 0.035, pan: 0.3 },
  pulse: { instrument: instruments.kick, gain: 0.1 },
  guitar: { instrument: instruments.guitar, gain: 0.1, pan: 0.3, lowest: 'A3' },
  kick: { instrument: instruments.kick, gain: 0.22 },
  theremin: { instrument: theremin, gain: 0.13, pan: -0.1 },
  bass: { instrument: instruments.bass, gain: 0.19, lowest: 'A1' },
  snare: { instrument: instruments.clap, gain: 0.2, pan: -0.1 },
  strings: { instrument: instruments.strings, gain: 0.07, pan: -0.35, lowest: 'A4' },
  hiHat: { instrument: instruments.hiHat, gain: 0.08, pan: 0.3 },
  horn: { instrument: instruments.brass, gain: 0.17 },
  toms: { instrument: instruments.tom, gain: 0.18, pan: -0.2 },
  cymbal: { instrument: instruments.cymbal, gain: 0.07, pan: 0.2 },
  bugle: { instrument: instruments.brass, gain: 0.1, pan: 0.3, lowest: 'A4' },
} satisfies Record<string, Player>;

export type Part = keyof typeof band;

const backing = {
  piano: '1 5 8 5 3 5 8 5',
  slowBass: '1 - - 5 | 1 - 5 -',
  brush: '. x . x | . . x . . o x o',
  pulse: 'x o . . . . . .',
  guitar: '. * . * . * * *',
  kick: 'x . . x x . . . | x . . x x . . o',
  bass: '1 1 8 1 1 5 8 5 | 1 1 8 1 5 5 3 5',
  snare: '. x . x | . x . x | . x . x | . . x . . o x x',
  strings: '* - * -',
  hiHat: 'x . o o x . o o x . o o x . o o',
  toms: 'D3 . . D3 . . A2 . | D3 . . D3 . . A2 A2 | D3 . . D3 . . A2 . | D4 D4 A3 A3 F3 F3 D3 D3',
  cymbal: 'x | . | . | .',
  bugle: '. | . . . . 1 3 5 8',
};

/** The melody passes from the music box to the theremin, and the horn takes it an octave down. */
const sectionOf = (chords: string, melody: string): Section<Part> => ({
  chords,
  lines: {
    ...backing,
    musicBox: melody,
    theremin: melody,
    horn: melody.replace(/\d/g, (octave) => `${Number(octave) - 1}`),
  },
});

const porch = sectionOf(
  'Dm | Dm | Bb | A7 | Dm | F | Gm A7 | Dm',
  `D5 - F5 A5 - - G5 F5 | E5 F5 D5 - A4 - . . | D5 - F5 Bb5 - - A5 G5 | A5 - E5 - C#5 - . . |
   D5 - F5 A5 - - G5 F5 | C6 - A5 - F5 - G5 A5 | Bb5 - G5 D5 E5 - A5 C#5 | D5 - - - . . . .`,
);

const hope = sectionOf(
  'Bb | C | F | Dm | Gm | Dm | Bb | A7',
  `F5 - - G5 Bb5 - A5 G5 | G5 - - E5 C5 - D5 E5 | F5 - A5 - C6 - Bb5 A5 | A5 - - F5 D5 - . . |
   G5 - Bb5 - D6 - C6 Bb5 | A5 - - F5 D5 - E5 F5 | G5 - F5 - D5 - F5 - | E5 - - - A5 - . .`,
);

const tiptoe = sectionOf(
  'Dm | Eb | Dm | A7 | Gm | Dm | Bb | A7',
  `A4 . D5 . F5 E5 D5 . | Bb4 . Eb5 . G5 F5 Eb5 . | A4 . D5 . F5 G5 A5 . | G5 - E5 - C#5 - . . |
   D5 . G5 . Bb5 A5 G5 . | D5 . F5 . A5 G5 F5 . | Bb5 - A5 - G5 - F5 - | E5 . C#5 . A4 . C#5 E5`,
);

export const THEME: Tune<Part> = { beatsPerMinute: 104, band, sections: [porch, hope, porch, tiptoe, hope] };

export const LAMENT = shortTune(84, band, 'Gm A7 | Dm', {
  theremin: 'Bb5 - A5 G5 F5 - E5 - | D5 - . .',
  strings: '* * | * - . .',
  slowBass: '1 1 | 1 - . .',
  musicBox: 'D4 . | D4 .',
});

/** The theme's opening, in the major at last. */
export const GOT_OUT = shortTune(138, band, 'D | G A7 | D', {
  horn: 'D4 - F#4 A4 - - G4 F#4 | B4 - D5 B4 C#5 - E5 C#5 | D5 - - .',
  theremin: '. | . | F#5 - - .',
  strings: '* | * * | * - - .',
  bass: '1 1 5 1 | 1 5 1 5 | 1 - - .',
  kick: 'x x x x | x x x x | x . . .',
  snare: '. x . x | . . x . x x x x | .',
  musicBox: '. | . | D5 F#5 A5 D6 F#6 - . .',
  cymbal: 'o | . | x',
});

/** The same opening, as the music box runs down. */
export const OVERRUN = shortTune(88, band, 'Dm | Bb A7 | Dm', {
  musicBox: 'D5 - F5 A5 - - G5 F5 | D5 - - Bb4 - - C#5 - | D5 - - .',
  strings: '* | * * | * - - .',
  slowBass: '1 | 1 1 | 1 - - .',
  toms: 'D3 | D3 A2 | D3',
});
