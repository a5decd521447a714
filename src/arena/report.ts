// An arena's standings as one HTML file.
import { card, note, table } from '../lab/report/cards.ts';
import { rateBar } from '../lab/report/charts.ts';
import { type Tag, tag } from '../lab/report/markup.ts';
import { pageOf } from '../lab/report/report.ts';
import type { Standings } from './standings.ts';
import { captionOf, crossRows, entryRows, forfeitSentences, orderSentence } from './words.ts';

export const titleOf = (name: string): string => `${name} in the arena`;

/** The bars start a little below the lowest interval. */
function ratingChart({ entries }: Standings): Tag {
  const ends = entries.flatMap(({ interval }) => interval);
  const [low, high] = [Math.min(...ends) - 50, Math.max(...ends) + 10];
  const items = entries.map(({ name, rating, interval }) =>
    tag(
      'li',
      {},
      tag('span', {}, name),
      tag('span', {}, tag('b', {}, `${rating}`), ' ', tag('small', {}, interval.join(' to '))),
      rateBar({ winRate: rating - low, interval: [interval[0] - low, interval[1] - low] }, high - low, 1500 - low),
    ),
  );
  return tag('ul', { class: 'lab-rates' }, items);
}

const tableCard = (title: string, [heads, ...rows]: string[][], about: string): Tag =>
  card(
    title,
    'wide',
    tag('div', { class: 'lab-scroll', role: 'group', 'aria-label': title, tabindex: 0 }, table(heads!, rows)),
    note(about),
  );

/** `name` is the game's, as players know it. */
export function arenaReportOf(standings: Standings, name: string): string {
  const forfeits = forfeitSentences(standings).map((text) => tag('li', {}, text));
  const cards = [
    card(
      'Ratings',
      'wide',
      tag('p', { class: 'lab-verdict' }, orderSentence(standings)),
      ratingChart(standings),
      note('Elo points. Whiskers are 95% intervals, and the dashed line is the mean of 1,500.'),
    ),
    forfeits.length > 0 && card('Forfeits', 'wide lab-warnings raised', tag('ul', {}, forfeits)),
    tableCard('Standings', entryRows(standings), 'A forfeit is a loss too.'),
    tableCard('Cross table', crossRows(standings), 'The row’s share of the points, with a draw as a half.'),
  ];
  const header = tag('header', {}, tag('h1', {}, titleOf(name)), tag('p', {}, captionOf(standings)));
  return pageOf(
    titleOf(name),
    header,
    tag('div', { class: 'lab-findings' }, tag('div', { class: 'lab-cards' }, cards)),
  );
}
