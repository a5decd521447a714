// Describes a fight for a screen reader, briefly enough to keep up with it. The log has the details.
import type { FightEvent } from '../../rules/combat/events.ts';
import { lengthOf } from '../../rules/combat/queue.ts';
import type { FightState } from './fight-state.ts';

/** For an event that has taken effect. At high speed only the result of each duel is spoken. */
export function spoken(
  event: FightEvent,
  { scenario, people, zombies }: FightState,
  isFast: boolean,
): string | undefined {
  const name = 'person' in event ? scenario.people[event.person]!.name : '';
  const count = `${lengthOf(people)} against ${lengthOf(zombies)}.`;
  if (event.kind === 'felled') return `Zombie falls. ${count}`;
  if (event.kind === 'turned') return `${name} turns. ${count}`;
  if (isFast) return undefined;
  if (event.kind === 'duel') return `${name} fights.`;
  if (event.kind === 'roll') return `${event.roll}, ${event.isBite ? 'bitten' : 'dodged'}.`;
  if (event.kind === 'blow') return `Hits for ${event.damage}.`;
  return event.kind === 'worn-out'
    ? `${scenario.people[event.person]!.weapons[event.weapon]!.type} wears out.`
    : undefined;
}
