// The overlay's state at one moment: the die, and the words and numbers that pop up.
import type { EventOf, FightEvent } from '../../rules/combat/events.ts';
import type { Looks } from './looks.ts';
import type { Timeline } from './timeline.ts';

export interface Pop {
  /** Unique within a fight. */
  key: number;
  kind: 'damage' | 'snap' | 'turn';
  text: string;
}

export interface OverlayState {
  timeline: Timeline;
  looks: Looks;
  /** The latest roll of this duel. */
  die?: { key: number; roll: EventOf<'roll'>; hasLanded: boolean };
  pops: readonly Pop[];
}

function popOf({ fightState }: Timeline, event: FightEvent): Omit<Pop, 'key'> | undefined {
  const { people } = fightState.scenario;
  if (event.kind === 'blow') return { kind: 'damage', text: `−${event.damage}` };
  if (event.kind === 'turned') return { kind: 'turn', text: `${people[event.person]!.name} turns!` };
  if (event.kind !== 'worn-out') return undefined;
  return { kind: 'snap', text: `${people[event.person]!.weapons[event.weapon]!.type} wears out!` };
}

export function overlayAfter(overlay: OverlayState, event: FightEvent, hasLanded: boolean): OverlayState {
  const { timeline, die, pops } = overlay;
  if (event.kind === 'roll')
    return { ...overlay, die: { key: hasLanded && die ? die.key : timeline.told, roll: event, hasLanded } };
  if (event.kind === 'duel' || event.kind === 'end') return { ...overlay, die: undefined };
  if (!hasLanded) return overlay;
  const pop = popOf(timeline, event);
  const others = pops.filter(({ kind }) => kind !== pop?.kind);
  return { ...overlay, pops: pop ? [...others, { ...pop, key: timeline.told }] : pops };
}
