// "Powder Room", a lounge bossa in C for the screens before a match.
import { bass, chime, hiHat, kick, piano, strings } from '../../../../src/kit/audio/instruments.ts';
import type { Player, Tune } from '../../../../src/kit/audio/tune.ts';

const band = {
  vibes: { instrument: chime, gain: 0.15, pan: 0.2 },
  piano: { instrument: piano, gain: 0.1, pan: -0.3, lowest: 'G3' },
  strings: { instrument: strings, gain: 0.04, pan: 0.3, lowest: 'E4' },
  bass: { instrument: bass, gain: 0.16, lowest: 'A1' },
  kick: { instrument: kick, gain: 0.14 },
  shaker: { instrument: hiHat, gain: 0.05, pan: 0.25 },
} satisfies Record<string, Player>;

const sway = {
  piano: '* . . * . . * . | . . * . . * . .',
  bass: '1 - - 5 5 - - 1',
  kick: 'x . . o x . . o',
  shaker: 'x o o o x o o o x o o o x o o o',
};

export const MENU_TUNE: Tune<keyof typeof band> = {
  beatsPerMinute: 112,
  band,
  sections: [
    {
      chords: 'Cmaj7 | Am7 | Dm7 | G7 | Em7 | A7 | Dm7 G7 | Cmaj7',
      lines: {
        ...sway,
        vibes: `E5 - - G5 - B5 - G5 | A5 - - E5 - - . . | F5 - - A5 - C6 - A5 | B5 - - G5 - - . . |
                G5 - - B5 - D6 - B5 | C#6 - - A5 - G5 - E5 | F5 - A5 - G5 - D5 - | E5 - - - . . . .`,
      },
    },
    {
      chords: 'Fmaj7 | Fmaj7 | Em7 | Am7 | Dm7 | Dm7 | G7 | G7',
      lines: {
        ...sway,
        strings: '*',
        vibes: `. A5 C6 E6 - - C6 - | A5 - - - . . . . | . G5 B5 D6 - - B5 - | C6 - - - . . . . |
                . F5 A5 C6 - - A5 - | D6 - C6 - A5 - F5 - | G5 - - B5 - D6 - - | F5 - - D5 - - . .`,
      },
    },
  ],
};
