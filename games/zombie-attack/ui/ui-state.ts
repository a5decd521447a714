// The state that every part of the screen shares.
import type { ReadonlySignal } from '@preact/signals';
import type { TurnFrame } from '../../../src/kit/turn-screen.ts';
import type { Move } from '../rules/moves.ts';
import type { Tuning } from '../rules/tuning.ts';
import type { View } from '../rules/view.ts';
import type { Planner } from './day/planner.ts';
import type { NightPlayback } from './night/playback.ts';
import type { Pictures } from './scene/thumbnails.ts';

export type FrameSignal = ReadonlySignal<TurnFrame<Move, View>>;

export interface UiState {
  tuning: Tuning;
  frame: FrameSignal;
  planner: Planner;
  playback: NightPlayback;
  pictures: Pictures;
  /** On the turn timer, if there is one. */
  secondsLeft: ReadonlySignal<number | undefined>;
}

export interface UiProps {
  ui: UiState;
}
