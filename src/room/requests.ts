// What each request does. Whether its sender may make it has been settled before.
import type { GuestRequest, HostRequest } from '../protocol/messages.ts';
import { ChoiceError } from '../sim/settings.ts';
import type { Evening } from './evening.ts';
import { canHost, type Member } from './roster.ts';

/** Puts a member out of the room, and tells him why. */
type Expel = (member: Member, reason: string) => void;

export function grantToGuest(evening: Evening, member: Member, request: GuestRequest, expel: Expel): void {
  const { round, programme } = evening;
  const shown = round.shownTo(member);
  switch (request.type) {
    case 'follow':
      member.isAway = false;
      if (shown?.number === request.match) shown.follow(member, request.isInPrelude === true);
      break;
    case 'ready':
      if (shown?.number === request.match) shown.gathering?.setReady(member);
      break;
    case 'away':
      member.isAway = true;
      shown?.table.unfollow(member.link!);
      break;
    case 'watch': {
      const sitting = round.sittings.find(({ number }) => number === request.match);
      if (sitting) round.watch(member, sitting);
      break;
    }
    case 'sit':
      if (member.isTelevision) break;
      member.isResting = false;
      round.seat(member, shown);
      break;
    case 'rest':
      member.isResting = request.isResting;
      break;
    case 'vote':
      member.vote = programme.gameOf(request.game).id;
      break;
    case 'leave':
      expel(member, 'You have left the room.');
  }
}

type Power = Extract<HostRequest, { member: number }>;

/** Someone who has gone may still have his name on the scoreboard. */
function manageLeaver({ roster, scoreboard }: Evening, request: Power): void {
  const { member: id } = request;
  if (request.type === 'remove') {
    roster.absentees = roster.absentees.filter((each) => each.id !== id);
    scoreboard.strike(id);
  } else if (request.type === 'rename' && scoreboard.pointsOf(id)) {
    const absentee = roster.absentees.find((each) => each.id === id);
    const name = roster.nameFor(request.name, absentee);
    if (absentee) absentee.name = name;
    scoreboard.rename(id, name);
  } else throw new ChoiceError('That person has left the room.');
}

function manage(evening: Evening, request: Power, expel: Expel): void {
  const { roster, scoreboard } = evening;
  const member = roster.people.find(({ id }) => id === request.member);
  if (!member) manageLeaver(evening, request);
  else if (request.type === 'team') member.team = request.team;
  else if (request.type === 'rename') {
    member.name = roster.nameFor(request.name, member);
    scoreboard.rename(member.id, member.name);
  } else if (request.type === 'remove') {
    if (member === roster.host) throw new ChoiceError('The host cannot be removed. Leave the room instead.');
    for (const { id } of roster.atScreenOf(member)) scoreboard.strike(id);
    expel(member, 'The host has removed you from the room.');
  } else if (member.link && canHost(member)) roster.host = member;
  else throw new ChoiceError('Only someone who is here on a device of their own can be host.');
}

export function grantToHost(evening: Evening, request: HostRequest, expel: Expel): void {
  const { roster, round, programme } = evening;
  switch (request.type) {
    case 'plan':
      programme.choose(request.plan, roster.players);
      break;
    case 'pick':
      programme.pick(request.game);
      break;
    case 'options':
      programme.change(request.changes);
      break;
    case 'playlist':
      programme.editPlaylist(request);
      break;
    case 'evening':
      programme.arrange(request);
      break;
    case 'lock':
      roster.isLocked = request.isLocked;
      break;
    case 'start':
      evening.start();
      break;
    case 'begin':
      for (const warmUp of round.sittings.filter(({ terms }) => terms.isWarmUp)) round.begin(warmUp);
      break;
    case 'pause':
    case 'resume':
      for (const sitting of round.sittings) sitting.setPaused(request.type === 'pause');
      break;
    case 'end':
      // A second click must not pass over the podium that the first one led to.
      if (round.sittings.length) evening.endRound();
      break;
    case 'finish':
      evening.finish();
      break;
    case 'play-on':
      if (evening.isFinished) evening.endRound();
      break;
    case 'new-evening':
      evening.startAfresh();
      break;
    default:
      manage(evening, request, expel);
  }
}
