// The town's sound effects. The pitched ones are in the theme's key.
import { clang, type Effect, glide, knock, noisy, run, tuneful, whoosh } from '../../../../src/kit/audio/effects.ts';
import { brass, chime, piano } from '../../../../src/kit/audio/instruments.ts';
import { delayed, type Sound } from '../../../../src/kit/audio/tone.ts';
import type { Acoustics, Cue as CueOf } from '../../../../src/kit/audio/voices.ts';
import type { GameEvent } from '../../rules/events.ts';
import { idsOf, SHOUTS, type Shout } from '../../rules/words.ts';
import { babble, type Delivery, utter } from './voices.ts';

/** A drone is retriggered this often, and each fades in as the last fades out. */
export const DRONE_SECONDS = 1;

const blast = (hz: number, seconds: number, gain: number): Sound => [
  { wave: 'noise', gain, hold: seconds * 0.08, decay: seconds, filter: { type: 'lowpass', hz, toHz: hz / 12 } },
];

const buzz = (hz: number, toHz: number, seconds: number, gain: number, cents = 90): Sound => [
  {
    wave: 'sawtooth',
    hz,
    toHz,
    gain,
    attack: 0.01,
    hold: seconds * 0.6,
    decay: seconds * 0.5,
    filter: { type: 'lowpass', hz: hz * 7, toHz: toHz * 7, q: 4 },
    vibrato: { hz: 31, cents },
  },
];

const drone = (hz: number, gain: number, cents: number): Sound => [
  {
    wave: 'sawtooth',
    hz,
    gain,
    attack: 0.4,
    hold: DRONE_SECONDS - 0.4,
    decay: 1.2,
    filter: { type: 'lowpass', hz: 420, q: 3 },
    vibrato: { hz: 9, cents },
  },
];

const repeated = (sound: Sound, ...delays: number[]): Sound => delays.flatMap((delay) => delayed(sound, delay));
const eventFeed = (effect: Effect, minGain = 0.4): Effect => ({ ...effect, minGain });

const squelch = (gain: number): Sound => [...whoosh(1800, 350, 0.14, gain), ...glide(260, 80, 0.1, gain * 0.4)];
const horn: Sound = [...buzz(349, 349, 0.28, 0.14, 6), ...buzz(440, 440, 0.28, 0.14, 6)];

const EVENT_SOUNDS = {
  shot: eventFeed(noisy(blast(7000, 0.34, 0.85), glide(190, 45, 0.16, 0.5), knock(900, 0.25)), 0.15),
  shieldShot: noisy(buzz(1500, 260, 0.22, 0.16, 300), clang(1320, 0.3, 0.14)),
  kill: noisy(squelch(0.8), utter(['a', 'u'], 170, 60, 0.36, 0.6, 120), delayed(knock(110, 0.4), 0.3)),
  grab: eventFeed(
    noisy(utter(['u', 'a'], 110, 190, 0.3, 1, 260), blast(2500, 0.2, 0.5), run(brass, 'D4 Eb4', 0, 0.2, 0.3)),
    0.55,
  ),
  freed: eventFeed(tuneful(glide(240, 720, 0.1, 0.25), run(chime, 'A4 D5 F5 A5', 0.06, 0.26))),
  death: eventFeed(
    noisy(utter(['a', 'o'], 470, 170, 0.6, 0.9, 50), glide(120, 38, 0.5, 0.4), delayed(squelch(0.6), 0.4)),
    0.55,
  ),
  takeOver: eventFeed(tuneful(whoosh(300, 4200, 0.5, 0.5), delayed(run(chime, 'D5 A5 D6', 0.08, 0.24), 0.25))),
  took: noisy(knock(420, 0.3), glide(330, 700, 0.1, 0.26)),
  dropped: noisy(knock(160, 0.5), delayed(knock(230, 0.3), 0.13), clang(310, 0.25, 0.14)),
  delivered: eventFeed(tuneful(knock(240, 0.35), run(chime, 'F5 A5 C6', 0.07, 0.24)), 0.25),
  ranDry: eventFeed(tuneful(clang(233, 0.5, 0.22), delayed(run(piano, 'A4 F4 C#4', 0.13, 0.3), 0.1)), 0.3),
  reloaded: noisy(whoosh(1200, 3200, 0.09, 0.5), delayed(knock(760, 0.42), 0.07), delayed(knock(480, 0.5), 0.18)),
  ate: noisy(repeated([...whoosh(2600, 1200, 0.08, 0.7), ...knock(260, 0.16)], 0, 0.16, 0.32)),
  healed: tuneful(whoosh(3000, 8000, 0.5, 0.16), run(piano, 'F4 A4 C5 F5', 0.07, 0.26, 0.3)),
  rations: eventFeed(tuneful(repeated(clang(880, 0.5, 0.26), 0, 0.18))),
  shieldDown: eventFeed(tuneful(buzz(590, 37, 1.3, 0.3), clang(1760, 0.9, 0.24), blast(9000, 0.8, 0.45)), 0.7),
  shieldUp: eventFeed(tuneful(buzz(55, 294, 0.7, 0.2), delayed(run(chime, 'D5 A5 D6', 0.07, 0.26), 0.5)), 0.5),
  gateOpened: noisy(knock(520, 0.4), buzz(190, 420, 0.4, 0.13, 260)),
  barged: eventFeed(
    noisy(clang(180, 0.7, 0.45), blast(3000, 0.35, 0.6), utter(['o', 'a'], 90, 140, 0.45, 0.7, 220)),
    0.5,
  ),
  wave: tuneful(clang(147, 2.6, 0.36), clang(294, 1.8, 0.14), delayed(utter(['u', 'o'], 73, 98, 1.2, 0.4, 90), 0.3)),
  joined: tuneful(run(brass, 'F4 A4 C5 F5', 0.09, 0.26, 0.35), delayed(run(chime, 'A5 C6', 0.08, 0.16), 0.3)),
  moved: tuneful(run(brass, 'C4 F4 G4 A4', 0.11, 0.26, 0.35)),
  refused: tuneful(run(piano, 'F4 C#4', 0.14, 0.4)),
  broke: eventFeed(tuneful(run(piano, 'A5 G#5 F5 D5 G#4', 0.1, 0.28, 0.4), clang(1245, 0.4, 0.12)), 0.6),
  comforted: eventFeed(tuneful(run(piano, 'Bb3 F4 Bb4 D5', 0.12, 0.28, 0.4))),
  returned: eventFeed(tuneful(run(chime, 'F5 G5 A5 C6 F6', 0.09, 0.22))),
  leaving: tuneful(run(brass, 'A4 A4 A4 D5 A4 D5 F5', 0.11, 0.3, 0.45)),
  boarded: eventFeed(tuneful(repeated(knock(300, 0.3), 0, 0.09), delayed(run(chime, 'A5 D6', 0.1, 0.3), 0.15))),
} satisfies Record<GameEvent['kind'], Effect>;

const DELIVERIES: Partial<Record<Shout, Delivery>> = {
  help: 'frightened',
  chased: 'frightened',
  breach: 'frightened',
  broken: 'frightened',
  grief: 'sad',
  hungry: 'sad',
  comforted: 'sad',
};

function speechOf(shout: Shout): Effect {
  const bodyLanguage = DELIVERIES[shout] ?? (SHOUTS[shout].includes('!') ? 'loud' : 'plain');
  return {
    sound: babble(SHOUTS[shout], bodyLanguage),
    semitones: 0.4,
    minGain: bodyLanguage === 'frightened' ? 0.4 : 0,
  };
}

const SPEECH = Object.fromEntries(idsOf(SHOUTS).map((shout) => [`say ${shout}`, speechOf(shout)])) as Record<
  `say ${Shout}`,
  Effect
>;

export const SOUNDS = {
  ...EVENT_SOUNDS,
  ...SPEECH,
  hit: noisy(squelch(0.8)),
  miss: noisy(whoosh(3200, 1200, 0.1, 0.4), knock(340, 0.16)),
  empty: { ...noisy(knock(1500, 0.45), delayed(knock(1050, 0.35), 0.05)), semitones: 0.5 },
  shell: noisy(knock(1150, 0.24), whoosh(2400, 3600, 0.05, 0.25)),
  step: noisy(whoosh(900, 450, 0.08, 0.3), knock(130, 0.09)),
  heartbeat: tuneful(repeated([...glide(95, 45, 0.12, 0.4), ...knock(120, 0.12)], 0, 0.17)),

  refuelled: eventFeed(
    tuneful(
      repeated(glide(170, 380, 0.08, 0.24), 0, 0.1, 0.2),
      delayed(buzz(147, 294, 0.3, 0.1), 0.25),
      delayed(run(chime, 'D5 A5', 0.08, 0.24), 0.4),
    ),
    0.25,
  ),
  hum: tuneful(drone(73.4, 0.028, 8), drone(220, 0.009, 14)),
  sputter: tuneful(drone(69, 0.05, 170)),
  alarm: eventFeed(tuneful(repeated(buzz(880, 700, 0.13, 0.16, 4), 0, 0.2)), 0.5),
  rattle: noisy(repeated(knock(560, 0.24), 0, 0.07), clang(410, 0.14, 0.09)),
  gateShut: noisy(knock(170, 0.45), clang(280, 0.45, 0.22)),
  busHorn: eventFeed(tuneful(repeated(horn, 0, 0.4), delayed(whoosh(6000, 3500, 0.7, 0.3), 0.8)), 0.6),
  engine: tuneful(drone(49, 0.12, 260)),

  groan: noisy(utter(['u', 'o'], 105, 78, 0.85, 0.55, 70)),
  moan: noisy(utter(['a', 'i'], 92, 124, 0.9, 0.6, 90)),
  snarl: noisy(utter(['e', 'a'], 150, 105, 0.42, 0.55, 300), whoosh(1700, 900, 0.4, 0.16)),
  chew: noisy(repeated(squelch(0.5), 0, 0.18)),
  claw: noisy(whoosh(5200, 2200, 0.16, 0.3), buzz(620, 380, 0.12, 0.06, 400)),
  unearth: noisy(blast(900, 0.6, 0.6), repeated(knock(140, 0.2), 0.1, 0.27, 0.4)),
} satisfies Record<string, Effect>;

export type SoundName = keyof typeof SOUNDS;

export type Cue = CueOf<SoundName>;

/** The camera is high up, so all that is on the screen is fairly near. */
export const ACOUSTICS: Acoustics<SoundName> = {
  sounds: SOUNDS,
  urgent: ['grab', 'freed', 'death', 'broke', 'barged', 'shieldDown', 'alarm', 'busHorn', 'say help'],
  rangeMetres: 34,
  nearMetres: 6,
};
