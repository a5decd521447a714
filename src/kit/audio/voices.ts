// Limits how many of a frame's sounds are played, so that a busy fight stays clear and cheap. The player's own always
// are.
import type { Vec3 } from '../../engine/vector.ts';
import { type Effect, varied } from './effects.ts';
import type { Mixer } from './mixer.ts';
import { heardFrom, type Listener } from './position.ts';
import { lengthOf } from './tone.ts';

export interface Cue<Name extends string> {
  name: Name;
  /** Absent for the player's own sounds, and for the match's. */
  from?: Vec3 | undefined;
  gain?: number;
  pitch?: number;
}

export interface Choice<Name extends string> {
  name: Name;
  gain: number;
  pan: number;
  pitch: number;
}

export interface Acoustics<Name extends string> {
  sounds: Record<Name, Effect>;
  /** These warn the player of danger, so they count as loud at any distance. */
  urgent: readonly Name[];
  rangeMetres: number;
  nearMetres?: number;
}

/** Quiet sounds start only while few others are playing, which leaves the other voices for loud ones. */
const FEWEST_VOICES = 5;
export const MAX_VOICES = 16;
const LOUD_GAIN = 0.6;
const FAINTEST_GAIN = 0.03;
/** One sound on top of itself is only louder. */
const ECHO_SECONDS = 0.045;

/** `now` is in seconds. */
export function rationVoices<Name extends string>({
  sounds,
  urgent,
  rangeMetres,
  nearMetres,
}: Acoustics<Name>): (cues: readonly Cue<Name>[], listener: Listener, now: number) => Choice<Name>[] {
  const ownStarts = new Map<Name, number>();
  const otherStarts = new Map<Name, number>();
  let ends: number[] = [];

  function place({ name, from, gain = 1, pitch = 1 }: Cue<Name>, listener: Listener): Choice<Name> {
    if (!from) return { name, gain, pan: 0, pitch };
    const heard = heardFrom(listener, from, rangeMetres, nearMetres);
    return { name, gain: gain * Math.max(heard.gain, sounds[name].minGain ?? 0), pan: heard.pan, pitch };
  }

  function claim(starts: Map<Name, number>, name: Name, now: number): boolean {
    if (now - (starts.get(name) ?? Number.NEGATIVE_INFINITY) < ECHO_SECONDS) return false;
    starts.set(name, now);
    return true;
  }

  return (cues, listener, now) => {
    ends = ends.filter((end) => end > now);
    const own = cues.filter(({ from, name }) => !from && claim(ownStarts, name, now));
    const chosen = own.map((cue) => place(cue, listener));
    const others = cues.filter(({ from }) => from).map((cue) => place(cue, listener));
    for (const other of others.sort((a, b) => b.gain - a.gain)) {
      const weight = urgent.includes(other.name) ? 1 : Math.min(1, other.gain / LOUD_GAIN) * 0.75;
      const isFull = ends.length >= FEWEST_VOICES + (MAX_VOICES - FEWEST_VOICES) * weight;
      if (isFull || other.gain < FAINTEST_GAIN || !claim(otherStarts, other.name, now)) continue;
      ends.push(now + lengthOf(sounds[other.name].sound));
      chosen.push(other);
    }
    return chosen;
  };
}

export interface CuePlayer<Name extends string> {
  /** Plays those of a frame's cues that get a voice. */
  play(cues: readonly Cue<Name>[], listener: Listener): void;
  silence(): void;
}

export function createCuePlayer<Name extends string>(mixer: Mixer, acoustics: Acoustics<Name>): CuePlayer<Name> {
  const channel = mixer.channel('effects');
  const choose = rationVoices(acoustics);
  return {
    play(cues, listener): void {
      const now = mixer.now();
      if (now === undefined) return;
      for (const { name, ...playing } of choose(cues, listener, now)) {
        const { sound, semitones } = acoustics.sounds[name];
        channel.play(sound, varied(semitones, playing));
      }
    },
    silence: () => channel.silence(),
  };
}
