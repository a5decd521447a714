// A response surface: a quadratic that is fitted to noisy samples, with more weight on those near a point.
import { inverseOf, sum } from './matrices.ts';

export interface Sample {
  point: readonly number[];
  value: number;
}

/** Keeps the fit defined when samples are few. Curvature is held back more than slope. */
const RIDGE = { slope: 0.01, curve: 0.5 };

/** `width` is how far from `centre` samples still count for much. */
export function fitSurface(
  samples: readonly Sample[],
  centre: readonly number[],
  width: number,
): (point: readonly number[]) => number {
  const offsetsOf = (point: readonly number[]): number[] => point.map((value, axis) => (value - centre[axis]!) / width);
  function termsOf(point: readonly number[]): number[] {
    const offsets = offsetsOf(point);
    return [1, ...offsets, ...offsets.flatMap((one, axis) => offsets.slice(axis).map((other) => one * other))];
  }
  const rows = samples.map(({ point, value }) => ({
    terms: termsOf(point),
    value,
    weight: Math.exp(-sum(offsetsOf(point).map((offset) => offset * offset)) / (2 * centre.length)),
  }));
  const indexes = [...termsOf(centre).keys()];
  const ridgeOf = (term: number): number => (term === 0 ? 1e-9 : term <= centre.length ? RIDGE.slope : RIDGE.curve);
  const normal = indexes.map((i) =>
    indexes.map(
      (j) => sum(rows.map(({ terms, weight }) => weight * terms[i]! * terms[j]!)) + (i === j ? ridgeOf(i) : 0),
    ),
  );
  const moments = indexes.map((i) => sum(rows.map(({ terms, weight, value }) => weight * terms[i]! * value)));
  const factors = inverseOf(normal).map((row) => sum(row.map((value, j) => value * moments[j]!)));
  return (point) => sum(termsOf(point).map((term, i) => term * factors[i]!));
}
