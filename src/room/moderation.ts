// The host's powers over people, whether they are in the room or have gone.
import { ChoiceError } from '../engine/choice-error.ts';
import type { HostRequest } from '../protocol/messages.ts';
import type { Party } from './party.ts';
import { canHost, type Member, type MemberRecord, REMOVED } from './roster.ts';

/** Ends a member's connection, and tells him why. */
export type Disconnect = (member: Member, reason: string) => void;

const GONE = 'That person has left the room.';

const memberOf = ({ roster }: Party, id: number): Member | undefined => roster.people.find((each) => each.id === id);

/** The roster forgets the earliest of very many leavers, and then only a row on the scoreboard is left of them. */
function personOf({ roster, scoreboard }: Party, id: number): MemberRecord | Pick<MemberRecord, 'id' | 'name'> {
  const row = scoreboard.rows.find(({ member }) => member === id);
  const person = roster.find(id) ?? (row && { id, name: row.name });
  if (!person) throw new ChoiceError(GONE);
  return person;
}

function rename(party: Party, id: number, typed: string): void {
  const { roster, scoreboard } = party;
  const name = roster.nameFor(typed, roster.find(id));
  scoreboard.update(Object.assign(personOf(party, id), { name, isRenamed: true }));
}

function remove(party: Party, id: number, disconnect: Disconnect): void {
  const { roster, scoreboard } = party;
  const member = memberOf(party, id);
  if (member && member === roster.host) throw new ChoiceError('The host cannot be removed. Leave the room instead.');
  const screen = member ? roster.atScreenOf(member) : [];
  for (const each of screen) disconnect(each, REMOVED);
  const ids = [...new Set([id, ...screen.map((other) => other.id)])];
  party.freezeHistoryOf(ids);
  for (const each of ids) {
    const person = roster.find(each);
    if (person) roster.remove(person);
    scoreboard.remove(each);
  }
}

/** The merged row takes the name of `into`. It keeps the id of the host, or else of one who is connected, or else of `into`. */
function merge(party: Party, id: number, into: number, disconnect: Disconnect): void {
  const { roster, round, scoreboard } = party;
  if (id === into) return;
  const [{ name }] = [personOf(party, into), personOf(party, id)];
  const members = [into, id].flatMap((each) => memberOf(party, each) ?? []);
  // During a match, one of them would be shown the other's secrets, or lose his place in its result.
  if (round.roomMatches.some((match) => !match.isCounted && (match.hasSeated(id) || match.hasSeated(into))))
    throw new ChoiceError('Merge two rows between matches.');
  if (members.some(({ beside }) => beside === id || beside === into))
    throw new ChoiceError('Those two share a screen. Remove one from it first.');
  const presence = (each: number): number => {
    const member = memberOf(party, each);
    return [roster.find(each), member, member?.connection, member && member === roster.host].filter(Boolean).length;
  };
  const [keptId, droppedId] = presence(id) > presence(into) ? [id, into] : [into, id];
  const [kept, dropped] = [roster.find(keptId), roster.find(droppedId)];
  const leaver = memberOf(party, droppedId);
  if (leaver) disconnect(leaver, `The host has merged your two rows. Go on as ${name}.`);
  if (kept && dropped) roster.merge(kept, dropped);
  party.mergeAttendees(keptId, droppedId);
  scoreboard.merge(Object.assign(personOf(party, keptId), { name, isRenamed: true }), droppedId);
}

export function moderate(
  party: Party,
  request: Extract<HostRequest, { member: number }>,
  disconnect: Disconnect,
): void {
  const { roster, scoreboard } = party;
  const member = memberOf(party, request.member);
  switch (request.type) {
    case 'rename':
      rename(party, request.member, request.name);
      break;
    case 'remove':
      remove(party, request.member, disconnect);
      break;
    case 'readmit': {
      roster.readmit(request.member);
      scoreboard.reinstate(request.member);
      const person = roster.find(request.member);
      if (person) scoreboard.update(person);
      break;
    }
    case 'merge':
      merge(party, request.member, request.into, disconnect);
      break;
    case 'team':
      if (!member) throw new ChoiceError(GONE);
      member.team = request.team;
      break;
    case 'hand-over':
      if (!member?.connection || !canHost(member))
        throw new ChoiceError('Only someone who is here on a device of their own can be host.');
      roster.host = member;
  }
}
