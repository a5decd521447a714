// Rates with their intervals, and counts as columns. They stretch to any width, while their text keeps its size.
import type { Rate } from '../figures.ts';
import type { Interval } from '../statistics.ts';
import { percent, spanOf } from '../words.ts';
import { type Tag, tag } from './markup.ts';

export const along = (share: number): string => `${(share * 100).toFixed(2)}%`;

export interface RateRow extends Rate {
  name: string;
}

/** A track with `fill` on it, a whisker for the interval and a dashed line at `mark`. `xOf` places a value along it. */
export function intervalBar(
  fill: Tag,
  [low, high]: Interval,
  mark: number | undefined,
  xOf: (value: number) => string,
): Tag {
  const upright = (value: number, y1: number, y2: number, kind: string): Tag =>
    tag('line', { class: kind, x1: xOf(value), x2: xOf(value), y1, y2 });
  return tag(
    'svg',
    { class: 'lab-bar', height: 26, 'aria-hidden': 'true' },
    tag('rect', { class: 'lab-track', y: 3, width: '100%', height: 20, rx: 6 }),
    fill,
    mark !== undefined && upright(mark, -2, 28, 'lab-fair'),
    tag('line', { class: 'lab-whisker', x1: xOf(low), x2: xOf(high), y1: 13, y2: 13 }),
    [low, high].map((end) => upright(end, 8, 18, 'lab-whisker')),
  );
}

/** `top` is the value at its right end. */
export function rateBar({ winRate, interval }: Rate, top: number, fair: number | undefined): Tag {
  const xOf = (value: number): string => along(value / top);
  return intervalBar(
    tag('rect', { class: 'lab-fill', y: 3, width: xOf(winRate), height: 20, rx: 6 }),
    interval,
    fair,
    xOf,
  );
}

/** `fair` is drawn as a dashed line. */
export function rateChart(rows: readonly RateRow[], fair?: number): Tag {
  // Many sides each win little, and would all be stubs on a scale to 100%.
  const top = rows.length > 4 ? Math.min(1, Math.max(fair ?? 0, ...rows.map(({ interval }) => interval[1])) * 1.1) : 1;
  return tag(
    'ul',
    { class: 'lab-rates' },
    rows.map((row) =>
      tag(
        'li',
        {},
        tag('span', {}, row.name),
        tag('span', {}, tag('b', {}, percent(row.winRate)), ' ', tag('small', {}, spanOf(row.interval, percent))),
        rateBar(row, top, fair),
      ),
    ),
  );
}

export interface Column {
  label: string;
  value: number;
  /** The label and the value, as a phrase. */
  told: string;
}

const [TOP, FOOT, HEIGHT] = [18, 118, 138];
const MAX_LABELS = 5;

export function columnChart(columns: readonly Column[], write: (value: number) => string = String): Tag {
  const most = Math.max(...columns.map(({ value }) => value));
  const peak = columns.findIndex(({ value }) => value === most);
  const isShort = columns.length <= 10 && columns.every(({ label }) => label.length <= 2);
  const every = isShort ? 1 : Math.ceil(columns.length / MAX_LABELS);
  const drawn = columns.map(({ label, value, told }, index) => {
    const height = most ? Math.round((value / most) * (FOOT - TOP)) : 0;
    const at = (part: number): string => along((index + part) / columns.length);
    const box = {
      class: 'lab-column',
      x: at(0.1),
      y: FOOT - height,
      width: along(0.8 / columns.length),
      height,
      rx: 3,
    };
    return [
      tag('rect', box, tag('title', {}, told)),
      index === peak && most > 0 && tag('text', { x: at(0.5), y: TOP - 5 }, write(value)),
      index % every === 0 && tag('text', { x: at(0.5), y: HEIGHT - 3 }, label),
    ];
  });
  return tag(
    'svg',
    { class: 'lab-columns', height: HEIGHT, role: 'img', 'aria-label': columns.map(({ told }) => told).join('; ') },
    drawn,
    tag('line', { class: 'lab-whisker', x1: 0, x2: '100%', y1: FOOT, y2: FOOT }),
  );
}
