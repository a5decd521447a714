// The contestants' voices, by formant synthesis. A syllable is her own pitch through the two resonances of its vowel.
import type { Sound, Tone } from '../../../../src/kit/audio/tone.ts';
import type { Voice } from '../characters/contestants.ts';

/** Each syllable's pitch at its start and end, in lilts above her own, and its length in syllables. */
const CRIES = {
  hup: [[0, 0.8, 0.6]],
  grunt: [[0.6, -0.4, 0.9]],
  cheer: [
    [0.3, 0.6, 0.7],
    [0.6, 0.9, 0.7],
    [1.1, 1.7, 1.8],
  ],
  wail: [
    [1.2, 1.6, 0.7],
    [1.5, -1, 2.6],
  ],
  coo: [
    [0.8, 0.5, 1],
    [0, 0.9, 1.8],
  ],
  roar: [[0.8, -0.8, 4]],
} as const;

export type Cry = keyof typeof CRIES;

/** In hertz, for a high, bright voice. */
const FORMANTS = { a: [950, 1500], e: [600, 2400], i: [380, 3000], o: [560, 1000], u: [400, 850] } as const;
const MONSTER = { pitch: 0.3, throat: 0.5, slowness: 1.3, growl: { hz: 31, cents: 380 } };

export function cryOf(voice: Voice, cry: Cry, isMonster: boolean): Sound {
  const { hertz, timbre, vowels, syllablesPerSecond, lilt, vibrato, breath } = voice;
  const hzAt = (lilts: number): number => hertz * (isMonster ? MONSTER.pitch : 1) * 2 ** ((lilts * lilt) / 12);
  let delay = 0;
  return CRIES[cry].flatMap(([from, to, syllables], at): Tone[] => {
    const seconds = (syllables / syllablesPerSecond) * (isMonster ? MONSTER.slowness : 1);
    const shape = { delay, attack: 0.02, hold: seconds * 0.6, decay: seconds * 0.5 + 0.08 };
    const note = {
      ...shape,
      hz: hzAt(from),
      toHz: hzAt(to),
      vibrato: isMonster ? MONSTER.growl : { hz: 6.5, cents: vibrato * 100 },
    };
    const [low, high] = FORMANTS[vowels[at % vowels.length]!].map((hz) => hz * (isMonster ? MONSTER.throat : 1));
    delay += seconds;
    return [
      { ...note, wave: isMonster ? 'sawtooth' : timbre, gain: 0.1, filter: { type: 'lowpass', hz: 2200 } },
      { ...note, wave: 'sawtooth', gain: 0.3, filter: { type: 'bandpass', hz: low!, q: 4 } },
      { ...note, wave: 'sawtooth', gain: 0.3, filter: { type: 'bandpass', hz: high!, q: 6 } },
      {
        ...shape,
        wave: 'noise',
        gain: 0.02 + (isMonster ? 0.3 : breath * 0.25),
        filter: { type: 'bandpass', hz: high!, q: 3 },
      },
    ];
  });
}
