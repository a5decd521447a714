// The state that every part of the screen shares.
import type { ReadonlySignal } from '@preact/signals';
import type { Seat } from '../../../src/engine/game.ts';
import type { TurnFrame } from '../../../src/kit/turn-screen.ts';
import type { Mood } from '../../undead/figures/figures.ts';
import type { HordeZombie } from '../rules/hordes.ts';
import type { Move } from '../rules/moves.ts';
import type { Survivor } from '../rules/survivors.ts';
import type { Town } from '../rules/town.ts';
import type { Tuning } from '../rules/tuning.ts';
import type { View } from '../rules/view.ts';
import type { Planner } from './day/planner.ts';
import type { NightPlayback } from './night/playback.ts';

export type FrameSignal = ReadonlySignal<TurnFrame<Move, View>>;

/** Each returns an image URL, which may be empty. */
export interface CardPictures {
  person(person: Survivor, mood: Mood | 'turned'): string;
  zombie(zombie: HordeZombie): string;
  weapon(type: string): string;
}

/** What a phone that is a controller has too. */
export interface PlanState {
  tuning: Tuning;
  town: Town;
  frame: FrameSignal;
  planner: Planner;
  pictures: CardPictures;
  /** On the turn timer, if there is one. */
  secondsLeft: ReadonlySignal<number | undefined>;
}

export interface UiState extends PlanState {
  playback: NightPlayback;
  portraitOf(seat: Seat, isOut: boolean): string;
}

export interface PlanProps {
  ui: PlanState;
}

export interface UiProps {
  ui: UiState;
}
