// When to sprint: in bursts that save enough stamina for a retreat, and never to the point of burning out.
import { has } from '../../rules/buffs.ts';
import type { Snowman } from '../../rules/state.ts';
import type { Mind } from '../mind.ts';
import type { Haste } from '../skill.ts';

/** The stamina at which a burst may start, and at which it stops. */
const BURSTS = { hurry: { from: 85, to: 55 }, dash: { from: 25, to: 5 } };

export function wantsToSprint(own: Snowman, haste: Haste, { skill }: Mind): boolean {
  if (haste === 'walk') return false;
  if (has(own, 'infiniteStamina')) return true;
  return skill.isKeen && own.stamina > (own.isSprinting ? BURSTS[haste].to : BURSTS[haste].from);
}
