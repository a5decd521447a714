// A sweep, a tuning and an ablation in words and cells, the same in the terminal, the report and the page.
import type { Game } from '../engine/game.ts';
import type { Ablation } from './ablation.ts';
import { type Reading, readingsOf, writerFor } from './readings.ts';
import type { Sweep } from './sweep.ts';
import type { Tuning } from './tune.ts';
import { counted, labelOf, spanOf, withSign } from './words.ts';

/** More sides than this would bury the other figures. */
const MAX_SIDES_SHOWN = 4;

export const readingText = (reading: Pick<Reading, 'isRate' | 'value' | 'interval'>): string =>
  `${writerFor(reading)(reading.value)} (${spanOf(reading.interval, writerFor(reading))})`;

/** For each figure, its reading at each point. A point at which every match was forfeited lacks some. */
export function curvesOf({ sweep }: Sweep): { label: string; readings: (Reading | undefined)[] }[] {
  const byPoint = sweep.map((figures) =>
    readingsOf(figures).slice(figures.sides.length > MAX_SIDES_SHOWN ? figures.sides.length : 0),
  );
  const labels = new Set(byPoint.flat().map(({ label }) => label));
  return [...labels].map((label) => ({
    label,
    readings: byPoint.map((all) => all.find((each) => each.label === label)),
  }));
}

export const sweptLabels = (game: Game, { sweep }: Sweep): string[] =>
  Object.keys(sweep[0]!.set).map((key) => labelOf(game, key));

/** Each starts with its heads. */
export const settingRows = (game: Game, { set }: Tuning): string[][] => [
  ['Setting', 'Value'],
  ...Object.entries(set).map(([key, value]) => [labelOf(game, key), `${value}`]),
];

export const goalRows = ({ goals }: Tuning): string[][] => [
  ['Figure', 'Goal', 'On fresh seeds', 'Met'],
  ...goals.map(({ label, goal, isRate, value, interval, isMet }) => [
    label,
    writerFor({ isRate })(goal),
    ...(interval ? [readingText({ isRate, value: value!, interval }), isMet ? 'yes' : 'no'] : ['–', '–']),
  ]),
];

export function tuningSentence(game: Game, { isMet, searched, confirmation, atLimit }: Tuning): string {
  if (!confirmation)
    return `This is the best guess after ${counted(searched, 'match', 'matches')}. It is not confirmed.`;
  const fresh = counted(confirmation.matches, 'fresh match', 'fresh matches');
  if (isMet) return `These rules meet every goal, as far as ${fresh} can tell.`;
  const limits = atLimit.map((key) => labelOf(game, key)).join(' and ');
  const advice = limits ? `Try a wider range for ${limits}.` : 'Try other settings, or a larger budget.';
  return `The goals could not be met. These rules came nearest, and missed in ${fresh}. ${advice}`;
}

export const worthWriter = ({ measure }: Ablation): ((value: number) => string) =>
  withSign(writerFor({ isRate: measure === 'wins' }));

export function ablationMethod({ surveying }: Game, { method, measure, side, hasRivals, matches }: Ablation): string {
  const unit = surveying?.scoreUnit ? ` in ${surveying.scoreUnit}` : '';
  const figure = measure === 'wins' ? 'share of the wins' : `${hasRivals ? 'lead' : 'score'}${unit}`;
  const change = method === 'give' ? 'that one alone, against having none' : 'all of them, against lacking that one';
  return `Worth is what one side (${side}) adds to its ${figure} by having ${change}, over ${counted(matches, 'pair')} of matches.`;
}

export function ablationSentence({ ablation }: Ablation): string {
  const list = new Intl.ListFormat('en-GB');
  const named = (verdict: string): string[] =>
    ablation.filter((each) => each.verdict === verdict).map(({ name }) => name);
  if (named('inconclusive').length === ablation.length) return 'None is worth more or less than luck could explain.';
  const sentences = [
    ['Worth having', 'helps'],
    ['Better off without', 'hurts'],
    ['No clear worth', 'inconclusive'],
  ] as const;
  return sentences
    .flatMap(([lead, verdict]) => (named(verdict).length ? `${lead}: ${list.format(named(verdict))}.` : []))
    .join(' ');
}
