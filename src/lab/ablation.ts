// An ablation: what each member of one of a game's groups is worth to a side, from the same seeds with it and without.
import { ChoiceError } from '../engine/choice-error.ts';
import type { Settings } from '../engine/files/rules.ts';
import { hintFor, spelt } from '../engine/files/spelling.ts';
import type { Game } from '../engine/game.ts';
import type { Group } from '../engine/groups.ts';
import { hashOf } from '../engine/hash.ts';
import { SIDE_GROUPS, settingsIn } from '../engine/tuning.ts';
import { leadOf, type MatchResult } from './batch.ts';
import { SIGNIFICANCE } from './comparison.ts';
import { type Counted, type LabPool, playPlans, type Watchers } from './lab.ts';
import { addPair, chanceOf, gapInterval, startPaired } from './paired.ts';
import { type LabPlan, withSettings } from './plan.ts';
import { holmCorrected, type Interval } from './statistics.ts';
import { shareOf } from './tally.ts';
import { warningsOf } from './warnings.ts';

/** Half the usual level, so that false claims stay under it where scores are skewed and the t-test is only approximate. */
const SURE_ENOUGH = SIGNIFICANCE / 2;

export interface Worth {
  id: string;
  name: string;
  /** The side's mean figure when it has this member, and when it has not. */
  with: number;
  without: number;
  /** With it, less without. The interval is for this member alone. */
  worth: number;
  interval: Interval;
  /** The p-value, corrected for the number of members. */
  chance: number;
  verdict: 'helps' | 'hurts' | 'inconclusive';
}

export interface Ablation extends Pick<Group, 'method' | 'measure'> {
  group: string;
  /** The name of the side that was measured. */
  side: string;
  /** Without rivals, its score is its own and not its lead. */
  hasRivals: boolean;
  /** For each member. */
  matches: number;
  /** The most valuable first. */
  ablation: Worth[];
  /** Those of the matches that every member is compared with. */
  warnings: string[];
  digest: string;
}

export interface AblationQuestion {
  group: string;
  /** Counted from 0. */
  side: number;
}

/** The groups that have a member in this mode. */
export const groupsIn = ({ groups = {} }: Game, mode: string): string[] =>
  Object.keys(groups).filter((name) => membersIn(groups[name]!, mode).length);

const membersIn = ({ members }: Group, mode: string): [id: string, member: Group['members'][string]][] =>
  Object.entries(members).filter(([, { modes }]) => modes?.includes(mode) ?? true);

/** Throws a ChoiceError for a group or a side that these matches do not have. */
export function readAblation(game: Game, { config }: LabPlan, typed: string, side: number): AblationQuestion {
  const names = groupsIn(game, config.mode);
  const group = spelt(typed, names);
  if (!names.length) throw new ChoiceError(`${game.id} has no groups to ablate in ${config.mode}.`);
  if (!group) throw new ChoiceError(`There is no group "${typed}". ${hintFor(typed, names, 'groups')}`);
  if (!game.sides(config)[side]?.seats.length) throw new ChoiceError(`These matches have no side ${side + 1}.`);
  return { group, side };
}

/** The matches to compare with come first, and then those of each member. */
export function ablationPlansOf(game: Game, plan: LabPlan, question: AblationQuestion): LabPlan[] {
  const group = game.groups![question.group]!;
  const settings = new Map(settingsIn(game.tuning));
  const keyOf = (key: string): string => (settings.get(key)?.isPerSide ? `${SIDE_GROUPS[question.side]}.${key}` : key);
  const planWith = (suffix: string, changes: Readonly<Settings> = {}): LabPlan => {
    const set = Object.entries({ ...group.baseline, ...changes }).map(([key, value]) => [keyOf(key), value]);
    return { ...withSettings(game, plan, Object.fromEntries(set)), suffix, hasHeat: false };
  };
  return [
    planWith('baseline'),
    ...membersIn(group, plan.config.mode).map(([id, { changes }]) => planWith(id, changes)),
  ];
}

export function runAblation(
  game: Game,
  plans: readonly LabPlan[],
  { group: name, side }: AblationQuestion,
  pool: LabPool,
  watchers: Watchers<Ablation> = {},
): Promise<Ablation> {
  const { method, measure, members } = game.groups![name]!;
  const [baseline, ...others] = plans as [LabPlan, ...LabPlan[]];
  const pairs = others.map(() => startPaired(measure === 'wins'));
  /** By match, until the last member has been compared with it. */
  const waiting = new Map<number, number | undefined>();

  function onMatch(plan: LabPlan, index: number, result: MatchResult): void {
    watchers.onMatch?.(plan, index, result);
    const value = measure === 'wins' ? shareOf(result, side) : leadOf(result, side);
    if (plan === baseline) return void waiting.set(index, value);
    const [paired, base] = [pairs[others.indexOf(plan)]!, waiting.get(index)];
    if (plan === others.at(-1)) waiting.delete(index);
    if (base === undefined || value === undefined) return;
    if (method === 'give') addPair(paired, base, value);
    else addPair(paired, value, base);
  }

  function ablationOf(counted: Counted): Ablation {
    const chances = holmCorrected(pairs.map(chanceOf));
    const worths = pairs.map((paired, at): Worth => {
      const [id, chance, worth] = [others[at]!.suffix!, chances[at]!, paired.gap.mean];
      return {
        ...{ id, name: members[id]!.name, with: paired.b.mean, without: paired.a.mean, worth },
        ...{ interval: gapInterval(paired), chance },
        verdict: chance >= SURE_ENOUGH ? 'inconclusive' : worth > 0 ? 'helps' : 'hurts',
      };
    });
    return {
      ...{ group: name, method, measure, side: game.sides(baseline.config)[side]!.name },
      hasRivals: game.sides(baseline.config).length > 1,
      matches: counted.at(-1)!.tally.matches,
      ablation: worths.sort((a, b) => b.worth - a.worth),
      warnings: warningsOf(counted[0]!.tally, baseline.config.players),
      digest: hashOf(counted.map(({ tally }) => tally.digest)),
    };
  }
  return playPlans(game, plans, pool, ablationOf, { ...watchers, onMatch });
}
