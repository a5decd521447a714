// The lab's figures in words, the same in the terminal, the report and the page.
import type { Game } from '../engine/game.ts';
import { clockText } from '../engine/ticks.ts';
import { settingsIn, splitKey } from '../engine/tuning.ts';
import type { Comparison, Difference } from './comparison.ts';
import type { LabPlan } from './plan.ts';
import type { Interval } from './statistics.ts';

/** Metrics that have a figure of their own, and so are not listed or compared twice. */
export const RETOLD: readonly string[] = ['leadChanges', 'firstMoverWins', 'turns', 'survivedSeconds'];

export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

export const amount = (value: number): string =>
  value.toFixed(Math.abs(value) >= 100 ? 0 : Math.abs(value) >= 10 ? 1 : 2);

export const withSign =
  (write: (value: number) => string) =>
  (value: number): string =>
    (value > 0 ? '+' : '') + write(value);

export const spanOf = (interval: Interval, write: (end: number) => string): string => interval.map(write).join(' to ');

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

/** `stuckSeconds` becomes "Stuck seconds", and a last `2` is a square. */
export const inWords = (key: string): string =>
  key.charAt(0).toUpperCase() +
  key
    .slice(1)
    .replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/second2$/, 'second²');

export const lengthText = (length: number, unit: string): string =>
  unit === 'seconds' ? clockText(Math.round(length)) : counted(Math.round(length * 10) / 10, unit.slice(0, -1));

/** What a setting is called: its label in a room, or else its key in words. */
export function labelOf({ tuning }: Game, key: string): string {
  const { shared, side } = splitKey(key);
  const label = new Map(settingsIn(tuning)).get(shared)?.label ?? shared.split('.').map(inWords).join(': ');
  return side === undefined ? label : `${label}, for side ${side + 1}`;
}

export function replayName({ game, matches, suffix }: LabPlan, index: number): string {
  const number = String(index + 1).padStart(String(matches).length, '0');
  return `${game}-${number}${suffix ? `-${suffix}` : ''}.rumpus`;
}

export function differenceCells({ figure, isRate, a, b, difference, interval, verdict }: Difference): string[] {
  const write = isRate ? percent : amount;
  const signed = withSign(write);
  return [figure, write(a), write(b), signed(difference), spanOf(interval, signed), verdict];
}

export function verdictSentence({ verdict, matches, differences }: Comparison): string {
  const pairs = counted(matches, 'pair');
  if (verdict === 'no difference') return `There is no difference: every match was the same in A and B, over ${pairs}.`;
  if (verdict === 'inconclusive')
    return `The comparison is inconclusive: after ${pairs} of matches, no figure differs by more than luck could explain.`;
  const found = differences.filter((each) => each.verdict !== 'inconclusive').length;
  return `A and B are different, in ${found} of ${differences.length} figures, after ${pairs} of matches.`;
}
