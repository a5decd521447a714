// One cheap strategy on one side against normal bots, and how its matches have gone.
import { partsIn } from '../../bots/strategies.ts';
import type { MatchResult } from '../batch.ts';
import { leadOf } from '../batch.ts';
import type { LabPlan } from '../plan.ts';
import { shareOf } from '../tally.ts';

export const RIVAL = 'normal';

/** A cheap strategy may draw this share of its matches. */
const DRAW_LIMIT = 0.2;
/** Between equal bots, one side of two may win this share. */
const SIDE_LIMIT = 0.7;

/** With fewer, a mixture could be behind one of its parts by luck alone. */
const MATCHES_TO_COMPARE = 9;

export interface Trial {
  bot: string;
  /** Where there are two sides, each is tried apart. Where there are more, the strategy takes each in turn. */
  side: number | undefined;
  sides: number;
  matches: number;
  wins: number;
  draws: number;
  /** The sum of its leads, which ranks strategies that win equally often. */
  leads: number;
}

export const startTrial = (bot: string, side: number | undefined, sides: number): Trial => ({
  ...{ bot, side, sides },
  ...{ matches: 0, wins: 0, draws: 0, leads: 0 },
});

export const limitsOf = ({ bot, sides }: Pick<Trial, 'bot' | 'sides'>): { wins: number; draws: number } => ({
  wins: bot === RIVAL ? SIDE_LIMIT : 1 / Math.max(2, sides),
  draws: DRAW_LIMIT,
});

/** At 1, it wins or draws just as often as it may. */
export function dangerOf(trial: Trial): number {
  const limits = limitsOf(trial);
  return Math.max(trial.wins / limits.wins, trial.draws / limits.draws) / trial.matches;
}

export const byDanger = (a: Trial, b: Trial): number =>
  dangerOf(b) - dangerOf(a) || b.leads / b.matches - a.leads / a.matches;

/** The first of each, whatever its side and its post. */
export function oneForEachProbe(trials: readonly Trial[]): Trial[] {
  const probes = trials.map(({ bot }) => partsIn(bot)[0]!.probe);
  return trials.filter((_, at) => probes.indexOf(probes[at]!) === at);
}

/** Unequal sides come first, since they explain much else. A mixture that does no better than one of its parts is dropped. */
export function mostTelling(ranked: readonly Trial[]): Trial[] {
  const isRigged = (trial: Trial): boolean => trial.bot === RIVAL && dangerOf(trial) > 1;
  const isOutdone = (trial: Trial): boolean =>
    trial.matches >= MATCHES_TO_COMPARE &&
    ranked.some(
      (part) => part.bot !== trial.bot && trial.bot.split('+').includes(part.bot) && dangerOf(part) >= dangerOf(trial),
    );
  return ranked.filter((trial) => !isOutdone(trial)).sort((a, b) => Number(isRigged(b)) - Number(isRigged(a)));
}

export const planOfTrial = (plan: LabPlan, { bot, side, sides }: Pick<Trial, 'bot' | 'side' | 'sides'>): LabPlan => ({
  ...plan,
  levels: Array.from({ length: sides }, (_, at) => (at === (side ?? 0) ? bot : RIVAL)),
  isPinned: side !== undefined,
});

/** Where there is only one side, `rival` is the match that normal bots played on the same seed, and a higher score wins. */
export function countMatch(
  trial: Trial,
  index: number,
  result: MatchResult,
  rival: MatchResult | undefined,
): { wins: number; draws: number } {
  const { sides } = trial;
  const side = trial.side ?? (sides - (index % sides)) % sides;
  const lead = (leadOf(result, side) ?? 0) - (rival ? (leadOf(rival, side) ?? 0) : 0);
  const draws = Number(!rival && result.winners.length % sides === 0);
  const wins = rival ? (Math.sign(lead) + 1) / 2 : draws ? 0 : shareOf(result, side);
  trial.matches++;
  trial.wins += wins;
  trial.draws += draws;
  trial.leads += lead;
  return { wins, draws };
}
