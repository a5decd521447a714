// Searches for rules that meet goals, by sequential response surfaces. Each round plays a few matches at many points
// round the best guess, fits every goal's figure to all that has been played, and narrows in on where the fits meet
// the goals. No single point is trusted, so noise averages out. The answer is then played on seeds that the search
// never saw.
import { ChoiceError } from '../engine/choice-error.ts';
import type { Settings } from '../engine/files/rules.ts';
import type { Game } from '../engine/game.ts';
import { clamp } from '../engine/maths.ts';
import { createRandom, deriveSeed, nextFloat, type Random, shuffled } from '../engine/random.ts';
import { type Figures, figuresOf } from './figures.ts';
import { type Goal, type Span, type Target, targetsOf } from './goals.ts';
import { type LabPool, runStudy, type Watchers } from './lab.ts';
import { sum } from './matrices.ts';
import { type LabPlan, settingOf, withSettings } from './plan.ts';
import { inOrder } from './queue.ts';
import { type Reading, readingsOf } from './readings.ts';
import { fitSurface } from './surface.ts';
import { count, startTally } from './tally.ts';

export const DEFAULT_BUDGET = 1000;
const MAX_SPANS = 6;
const ROUNDS = 5;
const NARROWING = 0.7;
const GUESSES = 2000;

/** Of rules that meet the goals equally well, those nearest to today's are chosen. */
const PULL_TO_THE_START = 0.2;

export interface TuneQuestion {
  spans: readonly Span[];
  goals: readonly Goal[];
  /** About how many matches the search plays. The plan's own are for the confirmation. */
  budget: number;
}

export interface Tuning {
  set: Settings;
  /** Undefined while the search goes on. */
  isMet?: boolean;
  goals: (Target & Partial<Pick<Reading, 'value' | 'interval'>> & { isMet?: boolean })[];
  /** The matches that the search played. */
  searched: number;
  /** The settings in the first or the last tenth of their range. Noise can hide which point there is best. */
  atLimit: string[];
  /** The lab's figures for `set`, on fresh seeds. */
  confirmation?: Figures;
}

/** From 0 to 1 along each span. */
type Point = readonly number[];

function sizesOf({ spans, budget }: TuneQuestion): { points: number; matches: number } {
  const points = 6 + 4 * spans.length;
  return { points, matches: Math.ceil(budget / ROUNDS / points) };
}

export const matchesToTune = (plan: LabPlan, question: TuneQuestion): number =>
  ROUNDS * sizesOf(question).points * sizesOf(question).matches + plan.matches;

function valueAt({ low, high, isWhole }: Span, share: number): number {
  const step = isWhole ? 1 : 10 ** (Math.floor(Math.log10(high - low)) - 2);
  return clamp(Number((Math.round((low + (high - low) * share) / step) * step).toPrecision(12)), low, high);
}

const shareOf = ({ low, high }: Span, value: number): number => (value - low) / (high - low);

/** A Latin hypercube, of values that the settings can take. */
function pointsRound(spans: readonly Span[], centre: Point, width: number, many: number, random: Random): Point[] {
  const columns = spans.map((span, axis) => {
    const reach = Math.max(width, span.isWhole ? 1 / (span.high - span.low) : 0);
    const [from, to] = [Math.max(0, centre[axis]! - reach), Math.min(1, centre[axis]! + reach)];
    const shares = Array.from({ length: many }, (_, at) => from + ((to - from) * at) / (many - 1));
    return shuffled(random, shares).map((share) => shareOf(span, valueAt(span, share)));
  });
  return Array.from({ length: many }, (_, at) => columns.map((column) => column[at]!));
}

export async function runTuning(
  game: Game,
  plan: LabPlan,
  question: TuneQuestion,
  pool: LabPool,
  { onProgress }: Pick<Watchers<Tuning>, 'onProgress'> = {},
): Promise<Tuning> {
  const { spans, goals } = question;
  if (!spans.length || spans.length > MAX_SPANS || new Set(spans.map(({ key }) => key)).size < spans.length)
    throw new ChoiceError(`Tuning varies 1 to ${MAX_SPANS} different settings.`);
  const { points: many, matches } = sizesOf(question);
  const random = createRandom(plan.seed);
  const setAt = (point: Point): Settings =>
    Object.fromEntries(spans.map((span, axis) => [span.key, valueAt(span, point[axis]!)]));
  const start = spans.map((span) => shareOf(span, settingOf(plan, span.key) as number));
  const samples: { point: Point; readings: Reading[] }[] = [];
  let targets: Target[] = [];
  let centre: Point = spans.map(() => 0.5);

  async function play(point: Point): Promise<{ point: Point; figures: Figures }> {
    const seed = deriveSeed(plan.seed, 1 + Math.floor(nextFloat(random) * 2 ** 31));
    const own = { ...withSettings(game, plan, setAt(point)), seed, matches, hasHeat: false };
    const tally = startTally(own, game.sides(own.config));
    for (const result of (await pool.play({ plan: own, first: 0, count: matches })).matches) count(tally, own, result);
    return { point, figures: figuresOf(game, own, tally) };
  }

  function bestNear(width: number): Point {
    const surfaces = targets.map(({ key }) => {
      const known = samples.flatMap(({ point, readings }) =>
        readings.filter((each) => each.key === key).map(({ value }) => ({ point, value })),
      );
      return fitSurface(known, centre, width);
    });
    const lossAt = (point: Point): number =>
      sum(targets.map(({ goal, tolerance }, at) => ((surfaces[at]!(point) - goal) / tolerance) ** 2)) +
      PULL_TO_THE_START * sum(point.map((share, axis) => (share - start[axis]!) ** 2));
    const guesses = pointsRound(spans, centre, width, GUESSES, random).map((point) => ({ point, loss: lossAt(point) }));
    return guesses.reduce((best, guess) => (guess.loss < best.loss ? guess : best)).point;
  }

  function tuningOf(confirmation?: Figures): Tuning {
    const checked = targets.map((target) => {
      const reading = confirmation && readingsOf(confirmation).find(({ key }) => key === target.key);
      if (!reading) return target;
      const { value, interval } = reading;
      const isMet = interval[0] <= target.goal + target.tolerance && interval[1] >= target.goal - target.tolerance;
      return { ...target, value, interval, isMet };
    });
    return {
      set: setAt(centre),
      isMet: confirmation && checked.every((each) => 'isMet' in each && each.isMet),
      goals: checked,
      searched: samples.length * matches,
      atLimit: spans.filter((_, axis) => Math.abs(centre[axis]! - 0.5) > 0.4).map(({ key }) => key),
      confirmation,
    };
  }

  for (let round = 0; round < ROUNDS; round++) {
    const width = 0.5 * NARROWING ** round;
    const points = pointsRound(spans, centre, width, many, random);
    for await (const { point, figures } of inOrder(pool, many, (at) => play(points[at]!))) {
      if (!samples.length) targets = targetsOf(goals, figures);
      samples.push({ point, readings: readingsOf(figures) });
      onProgress?.(samples.length * matches, () => tuningOf());
    }
    centre = bestNear(width);
  }
  const confirming = { ...withSettings(game, plan, setAt(centre)), seed: deriveSeed(plan.seed, 0) };
  const watch: Watchers<Figures> = {
    onProgress: (played, soFar) => onProgress?.(samples.length * matches + played, () => tuningOf(soFar())),
  };
  return tuningOf(await runStudy(game, [confirming], pool, watch));
}
