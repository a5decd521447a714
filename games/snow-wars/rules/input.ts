// A snowman's input for one tick.
import type { GameInput } from '../../../src/engine/game.ts';
import { lagShape } from '../../../src/engine/rewind.ts';
import { angle, flag, press, stepped, struct } from '../../../src/engine/shape.ts';
import { STICK_FIELDS, type Stick } from '../../../src/engine/stick.ts';
import { TICKS_PER_SECOND } from '../../../src/engine/ticks.ts';

export interface Input extends GameInput, Stick {
  /** Where he looks, in radians. `yaw` is within -π to π, and `pitch` is positive upwards. */
  yaw: number;
  pitch: number;
  sprint: boolean;
  jump: boolean;
  throw: boolean;
  throwSuper: boolean;
}

export const MAX_PITCH = 1.5;

export const inputShape = struct<Input>({
  ...STICK_FIELDS,
  yaw: angle(8192),
  pitch: stepped(0.001, [-MAX_PITCH, MAX_PITCH]),
  sprint: flag,
  jump: press,
  throw: press,
  throwSuper: press,
  lag: lagShape(TICKS_PER_SECOND),
});

export const IDLE: Input = {
  moveX: 0,
  moveZ: 0,
  yaw: 0,
  pitch: 0,
  sprint: false,
  jump: false,
  throw: false,
  throwSuper: false,
  lag: 0,
};
