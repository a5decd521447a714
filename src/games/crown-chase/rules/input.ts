// What a contestant can ask for on one tick.
import type { GameInput } from '../../../sim/game.ts';
import { lagShape } from '../../../sim/rewind.ts';
import { press, struct } from '../../../sim/shape.ts';
import { STICK_FIELDS, type Stick } from '../../../sim/stick.ts';
import { TICKS_PER_SECOND } from '../../../sim/ticks.ts';

export interface Input extends GameInput, Stick {
  swipe: boolean;
}

export const inputShape = struct<Input>({ ...STICK_FIELDS, swipe: press, lag: lagShape(TICKS_PER_SECOND) });

export const IDLE: Input = { moveX: 0, moveZ: 0, swipe: false, lag: 0 };
