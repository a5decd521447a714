// The overlay's state at one moment: the die, and the words and numbers that pop up.
import type { EventOf, FightEvent } from '../../rules/combat/events.ts';
import type { Casting } from './casting.ts';
import type { Reel } from './reel.ts';

export interface Pop {
  /** Unique within a fight. */
  key: number;
  kind: 'damage' | 'snap' | 'turn';
  text: string;
}

export interface Showing {
  reel: Reel;
  casting: Casting;
  /** The latest roll of this duel. */
  die?: { key: number; roll: EventOf<'roll'>; hasLanded: boolean };
  pops: readonly Pop[];
}

function popOf({ ledger }: Reel, event: FightEvent): Omit<Pop, 'key'> | undefined {
  const { people } = ledger.scenario;
  if (event.kind === 'blow') return { kind: 'damage', text: `−${event.damage}` };
  if (event.kind === 'turned') return { kind: 'turn', text: `${people[event.person]!.name} turns!` };
  if (event.kind !== 'worn-out') return undefined;
  return { kind: 'snap', text: `${people[event.person]!.weapons[event.weapon]!.type} wears out!` };
}

export function showingAfter(showing: Showing, event: FightEvent, hasLanded: boolean): Showing {
  const { reel, die, pops } = showing;
  if (event.kind === 'roll')
    return { ...showing, die: { key: hasLanded && die ? die.key : reel.told, roll: event, hasLanded } };
  if (event.kind === 'duel' || event.kind === 'end') return { ...showing, die: undefined };
  if (!hasLanded) return showing;
  const pop = popOf(reel, event);
  const others = pops.filter(({ kind }) => kind !== pop?.kind);
  return { ...showing, pops: pop ? [...others, { ...pop, key: reel.told }] : pops };
}
