// The effects, in the key of the tunes, and which one each moment of a fight has.
import {
  clang,
  type Effect,
  glide,
  knock,
  noisy,
  run,
  tuneful,
  varied,
  whoosh,
} from '../../../../src/kit/audio/effects.ts';
import { brass, chime, piano } from '../../../../src/kit/audio/instruments.ts';
import type { Channel } from '../../../../src/kit/audio/mixer.ts';
import { jingle } from '../../../../src/kit/audio/sequencer.ts';
import { delayed, type Sound } from '../../../../src/kit/audio/tone.ts';
import type { FightEvent } from '../../rules/combat/events.ts';
import type { Attack } from '../scene/weapons.ts';
import { DAWN, OVERRUN } from './tunes.ts';

const groan = (hz: number, toHz: number, seconds: number): Sound => [
  {
    ...{ wave: 'sawtooth', hz, toHz, gain: 0.28, attack: 0.06, hold: seconds * 0.5, decay: seconds * 0.5 },
    filter: { type: 'bandpass', hz: 750, toHz: 380, q: 2.5 },
    vibrato: { hz: 9, cents: 70 },
  },
];
const boom = (hz: number, decay: number, gain: number): Sound => [
  { wave: 'noise', gain, decay, filter: { type: 'lowpass', hz, toHz: hz / 12 } },
  ...glide(140, 45, decay * 0.6, gain * 0.6),
];
const engine: Sound = [
  { wave: 'sawtooth', hz: 95, toHz: 190, gain: 0.22, hold: 0.22, decay: 0.15, vibrato: { hz: 38, cents: 400 } },
];
const squelch = glide(330, 110, 0.12, 0.2);

const SOUNDS = {
  meet: noisy(groan(105, 135, 0.45)),
  rattle: noisy(...[0, 0.08, 0.18, 0.3, 0.44].map((at, bounce) => delayed(knock(1150 - bounce * 130, 0.16), at))),
  dodge: tuneful(whoosh(700, 3200, 0.2, 0.3), run(chime, 'B5 E6', 0.06, 0.13)),
  bite: noisy(boom(2600, 0.12, 0.4), delayed(knock(190, 0.4), 0.1), delayed(glide(880, 330, 0.45, 0.16), 0.08)),
  windUp: noisy(delayed(whoosh(400, 1700, 0.17, 0.2), 0.08)),
  punch: noisy(knock(150, 0.45), squelch),
  swing: noisy(knock(230, 0.5), boom(900, 0.14, 0.25)),
  slash: noisy(whoosh(5200, 2400, 0.1, 0.3), clang(1900, 0.18, 0.07), squelch),
  thrust: noisy(knock(380, 0.3), squelch),
  saw: noisy(engine, squelch),
  shot: noisy(boom(5200, 0.26, 0.5)),
  dart: noisy(glide(1300, 260, 0.08, 0.2), delayed(knock(420, 0.35), 0.03)),
  blast: noisy(boom(2400, 0.9, 0.6)),
  snap: noisy(knock(900, 0.35), clang(720, 0.35, 0.16), delayed(knock(560, 0.2), 0.12)),
  fall: noisy(groan(150, 60, 0.4), delayed(knock(90, 0.45), 0.3)),
  turn: tuneful(run(brass, 'B4 A#4 G4 E4', 0.11, 0.14, 0.35), delayed(groan(190, 85, 0.8), 0.3)),
  held: tuneful(jingle(DAWN)),
  overrun: tuneful(jingle(OVERRUN)),
  select: noisy(glide(520, 800, 0.05, 0.15)),
  recruit: tuneful(run(piano, 'G4 B4 D5 G5', 0.06, 0.2)),
  equip: noisy(knock(480, 0.25), delayed(clang(1320, 0.22, 0.08), 0.04)),
  move: noisy(whoosh(600, 1500, 0.12, 0.2), knock(300, 0.15)),
  refuse: tuneful(run(piano, 'C4 B3', 0.09, 0.24)),
  ready: tuneful(run(brass, 'B3 E4 B4', 0.08, 0.18, 0.25)),
  tick: tuneful(knock(1250, 0.22)),
} satisfies Record<string, Effect>;

export type SoundName = keyof typeof SOUNDS;

export const playSound = (channel: Channel, name: SoundName): void =>
  channel.play(SOUNDS[name].sound, varied(SOUNDS[name].semitones));

export function soundOf(event: FightEvent, hasLanded: boolean, attack: Attack): SoundName | undefined {
  if (event.kind === 'roll') return hasLanded ? (event.isBite ? 'bite' : 'dodge') : 'rattle';
  if (event.kind === 'blow') return hasLanded ? attack : 'windUp';
  if (!hasLanded) return undefined;
  if (event.kind === 'end') return event.winner === 'people' ? 'held' : 'overrun';
  const others: Partial<Record<FightEvent['kind'], SoundName>> = {
    duel: 'meet',
    'worn-out': 'snap',
    felled: 'fall',
    turned: 'turn',
  };
  return others[event.kind];
}
