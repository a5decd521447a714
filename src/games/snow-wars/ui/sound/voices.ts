// Chooses which of a frame's sounds are played, so that a brawl stays clear and cheap. The player's own always are.
import type { Effect } from '../../../../kit/audio/effects.ts';
import { heardFrom, type Listener } from '../../../../kit/audio/position.ts';
import { secondsOf } from '../../../../kit/audio/tone.ts';
import { type Cue, SOUNDS, type SoundName } from './sounds.ts';

export interface Choice {
  name: SoundName;
  gain: number;
  pan: number;
}

/** The faintest sounds may start only while few others are playing, which leaves the rest of the voices to the loud. */
const FEWEST_VOICES = 5;
export const MOST_VOICES = 16;
const LOUD_GAIN = 0.6;
const FAINTEST_GAIN = 0.03;
const RANGE_METRES = 60;
/** One sound on top of itself is only louder. */
const ECHO_SECONDS = 0.045;

/** These tell him of danger, so they count as loud from anywhere. */
const URGENT: ReadonlySet<SoundName> = new Set(['nearMiss', 'burst', 'creak', 'crash']);

const lengthOf = ({ sound }: Effect): number => Math.max(...sound.map((tone) => (tone.delay ?? 0) + secondsOf(tone)));

function place({ name, from }: Cue, listener: Listener): Choice {
  if (!from) return { name, gain: 1, pan: 0 };
  const { leastGain = 0 }: Effect = SOUNDS[name];
  const { gain, pan } = heardFrom(listener, from, RANGE_METRES);
  return { name, gain: Math.max(gain, leastGain), pan };
}

/** `now` is in seconds. */
export function rationVoices(): (cues: readonly Cue[], listener: Listener, now: number) => Choice[] {
  const ownStarts = new Map<SoundName, number>();
  const otherStarts = new Map<SoundName, number>();
  let ends: number[] = [];

  function claim(starts: Map<SoundName, number>, name: SoundName, now: number): boolean {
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
      const weight = URGENT.has(other.name) ? 1 : Math.min(1, other.gain / LOUD_GAIN) * 0.75;
      const isFull = ends.length >= FEWEST_VOICES + (MOST_VOICES - FEWEST_VOICES) * weight;
      if (isFull || other.gain < FAINTEST_GAIN || !claim(otherStarts, other.name, now)) continue;
      ends.push(now + lengthOf(SOUNDS[other.name]));
      chosen.push(other);
    }
    return chosen;
  };
}
