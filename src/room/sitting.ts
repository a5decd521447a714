// One match of a room: its table, and which member has which seat.
import type { Playable } from '../catalog/catalog.ts';
import type { MatchStatus, Plan, SeatStatus } from '../protocol/messages.ts';
import type { Seat } from '../sim/game.ts';
import { configure } from '../sim/settings.ts';
import { Table } from '../table/table.ts';
import type { Member } from './roster.ts';

/** A match waits this long for everyone's page to load it, then starts with bots minding the rest. */
const GATHERING_SECONDS = 20;

export class Sitting {
  readonly number: number;
  readonly plan: Plan;
  readonly table: Table;
  private readonly now: () => number;
  private readonly calledAt: number;
  private readonly sitters: (Member | undefined)[];

  constructor(number: number, plan: Plan, playable: Playable, seed: number, now: () => number) {
    const config = configure(playable.game, plan.choices);
    this.number = number;
    this.plan = plan;
    this.table = new Table({ ...playable, config, seed, levels: Array(config.players).fill(plan.level) }, now);
    this.now = now;
    this.calledAt = now();
    this.sitters = Array(config.players).fill(undefined);
  }

  seatOf(member: Member): Seat | undefined {
    const seat = this.sitters.indexOf(member);
    return seat < 0 ? undefined : seat;
  }

  /** Gives the member a bot's seat, if there is one and the match is not over. */
  seat(member: Member): void {
    const seat = this.sitters.indexOf(undefined);
    if (seat < 0 || this.sitters.includes(member) || this.table.phase === 'over') return;
    this.sitters[seat] = member;
    member.lastMatch = this.number;
    if (member.link && this.table.isFollowing(member.link)) this.table.follow(member.link, seat);
  }

  /** `members` are those who still belong to the room. The seats of any others go back to bots. */
  advance(members: readonly Member[]): void {
    const { table, sitters } = this;
    if (table.phase !== 'over') {
      for (const [seat, member] of sitters.entries())
        if (member && !members.includes(member)) sitters[seat] = undefined;
    }
    if (table.phase === 'gathering' && this.isGathered(members)) table.play();
    table.advance();
  }

  status(): MatchStatus {
    const { table } = this;
    const seats = this.sitters.map((member, seat): SeatStatus => {
      if (!member) return { name: table.match.plan.game.botName(seat), kind: 'bot' };
      const isHere = member.link && (table.phase === 'gathering' || table.isDriving(member.link));
      return { name: member.name, kind: isHere ? 'person' : 'away', member: member.id };
    });
    return { number: this.number, plan: this.plan, phase: table.phase, seats, outcome: table.match.outcome };
  }

  private isGathered(members: readonly Member[]): boolean {
    const isReady = ({ link }: Member): boolean => link !== undefined && this.table.isFollowing(link);
    if (this.now() - this.calledAt > GATHERING_SECONDS * 1000) return members.some(isReady);
    const expected = members.filter((member) => member.link && !member.isAway && this.sitters.includes(member));
    return expected.length > 0 && expected.every(isReady);
  }
}
