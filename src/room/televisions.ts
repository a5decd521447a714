// Who plays on which television in the current round. One television shows one table.
import type { RoomMatch } from './room-match.ts';
import type { Member, Roster } from './roster.ts';
import type { Round } from './round.ts';

/** Those at a table who have a pad at this television, or have chosen to play on it. */
const playersAt = ({ people, spec }: RoomMatch, { id }: Member): Member[] =>
  spec.plan.sharesDevice ? [] : people.filter(({ beside, television }) => (beside ?? television) === id);

/** The table that it has players at already, or else the one where most people want it. */
function tableFor(television: Member, { roomMatches }: Round): RoomMatch | undefined {
  const wanted = roomMatches.filter((roomMatch) => playersAt(roomMatch, television).length);
  const hasPads = (roomMatch: RoomMatch): boolean => roomMatch.people.some(({ beside }) => beside === television.id);
  return (
    wanted.find(({ televisions }) => [...televisions.values()].includes(television)) ??
    wanted.find(hasPads) ??
    wanted.sort((a, b) => playersAt(b, television).length - playersAt(a, television).length)[0]
  );
}

/** Call after any change to the people or the tables. Whoever finds no room on his television plays on his phone. */
export function assignTelevisions(round: Round, roster: Roster): void {
  const assigned = new Map<Member, Member>();
  for (const television of roster.televisions) {
    const roomMatch = tableFor(television, round);
    if (!roomMatch) continue;
    // Pads have no other screen, and those who are on it already stay there.
    const rank = (member: Member): number =>
      member.beside !== undefined ? 0 : roomMatch.televisions.get(member) === television ? 1 : 2;
    const players = playersAt(roomMatch, television).sort((a, b) => rank(a) - rank(b));
    for (const player of players.slice(0, roomMatch.televisionSeats))
      if (player.beside === undefined) assigned.set(player, television);
    if (roomMatch.table.phase !== 'over') round.watch(television, roomMatch);
  }
  for (const roomMatch of round.roomMatches)
    for (const member of roomMatch.people) roomMatch.setTelevision(member, assigned.get(member));
}
