// Whose seats this page shows in a match, and how it divides the window among them.
import { useContext, useLayoutEffect, useMemo } from 'preact/hooks';
import type { Game } from '../../engine/game.ts';
import type { MatchStatus, MemberStatus } from '../../protocol/status.ts';
import { type Passing, usePassAndPlay } from '../couch/pass-and-play.tsx';
import { CouchContext, isSeatedAt } from '../couch/use-couch.ts';
import type { Session } from '../session.ts';
import type { Relay, RemoteSeat } from '../television/relay.ts';

export interface PaneOwner {
  session: Session;
  /** On a television, for a player whose phone is his controller. `session` is then the television's. */
  remote?: RemoteSeat;
}

export function playerOf({ session, remote }: PaneOwner, { seats }: MatchStatus): MemberStatus | undefined {
  const member = remote ? seats[remote.seat]!.member : session.member.value;
  return session.status.value?.members.find(({ id }) => id === member);
}

export interface Panes {
  /** Each has a part of the window. */
  shown: PaneOwner[];
  /** With a shared camera: those who play in the one picture. Their panes lie over it, and draw nothing. */
  steering: PaneOwner[];
  /** Those with a seat who hold a device of this computer. */
  sitters: Session[];
  passing: Passing;
}

/** A television brings the `relay`, so that no other page downloads it. */
export function usePanes(
  session: Session,
  match: MatchStatus,
  game: Game | undefined,
  createRelay?: () => Relay,
): Panes {
  const couch = useContext(CouchContext);
  const relay = useMemo(() => createRelay?.(), [session]);
  useLayoutEffect(() => relay?.start(), [relay]);
  const sitters = (couch?.sessions ?? []).filter((each) => isSeatedAt(match, each));
  const isByTurns = game?.clock === 'turns';
  const passing = usePassAndPlay(isByTurns ? sitters : [], match);
  const panes = (shown: PaneOwner[], steering: PaneOwner[] = []): Panes => ({ shown, steering, sitters, passing });
  if (!game) return panes([{ session }]);
  if (isByTurns) return panes(passing.isCovered ? [] : [{ session: passing.holder ?? session }]);

  const others = sitters.filter((each) => each !== session).map((each) => ({ session: each }));
  const remotes = match.seats.flatMap(({ television }, seat) =>
    relay && television === session.member.value ? [{ session, remote: relay.seatAt(seat) }] : [],
  );
  const players = [...others, ...remotes];
  if (relay && game.hasSharedCamera) return panes([{ session }], players);
  const all = relay && players.length ? players : [{ session }, ...others];
  // The ceremony is the same for everyone, so it gets the whole window.
  return panes(match.outcome ? all.slice(0, 1) : all);
}
