// Passes a reaction on to those who may see it. Nothing is stored.
import { textFrame } from '../protocol/frames.ts';
import type { Report } from '../protocol/messages.ts';
import { isPing, REACTION_RATE_LIMIT, type Reaction } from '../protocol/reactions.ts';
import { TokenBucket } from '../protocol/token-bucket.ts';
import type { Party } from './party.ts';
import type { Member } from './roster.ts';

/** For a whole room, so that a crowd's cost does not grow with its square. Pings are not counted. */
const ROOM_RATE_LIMIT = { perSecond: 5, burst: 20 };

/** A ping reaches the sender's team, and the televisions that they play on. */
function audienceOf({ roster, round }: Party, sender: Member, reaction: Reaction): Member[] {
  const shown = round.shownTo(sender);
  if (!isPing(reaction)) return roster.connected.filter((member) => round.shownTo(member) === shown);
  const team = shown?.teamOf(sender) ?? [];
  const screens = team.map((member) => shown!.televisions.get(member)?.id ?? member.beside);
  return roster.connected.filter(
    (member) => team.includes(member) || (member.isTelevision && screens.includes(member.id)),
  );
}

export class Reactions {
  private readonly memberLimits = new WeakMap<Member, TokenBucket>();
  private readonly roomLimit = new TokenBucket(ROOM_RATE_LIMIT.perSecond, ROOM_RATE_LIMIT.burst);

  constructor(private readonly party: Party) {}

  send(sender: Member, reaction: Reaction, now: number): void {
    const { perSecond, burst } = REACTION_RATE_LIMIT;
    if (!this.memberLimits.has(sender)) this.memberLimits.set(sender, new TokenBucket(perSecond, burst));
    if (sender.isTelevision || !this.memberLimits.get(sender)!.take(now)) return;
    if (!isPing(reaction) && !this.roomLimit.take(now)) return;
    const frame = textFrame({ type: 'reaction', member: sender.id, reaction } satisfies Report);
    for (const { connection } of audienceOf(this.party, sender, reaction))
      if (!connection!.isBackedUp()) connection!.send(frame);
  }
}
