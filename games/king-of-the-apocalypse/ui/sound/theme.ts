// "Embers", the theme: a slow march in D minor with a section in F major. Also the two endings.
import * as instruments from '../../../../src/kit/audio/instruments.ts';
import { type Player, type Section, shortTune, type Tune } from '../../../../src/kit/audio/tune.ts';

const band = {
  bell: { instrument: instruments.chime, gain: 0.15, pan: 0.15 },
  horn: { instrument: instruments.brass, gain: 0.11, pan: -0.1 },
  harp: { instrument: instruments.piano, gain: 0.075, pan: 0.35, lowest: 'A3' },
  strings: { instrument: instruments.strings, gain: 0.05, pan: -0.35, lowest: 'F3' },
  bass: { instrument: instruments.bass, gain: 0.14, lowest: 'A1' },
  kick: { instrument: instruments.kick, gain: 0.2 },
  snare: { instrument: instruments.clap, gain: 0.12, pan: -0.1 },
  shaker: { instrument: instruments.hiHat, gain: 0.035, pan: 0.3 },
  toms: { instrument: instruments.tom, gain: 0.12, pan: -0.2 },
  cymbal: { instrument: instruments.cymbal, gain: 0.06 },
} satisfies Record<string, Player>;

type Name = keyof typeof band;

const silence = { harp: '1 5 8 5 3 5 8 5', strings: '*', bass: '1 - - 1 - - 5 -', kick: 'x . . o . . . .' };
const march = {
  ...silence,
  kick: 'x . . o x . . .',
  snare: '. . . . x . . . . . . . x . o o',
  shaker: 'x o x o x o x o',
  toms: '. | . | . | . . . . . . . . . . A3 A3 F3 . D3 D3',
};

const CHORDS = 'Dm | Bb | F | C | Dm | Gm | Bb A7 | Dm';
const MELODY = `D5 - - E5 F5 - A5 - | G5 - F5 - D5 - - . | C5 - - D5 F5 - A5 - | G5 - - - E5 - . . |
                D5 - - E5 F5 - A5 - | Bb5 - A5 - G5 - D5 - | F5 - D5 - E5 - C#5 - | D5 - - - - - . .`;
const LOW_MELODY = MELODY.replaceAll('5', '4');

const hope: Section<Name> = {
  chords: 'F | C | Dm | Am | Bb | F | Gm | A7',
  lines: {
    ...march,
    cymbal: 'x | . | . | . | . | . | . | .',
    horn: `A4 - - Bb4 C5 - F5 - | E5 - - D5 C5 - G4 - | F4 - A4 - D5 - E5 F5 | E5 - - - C5 - . . |
           D5 - - C5 Bb4 - D5 - | C5 - - Bb4 A4 - F4 - | G4 - Bb4 - D5 - G5 - | E5 - - - C#5 - A4 -`,
  },
};

/** Sparse, so as not to distract. */
const lull: Section<Name> = {
  chords: 'Bbmaj7 | Am7 | Gm7 | Dm | Bbmaj7 | Am7 | Gm7 | A7',
  lines: {
    ...silence,
    harp: '1 . 5 8 . 5 3 .',
    bell: '. . A5 F5 | E5 - - . | . . F5 D5 | A4 - - . | . . A5 D6 | C6 - G5 . | . Bb5 A5 G5 | A5 - - .',
  },
};

export const THEME: Tune<Name> = {
  beatsPerMinute: 88,
  band,
  sections: [
    { chords: CHORDS, lines: { ...silence, bell: MELODY } },
    { chords: CHORDS, lines: { ...march, horn: LOW_MELODY } },
    hope,
    { chords: CHORDS, lines: { ...march, bell: MELODY, horn: LOW_MELODY } },
    lull,
  ],
};

const loud = { ...band, horn: { ...band.horn, gain: 0.22 }, strings: { ...band.strings, gain: 0.1 } };

export const FANFARE = shortTune(150, loud, 'Bb C | D', {
  horn: 'D5 - D5 F5 E5 - E5 G5 | A5 - - .',
  strings: '* * | *',
  bass: '1 1 | 1',
  cymbal: '. | x',
  kick: 'x x x x | x',
});

export const DIRGE = shortTune(120, loud, 'Gm A7 | Dm', {
  horn: 'Bb4 G4 A4 C#4 | D4 - - .',
  strings: '* * | *',
  bass: '1 1 | 1',
});
