// The synthesised instruments. An instrument turns a pitch and a length into a sound.
import type { Sound } from './tone.ts';

export type Instrument = (hz: number, seconds: number) => Sound;

/** Two waves this far apart beat against each other, and sound like a section. */
const CHORUS = 1.004;

export const brass: Instrument = (hz, seconds) =>
  [hz * CHORUS, hz / CHORUS].map((detuned, at) => ({
    wave: at ? 'square' : 'sawtooth',
    hz: detuned,
    gain: at ? 0.25 : 0.55,
    attack: 0.018,
    hold: seconds * 0.7,
    decay: 0.1 + seconds * 0.4,
    filter: { type: 'lowpass', hz: hz * 6, toHz: hz * 2.5 },
    vibrato: seconds > 0.3 ? { hz: 5.8, cents: 14 } : undefined,
  }));

export const strings: Instrument = (hz, seconds) =>
  [hz * CHORUS, hz / CHORUS].map((detuned) => ({
    wave: 'sawtooth',
    hz: detuned,
    gain: 0.4,
    attack: seconds * 0.25,
    hold: seconds * 0.7,
    decay: 0.35,
    filter: { type: 'lowpass', hz: 3000 },
  }));

export const guitar: Instrument = (hz) => [
  { wave: 'sawtooth', hz, gain: 1, hold: 0.03, decay: 0.16, filter: { type: 'bandpass', hz: 2200, toHz: 700, q: 1.2 } },
];

export const piano: Instrument = (hz, seconds) => [
  { wave: 'triangle', hz, gain: 0.8, attack: 0.008, hold: seconds * 0.15, decay: 0.5 + seconds },
];

export const chime: Instrument = (hz, seconds) => [
  { wave: 'sine', hz, gain: 0.8, decay: 0.6 + seconds },
  { wave: 'sine', hz: hz * 4, gain: 0.2, decay: 0.2 },
];

/** The sawtooth's overtones carry the line on a phone, which cannot play the sine. */
export const bass: Instrument = (hz, seconds) => {
  const shape = { hz, attack: 0.006, hold: seconds * 0.6, decay: 0.08 + seconds * 0.4 };
  return [
    { ...shape, wave: 'sine', gain: 0.5 },
    { ...shape, wave: 'sawtooth', gain: 0.5, filter: { type: 'lowpass', hz: 1600, toHz: 250, q: 4 } },
  ];
};

export const kick: Instrument = () => [
  { wave: 'sine', hz: 110, toHz: 38, gain: 1, hold: 0.03, decay: 0.2 },
  { wave: 'triangle', hz: 420, toHz: 80, gain: 0.45, decay: 0.035 },
];

export const clap: Instrument = () =>
  [0, 0.011, 0.023].map((delay, at) => ({
    wave: 'noise',
    gain: 1,
    delay,
    decay: at === 2 ? 0.22 : 0.03,
    filter: { type: 'bandpass', hz: 1500, q: 0.8 },
  }));

/** A held hit is an open hi-hat. */
export const hiHat: Instrument = (_, seconds) => [
  { wave: 'noise', gain: 0.8, decay: seconds > 0.16 ? 0.3 : 0.06, filter: { type: 'highpass', hz: 7500 } },
];

export const cymbal: Instrument = () => [
  { wave: 'noise', gain: 0.8, decay: 1.8, filter: { type: 'highpass', hz: 4500, toHz: 7000 } },
];

export const tom: Instrument = (hz) => [{ wave: 'sine', hz: hz * 1.5, toHz: hz / 2, gain: 1, decay: 0.3 }];
