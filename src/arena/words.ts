// An arena's standings in words and cells, the same in the terminal and the report.
import { counted, percent } from '../lab/words.ts';
import type { Standings } from './standings.ts';

export const captionOf = ({ mode, map, players, matches, seed }: Standings): string =>
  `${mode} on ${map}: ${counted(players, 'player')}, ${counted(matches, 'match', 'matches')} for each pair, seed ${seed}`;

/** Each starts with its heads. */
export const entryRows = ({ entries }: Standings): string[][] => [
  ['Bot', 'Rating', '95% interval', 'Played', 'Won', 'Drawn', 'Lost', 'Forfeits'],
  ...entries.map(({ name, rating, interval, played, wins, draws, losses, forfeits }, place) =>
    [`${place + 1}. ${name}`, rating, interval.join(' to '), played, wins, draws, losses, forfeits].map(String),
  ),
];

export const crossRows = ({ entries, crossTable }: Standings): string[][] => [
  ['Score against', ...entries.map((_, place) => `${place + 1}`)],
  ...crossTable.map((shares, place) => [
    `${place + 1}. ${entries[place]!.name}`,
    ...shares.map((share) => (share === null ? '–' : percent(share))),
  ]),
];

export const forfeitSentences = ({ forfeits }: Standings): string[] =>
  forfeits.map(
    ({ name, against, match, reason }) => `${name} forfeited match ${match} against ${against}: it ${reason}`,
  );

export const orderSentence = ({ isOrderClear }: Standings): string =>
  isOrderClear ? 'The order is clear.' : 'The order is not clear yet: luck could explain a part of it.';
