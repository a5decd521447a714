// A stance is a figure at one moment, as plain numbers that can be blended. Lengths are metres, and angles radians.

export const restingStance = () => ({
  /** The whole figure: moved up and forwards, tipped forwards and to its right about its feet, and made taller. */
  lift: 0,
  advance: 0,
  topple: 0,
  roll: 0,
  stretch: 0,
  /** The trunk: lowered, bent forwards, turned to its left and bent to its right. */
  crouch: 0,
  lean: 0,
  twist: 0,
  tilt: 0,
  /** The head: down, to its left, and over to its right. */
  nod: 0,
  turn: 0,
  cock: 0,
  /** The hands, from the hips, in the frame of the trunk. */
  leftOut: 0.46,
  leftUp: 0.1,
  leftAhead: 0.05,
  rightOut: 0.46,
  rightUp: 0.1,
  rightAhead: 0.05,
  /** How far what is held points upwards. */
  grip: 0,
  /** The left foot is `step` ahead and `sidestep` to the left, and the right as far the other way. */
  step: 0,
  sidestep: 0,
  leftKick: 0,
  rightKick: 0,
});

export type Stance = ReturnType<typeof restingStance>;

const FIELDS = Object.keys(restingStance()) as (keyof Stance)[];

/** Moves `stance` a fraction of the way to `other`. */
export function blend(stance: Stance, other: Stance, amount: number): void {
  for (const field of FIELDS) stance[field] += (other[field] - stance[field]) * amount;
}

/** Puts both hands alike, but for `swing`, which takes the left forwards, and `seesaw`, which takes it up. */
export function hands(stance: Stance, out: number, up: number, ahead: number, swing = 0, seesaw = 0): void {
  stance.leftOut = out;
  stance.rightOut = out;
  stance.leftUp = up + seesaw;
  stance.rightUp = up - seesaw;
  stance.leftAhead = ahead + swing;
  stance.rightAhead = ahead - swing;
}

export function rightHand(stance: Stance, out: number, up: number, ahead: number): void {
  stance.rightOut = out;
  stance.rightUp = up;
  stance.rightAhead = ahead;
}

/** The inputs of a pose function. */
export interface PoseInput {
  /** Seconds, on a clock of the figure's own. */
  time: number;
  /** Seconds since the pose began. */
  age: number;
  /** From -1 to 1 as the left foot goes from back to front, and 0 at a standstill. */
  stride: number;
  /** From 0 at a standstill to 1 at a run. */
  effort: number;
  recoil: number;
  quirk: number;
}

export type Posing = (stance: Stance, input: PoseInput) => void;
