// What tuning may vary, and what it aims for.
import { ChoiceError } from '../engine/choice-error.ts';
import { readSetting } from '../engine/files/rules.ts';
import { spelt } from '../engine/files/spelling.ts';
import type { Game } from '../engine/game.ts';
import { type AmountSetting, settingsWithSides } from '../engine/tuning.ts';
import type { Figures } from './figures.ts';
import { type Reading, readingsOf } from './readings.ts';

export interface Span {
  key: string;
  low: number;
  high: number;
  isWhole: boolean;
}

export interface Goal {
  /** As it was typed. */
  figure: string;
  value: number;
}

/** A goal for one of a run's readings. */
export interface Target extends Pick<Reading, 'key' | 'label' | 'isRate'> {
  goal: number;
  /** How near is near enough. */
  tolerance: number;
}

const RATE_TOLERANCE = 0.02;
const SHARE_OF_AN_AMOUNT = 0.05;

/** Reads `KEY=LOW..HIGH`. Throws a FileError that begins with `source`, or a ChoiceError. */
export function readSpan(text: string, source: string, game: Game): Span {
  const [, typed, ...ends] = /^([^=]+)=(.+?)\.\.(.+)$/s.exec(text) ?? [];
  if (!typed) throw new ChoiceError(`${source}: expected a setting and a range, as in KEY=1..3.`);
  const [[key, low], [, high]] = ends.map(
    (end) => Object.entries(readSetting(`${typed}=${end}`, source, game))[0]!,
  ) as [[string, unknown], [string, unknown]];
  if (typeof low !== 'number' || typeof high !== 'number')
    throw new ChoiceError(`${source}: ${key} is not a number, so sweep it instead.`);
  if (low >= high) throw new ChoiceError(`${source}: the range of ${key} must go from low to high.`);
  return {
    key,
    low,
    high,
    isWhole: (new Map(settingsWithSides(game.tuning)).get(key) as AmountSetting).isWhole === true,
  };
}

/** Reads `FIGURE=VALUE`, where the value is like `0.5`, `50%`, `240`, `4min` or `4:00`. */
export function readGoal(text: string, source: string): Goal {
  const [, figure, minutes = '0', number, unit = ''] =
    /^(.+)=\s*(?:(\d+):)?(-?\d*\.?\d+)\s*(%|m|mins?|minutes?|s|seconds?|turns?|nights?)?\s*$/is.exec(text) ?? [];
  if (!figure) throw new ChoiceError(`${source}: expected a figure and a value, as in sides=50% or length=4min.`);
  const scale = unit === '%' ? 0.01 : /^m/i.test(unit) ? 60 : 1;
  return { figure: figure.trim(), value: Number(minutes) * 60 + Number(number) * scale };
}

/** A goal may also use the path of a figure in the lab's JSON, such as `sides.0.winRate` or `length.mean`. */
function readingsFor(figure: string, figures: Figures): Reading[] {
  const readings = readingsOf(figures);
  const name = figure
    .replace(/\.(mean|winRate)$/i, '')
    .replace(/^(metrics|sides|bots)\./i, '')
    .replace(/^stalemateRate$/i, 'stalemates');
  if (spelt(name, ['sides', 'winRate', 'wins'])) return readings.slice(0, figures.sides.length);
  if (/^sides\.\d+/i.test(figure) && Number(name) < figures.sides.length) return [readings[Number(name)]!];
  const found = readings.find(({ key, label }) => spelt(name, [key, label]));
  if (found) return [found];
  throw new ChoiceError(
    `There is no figure "${figure}". The figures are: sides, ${readings.map(({ key }) => key).join(', ')}.`,
  );
}

/** Which figures a game has shows only once it has been played. */
export const targetsOf = (goals: readonly Goal[], figures: Figures): Target[] =>
  goals.flatMap(({ figure, value }) =>
    readingsFor(figure, figures).map(({ key, label, isRate }) => {
      const goal = isRate && value > 1 ? value / 100 : value;
      return {
        key,
        label,
        isRate,
        goal,
        tolerance: isRate ? RATE_TOLERANCE : Math.abs(goal || 1) * SHARE_OF_AN_AMOUNT,
      };
    }),
  );
