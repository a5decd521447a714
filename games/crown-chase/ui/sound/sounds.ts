// The chase's sound effects. The pitched ones are in the theme's key.
import { clang, type Effect, glide, knock, noisy, run, tuneful, whoosh } from '../../../../src/kit/audio/effects.ts';
import { brass, chime, cymbal, piano } from '../../../../src/kit/audio/instruments.ts';
import { jingle } from '../../../../src/kit/audio/sequencer.ts';
import { delayed, type Sound, scaled } from '../../../../src/kit/audio/tone.ts';
import { OPENING_FANFARE, RUNNERS_UP_FANFARE, WINNERS_FANFARE } from './theme.ts';

const BELL_SECONDS = 1.2;

const slap = knock(330, 0.4);
const ding = clang(1047, 1.6, 0.36);

const sadTrombone: Sound = [
  ...run(brass, 'E4 D4 C4', 0.13, 0.3),
  {
    wave: 'sawtooth',
    hz: 247,
    toHz: 196,
    gain: 0.28,
    delay: 0.39,
    attack: 0.03,
    hold: 0.25,
    decay: 0.4,
    filter: { type: 'lowpass', hz: 1500, toHz: 400, q: 5 },
    vibrato: { hz: 7, cents: 50 },
  },
];

const dizziness: Sound = [
  { wave: 'sine', hz: 1500, toHz: 900, gain: 0.14, hold: 0.25, decay: 0.35, vibrato: { hz: 13, cents: 250 } },
];

const slime: Sound = [
  { wave: 'noise', gain: 0.6, attack: 0.02, decay: 0.2, filter: { type: 'bandpass', hz: 450, toHz: 2400, q: 6 } },
];

const siren: Sound = [0, 0.28, 0.56].map((delay, at) => ({
  wave: 'sawtooth',
  hz: 440 * 1.26 ** at,
  toHz: 1320 * 1.26 ** at,
  gain: 0.22,
  delay,
  hold: 0.2,
  decay: 0.2,
  filter: { type: 'lowpass', hz: 3200 },
}));

export const SOUNDS = {
  openingFanfare: tuneful(scaled(jingle(OPENING_FANFARE), 1.3)),
  jump: noisy(glide(280, 760, 0.16, 0.24), whoosh(900, 2600, 0.16, 0.3)),
  land: noisy(knock(700, 0.3), glide(170, 60, 0.14, 0.42)),
  taskDone: tuneful(run(piano, 'G5 C6', 0.08, 0.3), delayed(run(chime, 'E6 G6 C7', 0.06, 0.25), 0.16)),
  frenzyNear: tuneful(run(brass, 'A5 A5', 0.09, 0.32)),
  frenzy: tuneful(siren, glide(140, 40, 0.5, 0.35), scaled(cymbal(0, 0), 0.2)),
  turned: noisy(knock(500, 0.4), delayed(knock(380, 0.4), 0.06), glide(200, 70, 0.3, 0.25)),
  count: tuneful(run(brass, 'E5', 0.14, 0.34), knock(220, 0.2)),
  go: tuneful(run(brass, 'A4 E5 A5', 0.03, 0.34, 0.45), scaled(cymbal(0, 0), 0.16)),
  step: noisy(knock(900, 0.2), glide(190, 120, 0.04, 0.08)),
  squelch: noisy(slime, delayed(glide(170, 420, 0.09, 0.14), 0.03)),
  swipe: noisy(whoosh(600, 4200, 0.26, 1)),
  crownWon: tuneful(
    slap,
    run(brass, 'G4 C5 E5 G5', 0.07, 0.32, 0.35),
    delayed(run(chime, 'C6 E6 G6 C7', 0.05, 0.2), 0.2),
  ),
  crownLost: tuneful(slap, sadTrombone),
  crownTaken: { ...tuneful(slap, run(chime, 'E6 B5 E6', 0.07, 0.34)), minGain: 0.6 },
  stun: noisy(glide(240, 70, 0.16, 0.3), dizziness),
  puff: noisy(whoosh(3200, 1300, 0.22, 0.55), glide(200, 130, 0.06, 0.1)),
  touchedUp: tuneful(run(chime, 'C6 D6 E6 G6 A6 C7', 0.045, 0.22), whoosh(5000, 9000, 0.5, 0.12)),
  lowMakeup: tuneful(run(piano, 'B5 F5 B5 F5', 0.13, 0.4), delayed(glide(700, 180, 0.35, 0.14), 0.5)),
  lastSeconds: tuneful(knock(1320, 0.3), run(piano, 'A5', 0.05, 0.3)),
  bell: tuneful(ding, delayed(ding, 0.2), delayed(ding, 0.4)),
  winnersFanfare: tuneful(delayed(scaled(jingle(WINNERS_FANFARE), 1.5), BELL_SECONDS)),
  runnersUpFanfare: tuneful(delayed(scaled(jingle(RUNNERS_UP_FANFARE), 1.3), BELL_SECONDS)),
} satisfies Record<string, Effect>;

export type SoundName = keyof typeof SOUNDS;

export const effectOf = (name: SoundName): Effect => SOUNDS[name];
