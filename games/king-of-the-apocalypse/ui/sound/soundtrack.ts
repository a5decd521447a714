// The board's audio: the theme, and an effect for each cue, panned to its side of the screen.
import type { ReadonlySignal } from '@preact/signals';
import { varied } from '../../../../src/kit/audio/effects.ts';
import type { Mixer } from '../../../../src/kit/audio/mixer.ts';
import { createSequencer } from '../../../../src/kit/audio/sequencer.ts';
import { NONE } from '../../rules/board.ts';
import type { Layout } from '../board/layout.ts';
import { type Cue, SOUNDS } from './sounds.ts';
import { THEME } from './theme.ts';

export interface Soundtrack {
  cue(name: Cue, cell?: number): void;
  setPlaying(isPlaying: boolean): void;
  dispose(): void;
}

export function createSoundtrack(mixer: Mixer, layout: ReadonlySignal<Layout>): Soundtrack {
  const theme = createSequencer(mixer, THEME);
  const effects = mixer.channel('effects');
  return {
    cue(name, cell = NONE): void {
      const { pointOf, across } = layout.peek();
      const pan = cell === NONE ? 0 : (pointOf(cell).x + 0.5) / across - 0.5;
      effects.play(SOUNDS[name].sound, varied(SOUNDS[name].semitones, { pan }));
    },
    setPlaying: (isPlaying) => (isPlaying ? theme.play() : theme.pause()),
    dispose(): void {
      theme.pause();
      effects.silence();
    },
  };
}
