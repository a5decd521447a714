// Ratings from a cross table, by the Bradley-Terry model, on the Elo scale with a mean of 1,500.
import { type Interval, Z } from '../engine/interval.ts';
import { inverseOf, type Matrix, sum } from '../lab/matrices.ts';

const MEAN = 1500;
const POINTS_PER_LOGIT = 400 / Math.LN10;

/** Each pair starts with one draw, so that a bot that never loses still has a finite rating. */
const PRIOR_WINS = 0.5;
const MAX_ITERATIONS = 100;
const SIGNIFICANCE = 0.05;

/** Strengths in logits, whose mean is 0, and their covariance. */
interface Fit {
  /** What the row has won against the column, with the prior. */
  wins: Matrix;
  strengths: number[];
  covariance: Matrix;
}

/** Newton's method. */
function fitWins(wins: Matrix): Fit {
  const size = wins.length;
  const won = (a: number, b: number): number => (a === b ? 0 : wins[a]![b]!);
  let strengths = wins.map(() => 0);
  for (let iteration = 0; ; iteration++) {
    const chances = strengths.map((own) => strengths.map((other) => 1 / (1 + Math.exp(other - own))));
    const expected = chances.map((row, a) => row.map((chance, b) => (won(a, b) + won(b, a)) * chance));
    const gradient = expected.map((row, a) => sum(row.map((wins, b) => won(a, b) - wins)));
    const weights = expected.map((row, a) => row.map((wins, b) => wins * chances[b]![a]!));
    // Only differences are known, so the information matrix is singular. Adding 1/size to each cell, and taking it from
    // the inverse, gives the pseudo-inverse.
    const information = weights.map((row, a) => row.map((weight, b) => (a === b ? sum(row) : -weight) + 1 / size));
    const covariance = inverseOf(information).map((row) => row.map((value) => value - 1 / size));
    const steps = covariance.map((row) => sum(row.map((value, b) => value * gradient[b]!)));
    const longest = Math.max(...steps.map(Math.abs));
    if (longest < 1e-9 || iteration === MAX_ITERATIONS) return { wins, strengths, covariance };
    strengths = strengths.map((strength, a) => strength + steps[a]! / Math.max(1, longest));
  }
}

/** `scores[a][b]` is what a has won against b, with a draw as a half. */
export const fitStrengths = (scores: Matrix): Fit =>
  fitWins(scores.map((row, a) => row.map((score, b) => (a === b ? 0 : score + PRIOR_WINS))));

const logLikelihood = ({ wins, strengths }: Fit): number =>
  sum(wins.flatMap((row, a) => row.map((won, b) => -won * Math.log1p(Math.exp(strengths[b]! - strengths[a]!)))));

/** The best fit in which two bots are equally strong. */
function fitAsEqual({ wins }: Fit, a: number, b: number): Fit {
  const groups = [...wins.keys()].filter((each) => each !== b).map((each) => (each === a ? [a, b] : [each]));
  return fitWins(groups.map((row) => groups.map((column) => sum(row.flatMap((i) => column.map((j) => wins[i]![j]!))))));
}

export const ratingsOf = ({ strengths, covariance }: Fit): { rating: number; interval: Interval }[] =>
  strengths.map((strength, a) => {
    const half = Z * Math.sqrt(covariance[a]![a]!);
    const points = (logits: number): number => Math.round(MEAN + logits * POINTS_PER_LOGIT);
    return { rating: points(strength), interval: [points(strength - half), points(strength + half)] };
  });

/**
 * Whether each bot is stronger than the next beyond luck. It is the mixture sequential probability ratio test, with a
 * prior of one logit, so its error rate holds however often it is asked during a run.
 */
export function isOrderClear(best: Fit): boolean {
  const { strengths, covariance } = best;
  const order = [...strengths.keys()].sort((a, b) => strengths[b]! - strengths[a]!);
  const pairs = (order.length * (order.length - 1)) / 2;
  return order.slice(1).every((b, place) => {
    const a = order[place]!;
    const variance = covariance[a]![a]! + covariance[b]![b]! - 2 * covariance[a]![b]!;
    const gap = strengths[a]! - strengths[b]!;
    // Laplace's approximation of the likelihood averaged over the prior, against that of no gap.
    const cost = (Math.log(1 + 1 / variance) + (gap * gap) / (variance + 1)) / 2;
    const logRatio = logLikelihood(best) - logLikelihood(fitAsEqual(best, a, b)) - cost;
    return logRatio > Math.log(pairs / SIGNIFICANCE);
  });
}
