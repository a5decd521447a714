// The people at this screen, for as long as a page shows their room.
import { createContext } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { MatchStatus } from '../../protocol/status.ts';
import type { Session } from '../session.ts';
import { Couch } from './couch.ts';

export const CouchContext = createContext<Couch | undefined>(undefined);

export const isSeatedAt = ({ seats }: MatchStatus, { member }: Session): boolean =>
  seats.some((seat) => seat.member !== undefined && seat.member === member.value);

/** Undefined until the first player is in the room. */
export function useCouch(first: Session): Couch | undefined {
  const isIn = first.member.value !== undefined;
  const life = useMemo(() => new AbortController(), [first]);
  const couch = useMemo(() => (isIn ? new Couch(first, life.signal) : undefined), [life, isIn]);
  useLayoutEffect(() => () => life.abort(), [life]);
  useSeats(first, couch?.players.value.slice(1).map(({ session }) => session) ?? []);
  return couch;
}

/** Sees to it that the others can play the match that the first player's screen shows. */
function useSeats(first: Session, others: Session[]): void {
  const seen = useRef(new WeakSet<Session>());
  const status = first.status.value;
  const arrived = others.filter(({ member }) => status?.members.some(({ id }) => id === member.value));
  useEffect(() => {
    const match = status?.match;
    const newcomers = arrived.filter((session) => !seen.current.has(session));
    for (const session of newcomers) seen.current.add(session);
    if (!match || match.outcome) return;
    // A solo match that has no seat for a newcomer starts again, with more.
    const hasSeat = ({ member }: Session): boolean =>
      status.tables.some(({ members }) => members.includes(member.peek()!));
    if (!first.code && !newcomers.every(hasSeat)) first.client.ask({ type: 'start' });
    const theirs = status.tables.find(
      ({ phase, members }) => phase !== 'over' && arrived.some(({ member }) => members.includes(member.peek()!)),
    );
    if (theirs && theirs.number !== match.number && !first.isTelevision && !isSeatedAt(match, first))
      first.client.ask({ type: 'watch', match: theirs.number });
  }, [status, arrived.length]);
}
