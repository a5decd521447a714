// The things of one kind in a game, such as its buffs or its units, and the settings that give or take away each.
import type { SettingValue } from './tuning.ts';

/** By dotted key. A setting that is `perSide` is set for the measured side alone, and any other for everyone. */
type Changes = Readonly<Record<string, SettingValue>>;

export interface Group {
  /** Whether a member's `changes` give it to a side that has none of the group, or take it away from one that has all. */
  method: 'give' | 'take';
  /** What worth is counted in: the side's share of the wins, or its score less the mean of the other sides' scores. */
  measure: 'wins' | 'score';
  /** Set in every match, before a member's changes. */
  baseline?: Changes;
  /** A member that names `modes` is measured in those alone. */
  members: Readonly<Record<string, { name: string; changes: Changes; modes?: readonly string[] }>>;
}
