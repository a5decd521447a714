// What each request does. Whether its sender may make it has been settled before.
import type { GuestRequest, HostRequest } from '../protocol/messages.ts';
import type { Evening } from './evening.ts';
import { type Disconnect, moderate } from './moderation.ts';
import type { Member } from './roster.ts';

export function grantToGuest(evening: Evening, member: Member, request: GuestRequest, disconnect: Disconnect): void {
  const { roster, round, programme } = evening;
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
      for (const each of roster.atScreenOf(member)) {
        disconnect(each, 'You have left the room.');
        roster.markAbsent(each);
      }
  }
}

export function grantToHost(evening: Evening, request: HostRequest, disconnect: Disconnect): void {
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
      moderate(evening, request, disconnect);
  }
}
