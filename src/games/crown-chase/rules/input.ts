// What a contestant can ask for on one tick.
import type { GameInput } from '../../../sim/game.ts';
import { lagShape } from '../../../sim/rewind.ts';
import { press, stepped, struct } from '../../../sim/shape.ts';
import { TICKS_PER_SECOND } from './clock.ts';

export interface Input extends GameInput {
  /** Where she wants to run, along the stage's axes. Anything longer than 1 counts as 1. */
  moveX: number;
  moveZ: number;
  swipe: boolean;
}

const axis = stepped(1 / 32, [-1, 1]);

export const inputShape = struct<Input>({ moveX: axis, moveZ: axis, swipe: press, lag: lagShape(TICKS_PER_SECOND) });

export const IDLE: Input = { moveX: 0, moveZ: 0, swipe: false, lag: 0 };
