// A sound is plain data: a few tones, each a wave or noise with an envelope and perhaps a filter.

export interface Tone {
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** Noise has no pitch but its filter's. */
  hz?: number;
  /** The pitch slides here by the end. */
  toHz?: number;
  /** At its loudest, from 0 to 1. */
  gain: number;
  /** In seconds, it waits, rises for `attack`, stays for `hold`, then dies away over `decay`. */
  delay?: number;
  attack?: number;
  hold?: number;
  decay: number;
  filter?: { type: 'lowpass' | 'highpass' | 'bandpass'; hz: number; toHz?: number; q?: number };
  vibrato?: { hz: number; cents: number };
}

export type Sound = readonly Tone[];

/** Anything quicker clicks. */
export const QUICKEST_ATTACK_SECONDS = 0.003;

export const secondsOf = ({ attack = QUICKEST_ATTACK_SECONDS, hold = 0, decay }: Tone): number => attack + hold + decay;

export const lengthOf = (sound: Sound): number => Math.max(...sound.map((tone) => (tone.delay ?? 0) + secondsOf(tone)));

export const delayed = (sound: Sound, seconds: number): Sound =>
  sound.map((tone) => ({ ...tone, delay: (tone.delay ?? 0) + seconds }));

export const scaled = (sound: Sound, gain: number): Sound => sound.map((tone) => ({ ...tone, gain: tone.gain * gain }));
