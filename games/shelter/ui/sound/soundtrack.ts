// Shelter's audio: music that follows the danger, and each frame's effects.
import type { Spot } from '../../../../src/engine/vector.ts';
import type { Mixer } from '../../../../src/kit/audio/mixer.ts';
import { createCuePlayer } from '../../../../src/kit/audio/voices.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import type { Config } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { watchEvents } from '../effects/events.ts';
import { watchAmbience } from './ambience.ts';
import { at, watchCues } from './cues.ts';
import { createMusic, dangerOf } from './music.ts';
import { ACOUSTICS } from './sounds.ts';

export interface Soundtrack {
  /** `ear` is the place that the camera follows. `isEmptyPull` is true as he pulls the trigger of an empty gun. */
  update(frame: Frame<View>, ear: Spot, isEmptyPull?: boolean): void;
  dispose(): void;
}

/** The camera always looks north. */
const NORTH = Math.PI;

export function createSoundtrack(mixer: Mixer, config: Config): Soundtrack {
  const music = createMusic(mixer);
  const effects = createCuePlayer(mixer, ACOUSTICS);
  const eventsIn = watchEvents();
  const cuesOf = watchCues(config);
  const ambienceOf = watchAmbience(config);

  return {
    update(frame, ear, isEmptyPull = false): void {
      const { view, phase } = frame;
      const fresh = eventsIn(view);
      const isMourning = fresh.some(({ kind, isNews }) => kind === 'death' && isNews);
      music.update(frame, dangerOf(view, ear, config), isMourning);
      if (phase === 'paused') effects.silence();
      if (phase !== 'playing') return;
      const cues = [...cuesOf(frame, fresh), ...ambienceOf(frame, ear)];
      if (isEmptyPull) cues.push({ name: 'empty' });
      effects.play(cues, { ...at(ear), yaw: NORTH });
    },
    dispose(): void {
      music.stop();
      effects.silence();
    },
  };
}
