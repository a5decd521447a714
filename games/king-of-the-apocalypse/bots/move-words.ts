// A side's moves in a sentence, for the analysis after a match. It never says how a fight went.
import type { Event } from '../rules/events.ts';
import type { Position } from '../rules/position.ts';
import type { LoggedEvent } from '../rules/state.ts';

const VERBS = { push: 'pushes', pull: 'pulls', lift: 'lifts' };

type Roll = Extract<LoggedEvent, { kind: 'turn' | 'fight' }>;

/** A log always holds the start of a turn. */
export const lastRollIn = (log: readonly LoggedEvent[]): Roll =>
  log.findLast((event): event is Roll => event.kind === 'turn' || event.kind === 'fight')!;

export const nameOfUnit = ({ units }: Position, unit: number): string => units[unit]!.type;

function deedsIn(events: readonly Event[], unit: number, position: Position): string[] {
  const own = events.filter((event) => ('unit' in event ? event.unit : 'attacker' in event && event.attacker) === unit);
  const shifts = own.flatMap((event) => (event.kind === 'block' ? [event.how] : []));
  const steps = own.filter(({ kind }) => kind === 'step').length - shifts.filter((how) => how !== 'lift').length;
  const fight = own.find((event) => event.kind === 'fight');
  const has = (kind: Event['kind']): boolean => own.some((event) => event.kind === kind);
  return [
    steps > 0 && `moves ${steps}`,
    ...[...new Set(shifts)].map((how) => `${VERBS[how]} a block`),
    has('torch') ? 'lights a torch' : has('flame') && 'takes a flame',
    fight && `attacks the ${nameOfUnit(position, fight.defender)}`,
    has('win') && 'wins',
  ].filter((deed) => typeof deed === 'string');
}

/** `events` follow from `position`. Those after the first roll among them are left out. */
export function describeMoves(events: readonly Event[], position: Position): string {
  const roll = events.findIndex(({ kind }) => kind === 'turn' || kind === 'fight');
  const told = roll < 0 ? events : events.slice(0, roll + 1);
  const actors = new Set(
    told.flatMap((event) => (event.kind === 'step' || event.kind === 'block' ? [event.unit] : [])),
  );
  const clauses = [...actors].map((unit) => {
    const deeds = deedsIn(told, unit, position);
    const listed = deeds.length > 1 ? `${deeds.slice(0, -1).join(', ')} and ${deeds.at(-1)}` : deeds[0];
    return `${nameOfUnit(position, unit)} ${listed}`;
  });
  const sentence = clauses.join('; ') || 'end the turn';
  return sentence[0]!.toUpperCase() + sentence.slice(1);
}
