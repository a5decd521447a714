// A player's input for one tick.
import type { GameInput } from '../../../src/engine/game.ts';
import { lagShape } from '../../../src/engine/rewind.ts';
import { angle, press, struct } from '../../../src/engine/shape.ts';
import { STICK_FIELDS, type Stick } from '../../../src/engine/stick.ts';
import { TICKS_PER_SECOND } from './clock.ts';

export interface Input extends GameInput, Stick {
  /** The yaw that he aims along, within -π to π. */
  aim: number;
  /** For a player who is a zombie, this bites. */
  shoot: boolean;
  /** These two do what `own.use` and `own.call` say. */
  use: boolean;
  call: boolean;
}

export const inputShape = struct<Input>({
  ...STICK_FIELDS,
  aim: angle(1024),
  shoot: press,
  use: press,
  call: press,
  lag: lagShape(TICKS_PER_SECOND),
});

export const IDLE: Input = { moveX: 0, moveZ: 0, aim: 0, shoot: false, use: false, call: false, lag: 0 };
