// Filters out the single huge false movement that some mice and browsers report. A real flick speeds up or slows down,
// so a large movement counts only when the one before or after it goes the same way.

export interface Movement {
  x: number;
  y: number;
  /** In milliseconds. */
  at: number;
}

const SUSPECT_PIXELS = 350;
/** A movement is accepted if it is at most this many times the size of the one before or after it. */
const STEEPEST_RISE = 8;
const NEIGHBOUR_MILLISECONDS = 150;
const USUAL_FRAME_MILLISECONDS = 1000 / 60;
const MAX_FRAME_TOKEN_BUCKET = 3;

function vouchesFor(neighbour: Movement, big: Movement): boolean {
  const share = (neighbour.x * big.x + neighbour.y * big.y) / (big.x * big.x + big.y * big.y);
  return Math.abs(neighbour.at - big.at) < NEIGHBOUR_MILLISECONDS && share * STEEPEST_RISE >= 1;
}

/**
 * The filter returns the movements to accept now. Browsers add up a frame's movements, so it allows more in long
 * frames.
 */
export function createJumpFilter(): (movement: Movement, frameMilliseconds: number) => Movement[] {
  let last: Movement | undefined;
  let isLastDoubted = false;
  return (movement, frameMilliseconds) => {
    const tokenBucket = Math.min(Math.max(1, frameMilliseconds / USUAL_FRAME_MILLISECONDS), MAX_FRAME_TOKEN_BUCKET);
    const isBelieved =
      Math.hypot(movement.x, movement.y) <= SUSPECT_PIXELS * tokenBucket ||
      (last !== undefined && vouchesFor(last, movement));
    const believed = last && isLastDoubted && isBelieved && vouchesFor(movement, last) ? [last] : [];
    last = movement;
    isLastDoubted = !isBelieved;
    return isBelieved ? [...believed, movement] : believed;
  };
}
