// Loops a tune. It schedules notes on the audio clock a little early, so that slow frames do not delay them.
import type { Mixer } from './mixer.ts';
import { hzOf } from './pitch.ts';
import { delayed, type Sound, scaled } from './tone.ts';
import { type Note, scoreOf, type Tune } from './tune.ts';

/** The volume of each instrument, from 0 to 1. One that is not named plays as written. */
export type Levels<Name extends string> = Partial<Record<Name, number>>;

export interface Sequencer<Name extends string = string> {
  /** Starts, or carries on, at this multiple of the written tempo. It may be called every frame. */
  play(speed?: number, levels?: Levels<Name>): void;
  /** Falls silent and keeps its place. A paused sequencer holds no timer and no nodes. */
  pause(): void;
}

const LOOK_AHEAD_SECONDS = 0.3;
const LEAD_IN_SECONDS = 0.03;
const TIMER_MILLISECONDS = 50;

function soundOf({ player, pitches, beats, force }: Note, beatSeconds: number): Sound {
  const sound = pitches.flatMap((pitch) => player.instrument(hzOf(pitch), beats * beatSeconds));
  return scaled(sound, (player.gain * force) / Math.sqrt(pitches.length));
}

/** A short tune played once, as an effect. */
export function jingle(tune: Tune): Sound {
  const beatSeconds = 60 / tune.beatsPerMinute;
  return scoreOf(tune).notes.flatMap((note) => delayed(soundOf(note, beatSeconds), note.beat * beatSeconds));
}

export function createSequencer<Name extends string>(mixer: Mixer, tune: Tune<Name>): Sequencer<Name> {
  const { notes, beats } = scoreOf(tune);
  const channel = mixer.channel('music');
  let beatSeconds = 0;
  let mix: Levels<string> = {};
  let next = 0;
  let nextAt = Number.NEGATIVE_INFINITY;
  let timer: ReturnType<typeof setInterval> | undefined;

  function schedule(): void {
    const now = mixer.now();
    if (now === undefined) return;
    // After a stall the tune goes on from where it was, rather than catching up in a burst.
    if (nextAt < now) nextAt = now + LEAD_IN_SECONDS;
    while (nextAt < now + LOOK_AHEAD_SECONDS) {
      const note = notes[next]!;
      channel.play(soundOf(note, beatSeconds), { at: nextAt, gain: mix[note.name] ?? 1, pan: note.player.pan });
      next = (next + 1) % notes.length;
      nextAt += (notes[next]!.beat + (next ? 0 : beats) - note.beat) * beatSeconds;
    }
  }

  return {
    play(speed = 1, levels = {}): void {
      mix = levels;
      beatSeconds = 60 / (tune.beatsPerMinute * speed);
      timer ??= setInterval(schedule, TIMER_MILLISECONDS);
      schedule();
    },
    pause(): void {
      clearInterval(timer);
      timer = undefined;
      channel.silence();
    },
  };
}
