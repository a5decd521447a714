// A sweep as a curve or a grid for each figure, and a tuning as its settings and its goals.
import type { Game } from '../../engine/game.ts';
import { curvesOf, goalRows, readingText, settingRows, sweptLabels, tuningSentence } from '../answers.ts';
import { type Reading, writerFor } from '../readings.ts';
import { type Sweep, sweepSentence } from '../sweep.ts';
import type { Tuning } from '../tune.ts';
import { spanOf } from '../words.ts';
import { card, findings, note, table, warningsList } from './cards.ts';
import { along, rateBar } from './charts.ts';
import { type Tag, tag } from './markup.ts';

const [TOP, FOOT, HEIGHT] = [22, 128, 150];
const MAX_LABELS = 6;

type Readings = readonly (Reading | undefined)[];

/** The lowest and the highest end of any interval. */
function rangeOf(readings: Readings): [number, number] {
  const ends = readings.flatMap((each) => each?.interval ?? []);
  return [Math.min(...ends), Math.max(...ends)];
}

function curveChart(values: readonly string[], readings: Readings): Tag {
  const [low, high] = rangeOf(readings);
  const x = (at: number): string => along((at + 0.5) / values.length);
  const y = (value: number): number => Math.round(FOOT - 6 - ((value - low) / (high - low || 1)) * (FOOT - 6 - TOP));
  const every = Math.ceil(values.length / MAX_LABELS);
  const told = readings.map((each, at) => `${values[at]}: ${each ? readingText(each) : 'none'}`);
  const drawn = readings.map((each, at) => {
    const next = readings[at + 1];
    return [
      at % every === 0 && tag('text', { x: x(at), y: HEIGHT - 3 }, values[at]!),
      each && [
        next && tag('line', { class: 'lab-curve', x1: x(at), x2: x(at + 1), y1: y(each.value), y2: y(next.value) }),
        tag('line', { class: 'lab-whisker', x1: x(at), x2: x(at), y1: y(each.interval[0]), y2: y(each.interval[1]) }),
        tag('circle', { class: 'lab-column', cx: x(at), cy: y(each.value), r: 5 }, tag('title', {}, told[at]!)),
        at % every === 0 && tag('text', { x: x(at), y: y(each.interval[1]) - 6 }, writerFor(each)(each.value)),
      ],
    ];
  });
  const axis = tag('line', { class: 'lab-whisker', x1: 0, x2: '100%', y1: FOOT, y2: FOOT });
  return tag('svg', { class: 'lab-columns', height: HEIGHT, role: 'img', 'aria-label': told.join('; ') }, drawn, axis);
}

/** A higher value has a deeper shade. */
function gridChart(label: string, heads: string, { sweep }: Sweep, readings: Readings): Tag {
  const [low, high] = rangeOf(readings);
  const sets = sweep.map(({ set }) => Object.values(set).map(String));
  const width = sets.findIndex(([first]) => first !== sets[0]![0]);
  const columns = sets.slice(0, width < 0 ? undefined : width).map(([, second]) => second!);
  const cellOf = (each: Reading | undefined): Tag | string => {
    if (!each) return '–';
    const shade = Math.round(((each.value - low) / (high - low || 1)) * 4);
    const write = writerFor(each);
    return tag(
      'span',
      { class: `lab-cell shade-${shade}` },
      tag('b', {}, write(each.value)),
      tag('small', {}, spanOf(each.interval, write)),
    );
  };
  const rows = sets.flatMap(([first], at) =>
    at % columns.length ? [] : [[first!, ...readings.slice(at, at + columns.length).map(cellOf)]],
  );
  return tag(
    'div',
    { class: 'lab-scroll', role: 'group', 'aria-label': label, tabindex: 0 },
    table([heads, ...columns], rows),
  );
}

export function sweepCards(game: Game, found: Sweep): Tag {
  const [first, second] = sweptLabels(game, found);
  const values = found.sweep.map(({ set }) => String(Object.values(set)[0]));
  const about = second
    ? `Rows are ${first}, and columns are ${second}. Ranges`
    : `Along the bottom is ${first}. Whiskers`;
  const warnings = found.sweep.flatMap(({ set, warnings }) =>
    warnings.map((text) => `At ${Object.values(set).join(', ')}: ${text}`),
  );
  return findings(
    card(
      'Sweep',
      'wide',
      tag('p', { class: 'lab-verdict' }, sweepSentence(found)),
      note(`${about} are 95% intervals.`),
    ),
    curvesOf(found).map(({ label, readings }) =>
      card(
        label,
        second ? 'grid' : '',
        second ? gridChart(label, first!, found, readings) : curveChart(values, readings),
      ),
    ),
    warningsList(warnings),
  );
}

export function tuningCards(game: Game, tuning: Tuning): Tag {
  const [[settingHeads, ...settings], [, ...cells]] = [settingRows(game, tuning), goalRows(tuning)];
  const goals = tuning.goals.map(({ label, goal, value, interval, isRate }, at) =>
    tag(
      'li',
      {},
      tag('span', {}, `${label}, with a goal of ${cells[at]![1]}`),
      tag('b', {}, cells[at]![2]!),
      interval && rateBar({ winRate: value!, interval }, isRate ? 1 : Math.max(goal, interval[1]) * 1.2 || 1, goal),
    ),
  );
  return findings(
    card('Tuning', 'wide', tag('p', { class: 'lab-verdict' }, tuningSentence(game, tuning))),
    card('Rules', '', table(settingHeads!, settings)),
    card(
      'Goals',
      '',
      tag('ul', { class: 'lab-rates' }, goals),
      note('The dashed line is the goal. Whiskers are 95% intervals.'),
    ),
  );
}
