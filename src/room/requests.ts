// What each request does. The room has already checked that its sender may make it.
import { ChoiceError } from '../engine/choice-error.ts';
import type { GuestRequest, HostRequest } from '../protocol/messages.ts';
import { type Disconnect, moderate } from './moderation.ts';
import type { Party } from './party.ts';
import { canHost, type Member } from './roster.ts';

export function handleGuestRequest(party: Party, member: Member, request: GuestRequest, disconnect: Disconnect): void {
  const { roster, round, schedule } = party;
  const shown = round.shownTo(member);
  switch (request.type) {
    case 'follow':
      member.isAway = false;
      if (shown?.number === request.match) shown.follow(member, request.isInPrelude === true);
      break;
    case 'follow-seat':
      member.isAway = false;
      if (shown?.number === request.match) shown.followSeat(member, request.seat);
      break;
    case 'screen':
      if (request.television !== undefined && !roster.televisions.some(({ id }) => id === request.television))
        throw new ChoiceError('That TV has left the room.');
      if (canHost(member) && roster.atScreenOf(member).length === 1) member.television = request.television;
      break;
    case 'ready':
      if (shown?.number === request.match) shown.readyCheck?.setReady(member);
      break;
    case 'away':
      member.isAway = true;
      shown?.unfollow(member);
      break;
    case 'watch': {
      const roomMatch = round.roomMatches.find(({ number }) => number === request.match);
      if (roomMatch) round.watch(member, roomMatch);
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
      member.vote = schedule.gameOf(request.game).id;
      break;
    case 'leave':
      for (const each of roster.atScreenOf(member)) {
        disconnect(each, 'You have left the room.');
        roster.markAbsent(each, true);
      }
  }
}

export function handleHostRequest(party: Party, request: HostRequest, disconnect: Disconnect): void {
  const { roster, round, schedule } = party;
  switch (request.type) {
    case 'plan':
      schedule.choose(request.plan, roster.players);
      break;
    case 'pick':
      schedule.pick(request.game);
      break;
    case 'options':
      schedule.change(request.changes);
      break;
    case 'playlist':
      schedule.editPlaylist(request);
      break;
    case 'evening':
      schedule.arrange(request);
      break;
    case 'lock':
      roster.isLocked = request.isLocked;
      break;
    case 'start':
      party.start();
      break;
    case 'begin':
      for (const warmUp of round.roomMatches.filter(({ spec }) => spec.isWarmUp)) round.begin(warmUp);
      break;
    case 'pause':
    case 'resume':
      for (const roomMatch of round.roomMatches) roomMatch.setPaused(request.type === 'pause');
      break;
    case 'end':
      // A second click must not pass over the podium that the first one led to.
      if (round.roomMatches.length) party.endRound();
      break;
    case 'finish':
      party.finish();
      break;
    case 'play-on':
      if (party.isFinished) party.endRound();
      break;
    case 'new-evening':
      party.startAfresh();
      break;
    default:
      moderate(party, request, disconnect);
  }
}
