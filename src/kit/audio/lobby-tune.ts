// A slow bossa in F major, for waiting in the lobby.
import { bass, chime, hiHat, kick, piano } from './instruments.ts';
import type { Tune } from './tune.ts';

const rhythm = {
  piano: '* - . * - . * - | . . * - . * - .',
  bass: '1 - - 5 5 - - 1',
  kick: 'x . . o x . . o',
  shaker: 'x . o . x . o o x . o . x . o .',
};

export const LOBBY_TUNE: Tune<'melody' | keyof typeof rhythm> = {
  beatsPerMinute: 100,
  band: {
    melody: { instrument: chime, gain: 0.2, pan: 0.15 },
    piano: { instrument: piano, gain: 0.14, pan: -0.25, lowest: 'A3' },
    bass: { instrument: bass, gain: 0.11, lowest: 'C2' },
    kick: { instrument: kick, gain: 0.12 },
    shaker: { instrument: hiHat, gain: 0.04, pan: 0.35 },
  },
  sections: [
    {
      chords: 'Fmaj7 | Dm7 | Gm7 | C7 | Am7 | Dm7 | Gm7 | C7',
      lines: {
        ...rhythm,
        melody: `A4 - C5 E5 - - C5 - | D5 - - A4 - - . .   | Bb4 - D5 F5 - - D5 - | E5 - - G4 - - . . |
                 C5 - E5 G5 - - E5 - | F5 - - D5 - - C5 -  | Bb4 - - D5 - - A4 -  | G4 - - - . . . .`,
      },
    },
    {
      chords: 'Bbmaj7 | Am7 | Gm7 | Fmaj7 | Bbmaj7 | Am7 Dm7 | Gm7 C7 | Fmaj7',
      lines: {
        ...rhythm,
        melody: `. F5 - A5 - F5 D5 - | . E5 - G5 - E5 C5 - | . D5 - F5 - D5 Bb4 - | C5 - - - . . . . |
                 . F5 - A5 - F5 D5 - | E5 - C5 - F5 - A4 - | Bb4 - D5 - E5 - G5 - | F5 - - - . . . .`,
      },
    },
  ],
};
