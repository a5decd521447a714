// One match of a room: its table, and which member has which seat.
import type { Playable } from '../catalog/catalog.ts';
import type { MatchStatus, Plan, SeatStatus } from '../protocol/messages.ts';
import type { Seat } from '../sim/game.ts';
import { configure } from '../sim/settings.ts';
import { openTable } from '../table/kinds.ts';
import type { Table } from '../table/table.ts';
import type { Think } from '../table/turn-table.ts';
import { Gathering } from './gathering.ts';
import type { Member } from './roster.ts';

export class Sitting {
  readonly number: number;
  readonly plan: Plan;
  readonly table: Table;
  readonly gathering: Gathering;
  private readonly sitters: (Member | undefined)[];
  /** By seat: what to call it when it has no person of its own. */
  private readonly nameOf: (seat: Seat) => string;

  constructor(number: number, plan: Plan, playable: Playable, seed: number, services: { now(): number; think: Think }) {
    const { game } = playable;
    const config = configure(game, plan.choices);
    const sideName = (seat: Seat): string => game.sides(config).find(({ seats }) => seats.includes(seat))!.name;
    this.number = number;
    this.plan = plan;
    this.table = openTable(playable, { config, seed, levels: Array(config.players).fill(plan.level) }, services);
    this.gathering = new Gathering(this.table, services.now);
    this.sitters = Array(config.players).fill(undefined);
    this.nameOf = plan.sharesDevice ? sideName : game.botName;
  }

  seatsOf(member: Member): Seat[] {
    return this.sitters.flatMap((sitter, seat) => (sitter === member ? [seat] : []));
  }

  /** Gives the member a bot's seat, or on a shared device all of them, if there is one and the match is not over. */
  seat(member: Member): void {
    const { sitters, table } = this;
    const seat = sitters.indexOf(undefined);
    if (seat < 0 || sitters.includes(member) || table.phase === 'over') return;
    sitters.fill(member, seat, this.plan.sharesDevice ? undefined : seat + 1);
    member.lastMatch = this.number;
    for (const each of this.seatsOf(member)) table.reserve(each, true);
    if (member.link && table.isFollowing(member.link)) table.follow(member.link, this.seatsOf(member));
  }

  /** `members` are those who still belong to the room. The seats of any others go back to bots. */
  advance(members: readonly Member[]): void {
    const { table, sitters } = this;
    if (table.phase !== 'over') {
      for (const [seat, member] of sitters.entries()) {
        if (!member || members.includes(member)) continue;
        sitters[seat] = undefined;
        table.reserve(seat, false);
      }
    }
    if (table.phase === 'gathering' && this.gathering.review(members, sitters)) table.play();
    table.advance();
  }

  status(): MatchStatus {
    const { table } = this;
    const seats = this.sitters.map((member, seat): SeatStatus => {
      if (!member) return { name: this.nameOf(seat), kind: 'bot' };
      const isHere = member.link && (table.phase === 'gathering' || table.isDriving(member.link));
      return {
        name: this.plan.sharesDevice ? this.nameOf(seat) : member.name,
        kind: isHere ? 'person' : 'away',
        member: member.id,
      };
    });
    const status = { number: this.number, plan: this.plan, phase: table.phase, seats, outcome: table.match.outcome };
    if (table.phase !== 'gathering') return status;
    const { awaited, secondsLeft } = this.gathering;
    return { ...status, awaited: awaited.map((member) => this.sitters.indexOf(member)), secondsToStart: secondsLeft };
  }
}
