// The maths that rules may use beyond + - * / and sqrt. Math.sin, atan2, hypot and pow differ in their last bits
// between engines, so these are built from the operations that agree everywhere.

// Without `Math.`, the shortest functions here are short enough that V8 always inlines them.
const { max: greater, min: lesser, round, sqrt } = Math;

export const TAU = Math.PI * 2;
const QUARTER = Math.PI / 2;

export const clamp = (value: number, min: number, max: number): number => greater(min, lesser(value, max));

/** Which of `count` cells of size 1 a position is in, or is nearest to. V8 knows that the result is whole. */
export const indexAt = (position: number, count: number): number => clamp(position, 0, count - 1) | 0;

export const lerp = (from: number, to: number, amount: number): number => from + (to - from) * amount;

export const hypot = (a: number, b: number): number => sqrt(a * a + b * b);

export const hypot3 = (a: number, b: number, c: number): number => sqrt(a * a + b * b + c * c);

/** The same direction, within -π to π. */
export const wrapAngle = (angle: number): number =>
  // Most angles are there already. Adding 0 turns -0 into 0, as the subtraction would.
  angle > -3.14 && angle < 3.14 ? angle + 0 : angle - TAU * round(angle / TAU);

export const radians = (degrees: number): number => (degrees / 360) * TAU;

export function sin(angle: number): number {
  const wrapped = wrapAngle(angle);
  const x = wrapped > QUARTER ? Math.PI - wrapped : wrapped < -QUARTER ? -Math.PI - wrapped : wrapped;
  let series = 1;
  for (let power = 16; power > 0; power -= 2) series = 1 - (series * x * x) / (power * (power + 1));
  return x * series;
}

export const cos = (angle: number): number => sin(angle + QUARTER);

/** For ratios of -1 to 1. Halving the angle first makes the series converge quickly. */
function atan(ratio: number): number {
  const x = ratio / (1 + sqrt(1 + ratio * ratio));
  let series = 0;
  for (let power = 23; power > 0; power -= 2) series = 1 / power - series * x * x;
  return 2 * x * series;
}

export function atan2(y: number, x: number): number {
  if (Math.abs(y) > Math.abs(x)) return (y > 0 ? QUARTER : -QUARTER) - atan(x / y);
  if (x === 0) return 0;
  return atan(y / x) + (x > 0 ? 0 : y < 0 ? -Math.PI : Math.PI);
}

/** Turns the shorter way round, by at most `limit` radians. */
export const turnTowards = (from: number, to: number, limit: number): number =>
  wrapAngle(from + clamp(wrapAngle(to - from), -limit, limit));

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return sorted.length ? (sorted[Math.floor(middle)]! + sorted[Math.ceil(middle)]!) / 2 : 0;
}

/**
 * The index of the first least value, which is then set to Infinity; -1 if all are. For a few of many, this is much
 * quicker than a sort.
 */
export function takeLeast(values: number[]): number {
  let least = -1;
  let min = Number.POSITIVE_INFINITY;
  for (let index = 0; index < values.length; index++) {
    if (values[index]! >= min) continue;
    least = index;
    min = values[index]!;
  }
  if (least >= 0) values[least] = Number.POSITIVE_INFINITY;
  return least;
}

/** The first of those with the highest worth. */
export function bestBy<Item>(items: readonly Item[], worth: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let max = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const value = worth(item);
    if (value > max) [best, max] = [item, value];
  }
  return best;
}
