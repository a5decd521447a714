// The fight's sound effects. The pitched ones are in the theme's key.
import { clang, type Effect, glide, knock, noisy, run, tuneful, whoosh } from '../../../../src/kit/audio/effects.ts';
import { brass, chime, cymbal, piano } from '../../../../src/kit/audio/instruments.ts';
import { jingle } from '../../../../src/kit/audio/sequencer.ts';
import { delayed, type Sound, scaled } from '../../../../src/kit/audio/tone.ts';
import type { Acoustics, Cue as CueOf } from '../../../../src/kit/audio/voices.ts';
import { LOSE_FANFARE, sleighBells, WIN_FANFARE } from './theme.ts';

/** Lets the sound of the last kill finish first. */
const FANFARE_DELAY_SECONDS = 0.5;

/** Snow giving way: noise that dulls as it dies. */
const slush = (hz: number, seconds: number, gain: number): Sound => [
  { wave: 'noise', gain, hold: seconds * 0.12, decay: seconds, filter: { type: 'lowpass', hz, toHz: hz / 7 } },
];

const crunch = (gain: number): Sound =>
  [0, 0.04].map((delay, at) => ({
    wave: 'noise',
    gain,
    delay,
    attack: 0.012,
    decay: 0.08 + at * 0.05,
    filter: { type: 'bandpass', hz: 1100 + at * 900, q: 1.2 },
  }));

const creak: Sound = [
  {
    wave: 'sawtooth',
    hz: 55,
    toHz: 130,
    gain: 1,
    attack: 0.03,
    hold: 0.3,
    decay: 0.12,
    filter: { type: 'bandpass', hz: 500, toHz: 1500, q: 2 },
    vibrato: { hz: 19, cents: 220 },
  },
];

const buzz: Sound = [
  { wave: 'square', hz: 147, toHz: 123, gain: 0.2, hold: 0.07, decay: 0.06, filter: { type: 'lowpass', hz: 1100 } },
];

const tumble = [0.14, 0.27, 0.37].flatMap((delay, at) => delayed(knock(190 + at * 70, 0.34 - at * 0.08), delay));
const jangle = scaled(sleighBells(0, 0), 0.7);

export const SOUNDS = {
  throw: noisy(whoosh(500, 2600, 0.2, 1), glide(180, 330, 0.07, 0.14)),
  superThrow: noisy(whoosh(220, 1700, 0.42, 1.4), glide(90, 260, 0.25, 0.28)),
  refused: tuneful(buzz, delayed(buzz, 0.14)),
  splat: noisy(slush(2800, 0.2, 0.7), glide(150, 70, 0.08, 0.2)),
  smack: noisy(slush(4800, 0.22, 0.8), glide(280, 90, 0.12, 0.4)),
  patter: noisy(slush(4200, 0.09, 0.5)),
  burst: { ...noisy(slush(5200, 0.8, 0.8), glide(130, 36, 0.45, 0.5), jangle), minGain: 0.2 },
  nearMiss: noisy(whoosh(3000, 600, 0.26, 1.5), glide(900, 420, 0.18, 0.07)),

  hitMarker: { ...tuneful(knock(1760, 0.4), glide(2349, 2349, 0.07, 0.22)), semitones: 0.4 },
  friendlyHit: tuneful(run(piano, 'Eb4 A3', 0.08, 0.4), buzz),
  kill: tuneful(run(chime, 'G5 D6 G6 B6', 0.055, 0.3), glide(200, 60, 0.14, 0.34), delayed(jangle, 0.1)),
  teamKill: tuneful(run(brass, 'Bb3 A3 Eb3', 0.14, 0.36, 0.3)),
  hurt: noisy(slush(2200, 0.3, 0.9), glide(190, 55, 0.18, 0.5)),
  pieces: { ...noisy(slush(3400, 0.5, 0.8), glide(420, 70, 0.22, 0.3), tumble), minGain: 0.12 },
  fell: tuneful(delayed(run(piano, 'B4 G4 E4 B3', 0.12, 0.36), 0.15)),
  respawn: tuneful(whoosh(400, 3600, 0.35, 0.45), run(chime, 'G4 D5 G5', 0.07, 0.26)),

  snowStep: noisy(crunch(0.5)),
  iceStep: noisy(whoosh(5200, 3600, 0.16, 0.3), knock(1500, 0.12)),
  stoneStep: noisy(knock(300, 0.3)),
  waterStep: noisy(whoosh(700, 2200, 0.22, 0.45), delayed(glide(300, 720, 0.07, 0.1), 0.04)),
  jump: noisy(glide(190, 430, 0.13, 0.16), crunch(0.25)),
  landing: noisy(glide(140, 60, 0.11, 0.3), slush(1500, 0.16, 0.45)),
  burnOut: noisy(whoosh(1500, 600, 0.3, 0.7), delayed(whoosh(1200, 450, 0.4, 0.6), 0.3), glide(440, 150, 0.5, 0.16)),
  melting: { ...noisy(whoosh(4200, 7000, 0.4, 0.45), glide(330, 900, 0.09, 0.24)), semitones: 4 },

  present: tuneful(knock(520, 0.26), run(chime, 'D5 G5 B5 D6 G6', 0.05, 0.24), jangle),
  unwrapping: noisy(glide(380, 950, 0.08, 0.3), jangle),
  buffEnded: tuneful(run(chime, 'D6 B5 G5 D5', 0.08, 0.22)),
  healed: tuneful(run(piano, 'G4 B4 D5 G5 B5', 0.06, 0.24, 0.3), whoosh(3000, 8000, 0.6, 0.16)),
  creak: noisy(creak, knock(700, 0.3)),
  crash: noisy(clang(1900, 0.6, 0.3), slush(9000, 0.5, 0.55), glide(120, 45, 0.2, 0.45)),

  count: tuneful(run(chime, 'D5', 0.05, 0.36), jangle),
  go: tuneful(run(brass, 'G4 D5 G5', 0.03, 0.32, 0.4), scaled(cymbal(0, 0), 0.14), jangle),
  leadWon: tuneful(delayed(run(brass, 'D5 G5', 0.11, 0.26, 0.22), 0.3)),
  leadLost: tuneful(delayed(run(brass, 'G4 E4', 0.11, 0.3, 0.22), 0.3)),
  alert: tuneful(run(brass, 'D5 D5 D5 A5', 0.1, 0.3, 0.35)),
  tock: tuneful(knock(1175, 0.3), run(chime, 'D6', 0.02, 0.22)),
  winFanfare: tuneful(delayed(scaled(jingle(WIN_FANFARE), 1.7), FANFARE_DELAY_SECONDS)),
  loseFanfare: tuneful(delayed(scaled(jingle(LOSE_FANFARE), 1.6), FANFARE_DELAY_SECONDS)),
} satisfies Record<string, Effect>;

export type SoundName = keyof typeof SOUNDS;

export type Cue = CueOf<SoundName>;

export const ACOUSTICS: Acoustics<SoundName> = {
  sounds: SOUNDS,
  urgent: ['nearMiss', 'burst', 'creak', 'crash'],
  rangeMetres: 60,
};
