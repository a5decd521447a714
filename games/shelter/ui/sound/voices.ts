// Formant synthesis of wordless voices. A vowel is a buzz through two narrow filters, and a shout is the vowels of its
// first few syllables.
import { lerp } from '../../../../src/engine/maths.ts';
import { delayed, type Sound } from '../../../../src/kit/audio/tone.ts';
import { scatter } from '../../../../src/kit/toon/motion.ts';

/** In hertz. */
const FORMANTS = { a: [800, 1250], e: [520, 1900], i: [340, 2300], o: [500, 880], u: [350, 750] };
type Vowel = keyof typeof FORMANTS;

const MAX_SYLLABLES = 6;

/** The pitch of the first and last syllables, the seconds of each, and the force. */
const DELIVERIES = {
  plain: { hz: 235, toHz: 200, seconds: 0.095, gain: 0.5 },
  loud: { hz: 270, toHz: 330, seconds: 0.1, gain: 0.55 },
  frightened: { hz: 430, toHz: 360, seconds: 0.13, gain: 0.8 },
  sad: { hz: 260, toHz: 165, seconds: 0.17, gain: 0.5 },
};
export type Delivery = keyof typeof DELIVERIES;

/** The mouth moves from the first of `vowels` to the second. A `rasp` in cents makes it a growl. */
export function utter(
  vowels: readonly [Vowel, Vowel],
  hz: number,
  toHz: number,
  seconds: number,
  gain: number,
  rasp = 0,
): Sound {
  return [0, 1].map((formant) => ({
    wave: 'sawtooth',
    hz,
    toHz,
    gain: gain * (formant ? 0.7 : 1),
    attack: seconds * 0.18,
    hold: seconds * 0.5,
    decay: seconds * 0.6,
    filter: { type: 'bandpass', hz: FORMANTS[vowels[0]][formant]!, toHz: FORMANTS[vowels[1]][formant]!, q: 3.5 },
    vibrato: rasp ? { hz: 27, cents: rasp } : undefined,
  }));
}

export function babble(words: string, bodyLanguage: Delivery): Sound {
  const { hz, toHz, seconds, gain } = DELIVERIES[bodyLanguage];
  const syllables = (words.toLowerCase().match(/[aeiou]+/g) ?? ['a']).slice(0, MAX_SYLLABLES);
  return syllables.flatMap((letters, at) => {
    const isLast = at === syllables.length - 1;
    const pitch = lerp(hz, toHz, at / syllables.length) * lerp(0.9, 1.14, scatter(words.length + at));
    const vowels = [letters[0], letters.at(-1)] as [Vowel, Vowel];
    const sound = utter(vowels, pitch, pitch * (isLast ? toHz / hz : 1.04), seconds * (isLast ? 1.9 : 0.8), gain);
    return delayed(sound, at * seconds);
  });
}

/** A voice's pitch factor, which is fixed by its seed. */
export const voiceOf = (seed: number): number => 2 ** lerp(-0.5, 0.45, scatter(seed));
