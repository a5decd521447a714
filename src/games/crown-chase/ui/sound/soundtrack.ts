// Everything that Crown Chase plays: the theme, quickening towards the bell, and each frame's effects.
import { varied } from '../../../../kit/audio/effects.ts';
import type { Mixer } from '../../../../kit/audio/mixer.ts';
import { heardFrom, type Listener } from '../../../../kit/audio/position.ts';
import { createSequencer } from '../../../../kit/audio/sequencer.ts';
import type { Frame } from '../../../../kit/screen.ts';
import { clamp } from '../../../../sim/maths.ts';
import { startTick, ticksIn } from '../../../../sim/ticks.ts';
import { pointOf } from '../../../../sim/vector.ts';
import { bellTick } from '../../rules/clock.ts';
import { stageOf } from '../../rules/stage.ts';
import type { Config } from '../../rules/state.ts';
import type { Tuning } from '../../rules/tuning.ts';
import type { View } from '../../rules/view.ts';
import { type Cue, LAST_SECONDS, watchCues } from './cues.ts';
import { effectOf } from './sounds.ts';
import { THEME } from './theme.ts';

export interface Soundtrack {
  /** `cameraYaw` is the direction that the camera looks along. */
  update(frame: Frame<View>, cameraYaw: number): void;
  dispose(): void;
}

/** The tempo creeps up by this share over the match, and by the second as the last seconds begin. */
const CREEP = 0.2;
const SPURT = 0.12;

function speedAt(tick: number, tuning: Tuning): number {
  const gone = clamp((tick - startTick(tuning)) / ticksIn(tuning.matchSeconds), 0, 1);
  const spurt = clamp((tick - bellTick(tuning) + ticksIn(LAST_SECONDS)) / ticksIn(2), 0, 1);
  return 1 + CREEP * gone * gone + SPURT * spurt;
}

export function createSoundtrack(mixer: Mixer, { map, tuning }: Config): Soundtrack {
  const theme = createSequencer(mixer, THEME);
  const effects = mixer.channel('effects');
  const cuesOf = watchCues(tuning);

  /** A spectator listens from the crown. */
  function listenerOf({ own, rivals, crown }: View, yaw: number): Listener {
    return { ...pointOf(own ?? rivals.find(({ id }) => id === crown.holder) ?? stageOf(map).pedestal), yaw };
  }

  function play({ name, from, gain = 1 }: Cue, listener: Listener): void {
    const { sound, semitones, leastGain = 0 } = effectOf(name);
    const heard = from ? heardFrom(listener, from) : { gain: 1, pan: 0 };
    effects.play(sound, varied(semitones, { pan: heard.pan, gain: gain * Math.max(heard.gain, leastGain) }));
  }

  return {
    update(frame, cameraYaw): void {
      const { view, phase, ownTick } = frame;
      const hasStarted = (view.own ? ownTick : view.tick) >= startTick(tuning);
      if (phase === 'playing' && hasStarted && view.tick < bellTick(tuning)) theme.play(speedAt(view.tick, tuning));
      else theme.pause();
      if (phase === 'paused') effects.hush();
      for (const cue of cuesOf(frame)) play(cue, listenerOf(view, cameraYaw));
    },
    dispose(): void {
      theme.pause();
      effects.hush();
    },
  };
}
