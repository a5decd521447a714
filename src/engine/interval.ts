// How far a rate that was sampled may be from the true one. Every interval is 95%.

export type Interval = [low: number, high: number];

export const Z = 1.959964;

/** Wilson's interval for a rate, which stays accurate near 0 and 1 and for few trials. */
export function wilson(successes: number, trials: number): Interval {
  const middle = (successes + (Z * Z) / 2) / (trials + Z * Z);
  const half =
    (Z * Math.sqrt(Math.max(0, (successes * (trials - successes)) / trials) + (Z * Z) / 4)) / (trials + Z * Z);
  return [successes <= 0 ? 0 : middle - half, successes >= trials ? 1 : Math.min(1, middle + half)];
}
