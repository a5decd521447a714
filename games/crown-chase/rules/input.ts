// A contestant's input for one tick.
import type { GameInput } from '../../../src/engine/game.ts';
import { lagShape } from '../../../src/engine/rewind.ts';
import { angle, flag, press, stepped, struct } from '../../../src/engine/shape.ts';
import { STICK_FIELDS, type Stick } from '../../../src/engine/stick.ts';
import { TICKS_PER_SECOND } from '../../../src/engine/ticks.ts';

export interface Input extends GameInput, Stick {
  /** A swipe takes the crown from a wearer who is within reach in front of her. */
  swipe: boolean;
  jump: boolean;
  /** In first person she faces along `aim`, and not the way that she runs. */
  isAiming: boolean;
  aim: number;
  /** Who she is and what she wears, which only screens read. 0 leaves it as it was. */
  look: number;
}

export const inputShape = struct<Input>({
  ...STICK_FIELDS,
  swipe: press,
  jump: press,
  isAiming: flag,
  aim: angle(256),
  look: stepped(1, [0, 0xffff]),
  lag: lagShape(TICKS_PER_SECOND),
});

export const IDLE: Input = { moveX: 0, moveZ: 0, swipe: false, jump: false, isAiming: false, aim: 0, look: 0, lag: 0 };
