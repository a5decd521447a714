// "Carrot Gallop", the theme: a sleigh ride in G major with a snowdrift in E minor. Also its showdown and the fanfares.
import * as instruments from '../../../../src/kit/audio/instruments.ts';
import { type Player, type Section, shortTune, type Tune } from '../../../../src/kit/audio/tune.ts';

/** The second burst is the pellets falling back. */
export const sleighBells: instruments.Instrument = () => [
  { wave: 'noise', gain: 1, attack: 0.008, decay: 0.2, filter: { type: 'bandpass', hz: 7200, q: 5 } },
  { wave: 'noise', gain: 1, delay: 0.025, decay: 0.26, filter: { type: 'bandpass', hz: 5300, q: 12 } },
];

const whistle: instruments.Instrument = (hz, seconds) => {
  const shape = { attack: 0.012, hold: seconds * 0.65, decay: 0.1 + seconds * 0.35 };
  const vibrato = seconds > 0.3 ? { hz: 6, cents: 16 } : undefined;
  return [
    { ...shape, wave: 'triangle', hz, gain: 0.8, vibrato },
    { wave: 'sine', hz: hz * 2, gain: 0.3, decay: 0.35 },
  ];
};

const hoof: instruments.Instrument = (hz) => [{ wave: 'sine', hz: hz * 1.15, toHz: hz, gain: 1, decay: 0.07 }];

const band = {
  whistle: { instrument: whistle, gain: 0.15 },
  horn: { instrument: instruments.brass, gain: 0.14, pan: -0.1 },
  celesta: { instrument: instruments.chime, gain: 0.1, pan: 0.3, lowest: 'D5' },
  strings: { instrument: instruments.strings, gain: 0.06, pan: -0.3, lowest: 'G4' },
  piano: { instrument: instruments.piano, gain: 0.1, pan: -0.3, lowest: 'B3' },
  bass: { instrument: instruments.bass, gain: 0.19, lowest: 'A1' },
  kick: { instrument: instruments.kick, gain: 0.24 },
  whip: { instrument: instruments.clap, gain: 0.2, pan: -0.1 },
  bells: { instrument: sleighBells, gain: 0.24, pan: 0.3 },
  hooves: { instrument: hoof, gain: 0.09, pan: -0.25 },
  toms: { instrument: instruments.tom, gain: 0.14 },
  cymbal: { instrument: instruments.cymbal, gain: 0.07, pan: 0.2 },
} satisfies Record<string, Player>;

type Name = keyof typeof band;

const trot = {
  bass: '1 . 5 . 1 . 5 . | 1 . 5 . 1 . 3 5',
  piano: '. * . * . * . *',
  kick: 'x . x .',
  whip: '. o . o | . o . x',
  bells: 'x o x o x o x o',
};

const ride: Section<Name> = {
  chords: 'G | Em | Am7 | D7 | G | B7 | C D7 | G',
  lines: {
    ...trot,
    whistle: `D5 G5 . G5 B5 A5 G5 D5 | E5 G5 . G5 B5 - G5 -    | A5 C6 . A5 E5 F#5 G5 E5   | F#5 - A5 - D5 - . . |
              D5 G5 . G5 B5 A5 G5 B5 | D#5 F#5 . F#5 B5 - A5 - | G5 E5 C6 A5 F#5 D5 E5 F#5 | G5 - D5 B4 G4 - . .`,
  },
};

const rideWithHooves: Section<Name> = {
  ...ride,
  lines: {
    ...ride.lines,
    hooves: 'G5 D5 G5 D5 G5 D5 G5 D5',
    horn: 'B4 - - . | G4 - - . | C5 - A4 . | A4 - F#4 A4 | B4 - - . | A4 - F#4 . | G4 - A4 C5 | B4 - . .',
    celesta: '. | . | . | . . . . . A5 D6 F#6 | . | . | . | . . . . . B5 D6 G6',
  },
};

const downhill: Section<Name> = {
  chords: 'C | D | Bm7 | Em | Am7 | B7 | Em A7 | D7',
  lines: {
    ...trot,
    horn: `E5 - - G5 C6 - B5 C6  | D6 - A5 - F#5 - A5 -    | B5 - - F#5 D5 - F#5 A5 | G5 - E5 - B4 - . . |
           C5 E5 A5 - C6 - B5 A5 | B5 - F#5 - D#5 - F#5 A5 | G5 - B5 G5 E5 - C#5 E5 | D5 . F#5 . A5 . C6 .`,
    strings: '*',
    celesta: '. . . . 8 5 3 5',
    bass: '1 3 5 3 | 1 5 8 5',
    kick: 'x x x x',
    whip: '. x . x',
    cymbal: 'x | . | . | . | o | . | . | .',
  },
};

/** A quiet section, in which the horn answers the celesta. */
const snowdrift: Section<Name> = {
  chords: 'Em | Em | C | B7 | Em | G | Am7 | D7',
  lines: {
    celesta: 'B5 . E6 . G6 F#6 E6 B5 | . | C6 . E6 . G6 F#6 E6 C6 | . | B5 . E6 . G6 F#6 E6 G6 | . | . | .',
    horn: `. | . E4 G4 B4 E5 . B4 . | . | . D#4 F#4 A4 B4 . F#4 . |
           . | . G4 B4 D5 G5 . D5 . | C5 - E5 - G5 - A5 - | F#5 E5 D5 C5 A4 . . .`,
    bass: '1 . . 1 5 . . .',
    hooves: 'G5 . D5 D5 G5 . D5 .',
    bells: '. x . x | . x . x | . x . x | . x . x | o x o x | o x o x | x o x o x o x o | x x x x x x x x',
    kick: 'x . . .',
    toms: '. | . | . | . | . | . | . | . . . . D4 A3 F#3 D3',
  },
};

export const THEME: Tune<Name> = {
  beatsPerMinute: 152,
  band,
  sections: [ride, rideWithHooves, downhill, rideWithHooves, snowdrift, downhill],
};

const galloping = ({ chords, lines }: Section<Name>): Section<Name> => ({
  chords,
  lines: {
    ...lines,
    bass: '1 1 8 1 5 1 8 5',
    kick: 'x x x x',
    whip: '. x . x | . . x . . . x x',
    bells: 'x . o o x . o o x . o o x . o o',
    toms: '. | . | . | . . . . . D4 A3 D3',
  },
});

/** For when a side is one from winning. */
export const SHOWDOWN: Tune<Name> = {
  beatsPerMinute: 178,
  band,
  sections: [downhill, rideWithHooves, snowdrift, rideWithHooves].map(galloping),
};

export const WIN_FANFARE = shortTune(168, band, 'G | C D7 | G', {
  horn: 'D5 G5 . G5 B5 A5 G5 B5 | C6 - E5 G5 D6 - F#5 A5 | G5 - - .',
  whistle: '. | . | B5 - - .',
  strings: '* | * * | * - - .',
  bass: '1 5 | 1 1 | 1 - - .',
  bells: 'x o x o x o x o | x o x o x x x x | x o o o . . . .',
  celesta: '. | . | G5 B5 D6 G6 B6 - . .',
  cymbal: '. | . | x',
});

/** The same opening, thawing. */
export const LOSE_FANFARE = shortTune(126, band, 'Cm D7 | Gm', {
  horn: 'G4 C5 . Eb5 D5 C5 A4 F#4 | G4 - - .',
  strings: '* * | * - - .',
  bass: '1 1 | 1 - - .',
  celesta: '. | . D6 Bb5 G5 . . . .',
});
