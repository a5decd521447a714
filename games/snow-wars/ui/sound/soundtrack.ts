// Snow Wars' audio: the theme, its showdown version when the end is near, and each frame's effects.
import { startTick, ticksIn } from '../../../../src/engine/ticks.ts';
import type { Mixer } from '../../../../src/kit/audio/mixer.ts';
import type { Listener } from '../../../../src/kit/audio/position.ts';
import { createSequencer } from '../../../../src/kit/audio/sequencer.ts';
import { createCuePlayer } from '../../../../src/kit/audio/voices.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import { lastTick } from '../../rules/outcome.ts';
import type { Config } from '../../rules/state.ts';
import { sideScores, winningScore } from '../../rules/teams.ts';
import type { View } from '../../rules/view.ts';
import { nowOf } from '../hud/events.ts';
import { type Throws, watchCues } from './cues.ts';
import { ACOUSTICS } from './sounds.ts';
import { SHOWDOWN, THEME } from './theme.ts';

export interface Soundtrack {
  /** `own` is what `OwnThrows` gave on this frame, and `isRefused` is the HUD's. */
  update(frame: Frame<View>, listener: Listener, own: Throws, isRefused?: boolean): void;
  dispose(): void;
}

const SHOWDOWN_TICKS = ticksIn(30);

export function tuneFor(frame: Frame<View>, config: Config): 'theme' | 'showdown' | undefined {
  const now = nowOf(frame);
  if (frame.phase !== 'playing' || now < startTick(config.tuning)) return undefined;
  const isOneToGo = Math.max(...sideScores(frame.view.scene.cards, config)) >= winningScore(config) - 1;
  return isOneToGo || now >= lastTick(config.tuning) - SHOWDOWN_TICKS ? 'showdown' : 'theme';
}

export function createSoundtrack(mixer: Mixer, config: Config): Soundtrack {
  const tunes = Object.entries({ theme: createSequencer(mixer, THEME), showdown: createSequencer(mixer, SHOWDOWN) });
  const effects = createCuePlayer(mixer, ACOUSTICS);
  const cuesOf = watchCues(config);

  return {
    update(frame, listener, own, isRefused = false): void {
      const wanted = tuneFor(frame, config);
      for (const [name, tune] of tunes) {
        if (name === wanted) tune.play();
        else tune.pause();
      }
      if (frame.phase === 'paused') effects.silence();
      const cues = cuesOf(frame, listener, own);
      if (isRefused) cues.push({ name: 'refused' });
      effects.play(cues, listener);
    },
    dispose(): void {
      for (const [, tune] of tunes) tune.pause();
      effects.silence();
    },
  };
}
