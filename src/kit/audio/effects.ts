// Building blocks for sound effects. An effect is a list of them, spread together.
import type { Instrument } from './instruments.ts';
import { hzOf, pitchOf } from './pitch.ts';
import { delayed, type Sound, scaled } from './tone.ts';
import type { Playing } from './voice.ts';

export interface Effect {
  sound: Sound;
  /** How far its pitch may stray from one time to the next. */
  semitones: number;
  /** The lowest gain at any distance, for a sound that everyone must hear. */
  minGain?: number;
}

export const tuneful = (...sounds: Sound[]): Effect => ({ sound: sounds.flat(), semitones: 0.08 });
export const noisy = (...sounds: Sound[]): Effect => ({ sound: sounds.flat(), semitones: 1.8 });

/** Air moving: a swing, a throw, a puff. */
export const whoosh = (hz: number, toHz: number, seconds: number, gain: number): Sound => [
  { wave: 'noise', gain, attack: seconds * 0.3, decay: seconds * 0.7, filter: { type: 'bandpass', hz, toHz, q: 1.4 } },
];

/** Something hard being struck. */
export const knock = (hz: number, gain: number): Sound => [
  { wave: 'triangle', hz, toHz: hz * 0.6, gain, decay: 0.07 },
  { wave: 'noise', gain, decay: 0.03, filter: { type: 'bandpass', hz: hz * 3, q: 1.5 } },
];

/** A cartoon slide from one pitch to another: a bubble, a boing, a thud. */
export const glide = (hz: number, toHz: number, seconds: number, gain: number): Sound => [
  { wave: 'sine', hz, toHz, gain, hold: seconds * 0.4, decay: seconds * 0.6 },
];

/** Struck metal, whose overtones are out of step with its pitch. */
export const clang = (hz: number, seconds: number, gain: number): Sound =>
  [1, 2.01, 2.76, 4.07, 5.4].map((overtone, at) => ({
    wave: 'sine',
    hz: hz * overtone,
    gain: gain / (at + 1.5),
    decay: seconds / (1 + at * 0.4),
  }));

/** Notes such as `C5 E5 G5`, one every `seconds`, with the last held for `lastSeconds`. */
export function run(
  instrument: Instrument,
  notes: string,
  seconds: number,
  gain: number,
  lastSeconds = seconds,
): Sound {
  const sound = notes
    .split(' ')
    .flatMap((note, at, { length }) =>
      delayed(instrument(hzOf(pitchOf(note)), at === length - 1 ? lastSeconds : seconds), at * seconds),
    );
  return scaled(sound, gain);
}

/** A little different each time, in loudness and by up to `semitones` in pitch. */
export function varied(semitones: number, playing: Playing = {}): Playing {
  const pitch = (playing.pitch ?? 1) * 2 ** (((Math.random() * 2 - 1) * semitones) / 12);
  return { ...playing, pitch, gain: (playing.gain ?? 1) * (1 - Math.random() * 0.15) };
}
