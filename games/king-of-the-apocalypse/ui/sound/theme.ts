// "Embers", the theme: a slow march in D minor with a section in F major. Also the two endings.
import {
  bass,
  brass,
  chime,
  clap,
  cymbal,
  hiHat,
  kick,
  piano,
  strings,
  tom,
} from '../../../../src/kit/audio/instruments.ts';
import type { Player, Section, Tune } from '../../../../src/kit/audio/tune.ts';

const band = {
  bell: { instrument: chime, gain: 0.15, pan: 0.15 },
  horn: { instrument: brass, gain: 0.11, pan: -0.1 },
  harp: { instrument: piano, gain: 0.075, pan: 0.35, lowest: 'A3' },
  strings: { instrument: strings, gain: 0.05, pan: -0.35, lowest: 'F3' },
  bass: { instrument: bass, gain: 0.14, lowest: 'A1' },
  kick: { instrument: kick, gain: 0.2 },
  snare: { instrument: clap, gain: 0.12, pan: -0.1 },
  shaker: { instrument: hiHat, gain: 0.035, pan: 0.3 },
  toms: { instrument: tom, gain: 0.12, pan: -0.2 },
  cymbal: { instrument: cymbal, gain: 0.06 },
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

export const FANFARE: Tune<Name> = {
  beatsPerMinute: 150,
  band: loud,
  sections: [
    {
      chords: 'Bb C | D',
      lines: {
        horn: 'D5 - D5 F5 E5 - E5 G5 | A5 - - .',
        strings: '* * | *',
        bass: '1 1 | 1',
        cymbal: '. | x',
        kick: 'x x x x | x',
      },
    },
  ],
};

export const DIRGE: Tune<Name> = {
  beatsPerMinute: 120,
  band: loud,
  sections: [
    { chords: 'Gm A7 | Dm', lines: { horn: 'Bb4 G4 A4 C#4 | D4 - - .', strings: '* * | *', bass: '1 1 | 1' } },
  ],
};
