// Everything that Shelter plays: music that follows the danger, and each frame's effects.

import type { Spot } from '../../../../src/engine/vector.ts';
import { varied } from '../../../../src/kit/audio/effects.ts';
import type { Mixer } from '../../../../src/kit/audio/mixer.ts';
import { rationVoices } from '../../../../src/kit/audio/voices.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import type { Config } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { watchFresh } from '../effects/fresh.ts';
import { watchAmbience } from './ambience.ts';
import { at, watchCues } from './cues.ts';
import { dangerOf } from './danger.ts';
import { createMusic } from './music.ts';
import { ACOUSTICS, SOUNDS } from './sounds.ts';

export interface Soundtrack {
  /** `ear` is the place that the camera follows. `isEmptyPull` is true as he pulls the trigger of an empty gun. */
  update(frame: Frame<View>, ear: Spot, isEmptyPull?: boolean): void;
  dispose(): void;
}

/** The camera always looks north. */
const NORTH = Math.PI;

export function createSoundtrack(mixer: Mixer, config: Config): Soundtrack {
  const music = createMusic(mixer);
  const effects = mixer.channel('effects');
  const freshIn = watchFresh();
  const cuesOf = watchCues(config);
  const ambienceOf = watchAmbience(config);
  const choose = rationVoices(ACOUSTICS);

  return {
    update(frame, ear, isEmptyPull = false): void {
      const { view, phase } = frame;
      const fresh = freshIn(view);
      const isMourning = fresh.some(({ kind, isNews }) => kind === 'death' && isNews);
      music.update(frame, dangerOf(view, ear, config), isMourning);
      if (phase === 'paused') effects.hush();
      if (phase !== 'playing') return;
      const cues = [...cuesOf(frame, fresh), ...ambienceOf(frame, ear)];
      if (isEmptyPull) cues.push({ name: 'empty' });
      const now = mixer.now();
      if (now === undefined) return;
      for (const { name, ...playing } of choose(cues, { ...at(ear), yaw: NORTH }, now)) {
        effects.play(SOUNDS[name].sound, varied(SOUNDS[name].semitones, playing));
      }
    },
    dispose(): void {
      music.stop();
      effects.hush();
    },
  };
}
