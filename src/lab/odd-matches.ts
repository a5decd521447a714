// The outliers of a run, which are the matches most worth watching. A tie keeps the earlier match.
import type { Game } from '../engine/game.ts';
import type { MatchResult } from './batch.ts';
import { type LabPlan, seedOf } from './plan.ts';
import { lengthText } from './words.ts';

const KEPT_OF_A_KIND = 2;

/** The winner's score, and the best of the others. */
function finalScores({ winners, scores }: MatchResult): [number, number] | undefined {
  if (!scores || scores.length < 2 || winners.length !== 1) return undefined;
  const pair: [number, number] = [scores[winners[0]!]!, Math.max(...scores.filter((_, side) => side !== winners[0]))];
  return pair[0] >= pair[1] ? pair : undefined;
}

/** A score for each kind of outlier, or undefined if the match is not of that kind. */
const ODDNESS = {
  lopsided(result: MatchResult) {
    const scores = finalScores(result);
    // Of two wins by the same margin, the quicker is the more one-sided.
    return scores && scores[0] - scores[1] - (result.length ?? 0) * 1e-9;
  },
  stalemate: ({ isStalemate }: MatchResult) => (isStalemate ? 1 : undefined),
  seesaw: ({ leadChanges }: MatchResult) => leadChanges || undefined,
  shortest: ({ length }: MatchResult) => (length === undefined ? undefined : -length),
  longest: ({ length }: MatchResult) => length,
};

export type OddKind = keyof typeof ODDNESS;
const KINDS = Object.keys(ODDNESS) as OddKind[];

export const ODD_TITLES: Record<OddKind, string> = {
  lopsided: 'Lopsided',
  stalemate: 'Stalemate',
  seesaw: 'Seesaw',
  shortest: 'Short',
  longest: 'Long',
};

export type Oddities = Partial<Record<OddKind, { index: number; oddness: number; result: MatchResult }[]>>;

export interface OddMatch {
  kind: OddKind;
  /** Counted from 1. */
  match: number;
  seed: number;
  why: string;
}

export function consider(oddities: Oddities, index: number, result: MatchResult): void {
  for (const kind of KINDS) {
    const oddness = ODDNESS[kind](result);
    if (oddness === undefined) continue;
    const ranked = [...(oddities[kind] ?? []), { index, oddness, result }].sort((a, b) => b.oddness - a.oddness);
    oddities[kind] = ranked.slice(0, KEPT_OF_A_KIND);
  }
}

function why(kind: OddKind, result: MatchResult, game: Game, plan: LabPlan): string {
  const { lengthUnit = 'seconds', scoreUnit } = game.surveying ?? {};
  const length = lengthText(result.length ?? result.simulatedSeconds, lengthUnit);
  const changes = result.leadChanges === 1 ? 'once' : `${result.leadChanges} times`;
  if (kind === 'stalemate') return `A limit ended it after ${length}.`;
  if (kind === 'seesaw') return `The lead changed ${changes}.`;
  if (kind !== 'lopsided') return kind === 'shortest' ? `It was over in ${length}.` : `It went on for ${length}.`;
  const scores = finalScores(result)!.map((score) => Math.round(score * 10) / 10);
  return `${game.sides(plan.config)[result.winners[0]!]!.name} won by ${scores.join(' to ')}${scoreUnit ? ` in ${scoreUnit}` : ''}, after ${length}.`;
}

/** A match is listed at most once. If all matches have the same length, none is listed as short or long. */
export function oddMatchesOf(game: Game, plan: LabPlan, oddities: Oddities): OddMatch[] {
  const isEven = oddities.shortest?.[0]?.result.length === oddities.longest?.[0]?.result.length;
  const kinds = KINDS.filter((kind) => !isEven || (kind !== 'shortest' && kind !== 'longest'));
  return kinds
    .flatMap((kind) =>
      (oddities[kind] ?? []).map(({ index, result }) => ({
        kind,
        match: index + 1,
        seed: seedOf(plan, index),
        why: why(kind, result, game, plan),
      })),
    )
    .filter(({ match }, place, all) => all.findIndex((other) => other.match === match) === place);
}
