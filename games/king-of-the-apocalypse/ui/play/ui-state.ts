// The state that every part of the screen shares.
import type { ReadonlySignal, Signal } from '@preact/signals';
import type { LiveRegion } from '../../../../src/kit/hud/live-region.ts';
import type { TurnFrame } from '../../../../src/kit/turn-screen.ts';
import type { Board } from '../../rules/board.ts';
import type { Move } from '../../rules/moves.ts';
import type { Config } from '../../rules/position.ts';
import type { View } from '../../rules/view.ts';
import type { Layout } from '../board/layout.ts';
import type { Cue } from '../sound/sounds.ts';
import type { Animator } from './animator.ts';
import type { Controller } from './controller.ts';
import type { readHint } from './hint.ts';

/** What a phone that is a controller has too. */
export interface PlayState {
  config: Config;
  board: Board;
  frame: ReadonlySignal<TurnFrame<Move, View>>;
  layout: ReadonlySignal<Layout>;
  animator: Animator;
  controller: Controller;
  liveRegion: LiveRegion;
  hint: ReadonlySignal<ReturnType<typeof readHint> | undefined>;
  /** The board is covered until the next player has the device. */
  isPassing: ReadonlySignal<boolean>;
  cue(name: Cue): void;
}

export interface UiState extends PlayState {
  /** The player wants the other of the two sizes: the whole board, or squares large enough to tap. */
  isZoomFlipped: Signal<boolean>;
  uncover(): void;
}

export interface UiProps {
  ui: UiState;
}
