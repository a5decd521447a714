// All that a run found, for the report and the page alike: the warnings, the comparison, and each plan's cards.
import type { Game } from '../../engine/game.ts';
import type { Ablation } from '../ablation.ts';
import type { Comparison } from '../comparison.ts';
import type { Study } from '../lab.ts';
import type { LabPlan } from '../plan.ts';
import type { Probe } from '../probe/probe.ts';
import type { Sweep } from '../sweep.ts';
import type { Tuning } from '../tune.ts';
import { counted, differenceCells, labelOf, verdictSentence } from '../words.ts';
import { sweepCards, tuningCards } from './answer-cards.ts';
import { card, cardsOf, note, type OddHolder, table } from './cards.ts';
import { type Tag, tag } from './markup.ts';
import { probeCards } from './probe-cards.ts';
import { ablationCards } from './worth-cards.ts';

/** The answer to any of the lab's questions. */
export type Found = Study | Sweep | Tuning | Ablation | Probe;

/** Of each plan, or all that a tuning or a probe has played. */
export function matchesIn(found: Found): number {
  if ('sweep' in found) return found.sweep.at(-1)!.matches;
  if ('exploits' in found) return found.played;
  return 'goals' in found ? found.searched + (found.confirmation?.matches ?? 0) : found.matches;
}

const nameOfMap = ({ config }: LabPlan): string => (config.map as { name: string }).name;

export function captionOf(game: Game, plan: LabPlan, matches: number): string {
  const { mode, players } = plan.config;
  const modeName = game.modes.find(({ id }) => id === mode)!.name;
  const counts = `${counted(players, 'player')}, ${new Intl.ListFormat('en-GB').format(plan.levels)} bots, ${counted(matches, 'match', 'matches')}`;
  return `${modeName} on ${nameOfMap(plan)}: ${counts}, seed ${plan.seed}`;
}

function warningsCard({ warnings, against, matches }: Study): Tag {
  const all = against
    ? [...warnings.map((text) => `A: ${text}`), ...against.warnings.map((text) => `B: ${text}`)]
    : warnings;
  const calm = `None. After ${counted(matches, 'match', 'matches')}, nothing is broken beyond sampling noise.`;
  const items = all.length ? all : [calm];
  const list = tag(
    'ul',
    { 'aria-label': 'Warnings' },
    items.map((text) => tag('li', {}, text)),
  );
  return card('Warnings', all.length ? 'lab-warnings raised' : 'lab-warnings', list);
}

function comparisonCard(game: Game, comparison: Comparison, [a, b]: readonly LabPlan[]): Tag {
  const changes = comparison.changes.map((change) => [
    labelOf(game, change.setting),
    String(change.a),
    String(change.b),
  ]);
  if (JSON.stringify(a!.config.map) !== JSON.stringify(b!.config.map))
    changes.unshift(['Map', nameOfMap(a!), nameOfMap(b!)]);
  const rows = comparison.differences.map((difference) => {
    const isFound = difference.verdict.endsWith('in B');
    const verdict = tag('b', { class: isFound ? 'lab-chip lopsided' : 'lab-chip' }, difference.verdict);
    return [...differenceCells(difference).slice(0, -1), verdict];
  });
  return card(
    'A against B',
    'lab-comparison',
    tag('p', { class: 'lab-verdict' }, verdictSentence(comparison)),
    changes.length ? table(['What differs', 'A', 'B'], changes) : note('A and B have the same map and rules.'),
    tag(
      'div',
      { class: 'lab-differences', role: 'group', 'aria-label': 'Differences', tabindex: 0 },
      table(['Figure', 'A', 'B', 'B less A', 'Interval', 'Verdict'], rows),
    ),
    note('An interval is 95% for its figure alone. A verdict asks for more, since so many figures are compared.'),
  );
}

export function findingsOf(
  game: Game,
  plans: readonly LabPlan[],
  study: Found,
  holderFor: (variant: number) => OddHolder,
): Tag {
  if ('sweep' in study) return sweepCards(game, study);
  if ('goals' in study) return tuningCards(game, study);
  if ('ablation' in study) return ablationCards(game, study);
  if ('exploits' in study) return probeCards(game, plans[0]!, study, holderFor);
  const { against, comparison } = study;
  return tag(
    'div',
    { class: 'lab-findings' },
    comparison && comparisonCard(game, comparison, plans),
    warningsCard(study),
    (against ? [study, against] : [study]).map((figures, variant) => [
      against && tag('h2', { class: 'lab-variant' }, `${'AB'[variant]}: ${nameOfMap(plans[variant]!)}`),
      cardsOf(figures, game, plans[variant]!, holderFor(variant)),
    ]),
  );
}
