// The maths that rules may use beyond + - * / and sqrt. Math.sin, atan2, hypot and pow differ in their last bits
// between engines, so these are built from the operations that agree everywhere.

export const TAU = Math.PI * 2;
const QUARTER = Math.PI / 2;

export const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(value, max));

export const lerp = (from: number, to: number, amount: number): number => from + (to - from) * amount;

export const hypot = (a: number, b: number): number => Math.sqrt(a * a + b * b);

/** The same direction, within -π to π. */
export const wrapAngle = (angle: number): number => angle - TAU * Math.round(angle / TAU);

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
  const x = ratio / (1 + Math.sqrt(1 + ratio * ratio));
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
