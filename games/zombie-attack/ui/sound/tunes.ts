// The music, all in E minor: a porch tune for the day, a stomp for the night, and the two ways that a night ends.
import * as instruments from '../../../../src/kit/audio/instruments.ts';
import { type Player, type Section, shortTune, type Tune } from '../../../../src/kit/audio/tune.ts';

const band = {
  piano: { instrument: instruments.piano, gain: 0.17, pan: 0.1 },
  bones: { instrument: instruments.chime, gain: 0.11, pan: 0.25 },
  horn: { instrument: instruments.brass, gain: 0.11, pan: -0.1 },
  banjo: { instrument: instruments.guitar, gain: 0.09, pan: -0.35, lowest: 'G3' },
  organ: { instrument: instruments.strings, gain: 0.05, pan: 0.35, lowest: 'E3' },
  bass: { instrument: instruments.bass, gain: 0.15, lowest: 'A1' },
  kick: { instrument: instruments.kick, gain: 0.2 },
  snare: { instrument: instruments.clap, gain: 0.11, pan: -0.1 },
  hat: { instrument: instruments.hiHat, gain: 0.035, pan: 0.3 },
  toms: { instrument: instruments.tom, gain: 0.12, pan: -0.2 },
  cymbal: { instrument: instruments.cymbal, gain: 0.06 },
} satisfies Record<string, Player>;

type Name = keyof typeof band;

const porch = { banjo: '1 5 8 5 3 5 8 5', bass: '1 . 5 .', kick: 'o . o .', hat: '. x . o . x . o' };
const PORCH_CHORDS = 'G | Em | C | D | G | Em | Am B7 | Em';
const PORCH = `B4 - D5 - G5 - - F#5 | E5 - B4 - - - . . | C5 - E5 - G5 - E5 C5 | D5 - - - A4 - . . |
               B4 - D5 - G5 - A5 B5 | G5 - E5 - - - . E5 | C5 - A4 - B4 - D#5 - | E5 - - - - - . .`;

export const DAY: Tune<Name> = {
  beatsPerMinute: 96,
  band,
  sections: [
    { chords: PORCH_CHORDS, lines: { ...porch, piano: PORCH } },
    {
      chords: 'C | G | Am | Em | C | G | Am | B7',
      lines: {
        ...porch,
        organ: '*',
        snare: '. o . o',
        piano: `E5 - - G5 - - E5 - | D5 - B4 - G4 - . . | A4 - C5 - E5 - D5 C5 | B4 - - - - - . . |
                E5 - - G5 - - A5 - | B5 - G5 - D5 - . . | C5 - E5 - A5 - G5 - | F#5 - - - D#5 - . .`,
      },
    },
    { chords: PORCH_CHORDS, lines: { ...porch, organ: '*', snare: '. o . o', bones: PORCH } },
  ],
};

const stomp = {
  bass: '1 1 8 1 5 1 8 5',
  banjo: '. * . * . * . *',
  kick: 'x . . o x . . .',
  snare: '. x . x',
  hat: 'x o x o x o x o',
  toms: '. | . | . | . . . . . . . . . . B3 B3 G3 . E3 E3',
};
const STOMP_CHORDS = 'Em | Em | C | B7 | Em | Am | C B7 | Em';
const STOMP = `E5 . E5 G5 A#5 B5 - . | G5 . E5 . D#5 E5 - . | E5 . E5 G5 C6 - B5 G5 | F#5 - D#5 - B4 - . . |
               E5 . E5 G5 A#5 B5 - . | C6 . A5 . E5 A5 - . | G5 - E5 - F#5 - D#5 - | E5 - - - . . . .`;
const chorus: Section<Name> = {
  chords: 'Am | Em | B7 | Em | Am | Em | C | B7',
  lines: {
    ...stomp,
    organ: '*',
    cymbal: 'x | . | . | .',
    horn: `A4 - - C5 E5 - - - | G5 - F#5 E5 B4 - - - | A4 - - B4 D#5 - F#5 - | E5 - B4 - G4 - . . |
           A4 - - C5 E5 - A5 - | G5 - F#5 E5 B4 - - - | C5 - E5 - G5 - A#5 - | B5 - - - - - . .`,
  },
};

export const NIGHT: Tune<Name> = {
  beatsPerMinute: 138,
  band,
  sections: [
    { chords: STOMP_CHORDS, lines: { ...stomp, bones: STOMP } },
    chorus,
    {
      chords: STOMP_CHORDS,
      lines: { ...stomp, organ: '*', bones: STOMP, horn: STOMP.replace(/[456]/g, (octave) => `${Number(octave) - 1}`) },
    },
    chorus,
  ],
};

export const DAWN = shortTune(170, band, 'C D | E', {
  horn: 'G4 C5 E5 - A4 D5 F#5 - | G#5',
  organ: '* *',
  bass: '1 1',
  cymbal: '. | x',
});

export const OVERRUN = shortTune(120, band, 'Am B7 | Em', {
  horn: 'C5 A4 F#4 D#4 | E4 - . .',
  organ: '* *',
  bass: '1 1',
  kick: '. | x',
});
