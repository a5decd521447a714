// Keeps every member's copy of the room's status fresh, at a bounded cost however fast things change.
import { type Connection, textFrame } from '../protocol/frames.ts';
import { PULSE_SECONDS, type Report } from '../protocol/messages.ts';
import type { RoomStatus, StorageWarning } from '../protocol/status.ts';
import type { Party } from './party.ts';
import type { RoomMatch } from './room-match.ts';

/** After something has happened; for what changes only with time; and while that is only who has fallen silent. */
const ISSUES_PER_SECOND = { hurried: 20, idle: 4, steady: 1 };

const isSteady = ({ table, readyCheck }: RoomMatch): boolean =>
  table.phase === 'playing' && !readyCheck && !table.awaited;

export const tell = (connection: Connection, report: Report): void => connection.send(textFrame(report));

function statusOf(party: Party): RoomStatus {
  const { roster, schedule, round, plan } = party;
  return {
    host: roster.host?.id,
    isLocked: roster.isLocked,
    members: roster.status(),
    removed: roster.removed.map(({ id, name }) => ({ id, name })),
    evening: party.status(),
    plan,
    teams: schedule.teamsIn(plan.game),
    tables: round.roomMatches.map((roomMatch) => roomMatch.summary()),
    unfinished: round.unfinished,
  };
}

export class StatusBroadcaster {
  private readonly readers = new WeakMap<Connection, { issue: string; toldAt: number }>();
  private issuedAt = Number.NEGATIVE_INFINITY;
  private pace: keyof typeof ISSUES_PER_SECOND = 'idle';

  hurry(): void {
    this.pace = 'hurried';
  }

  /** Sends each member the status with his own table's match, unless he has it. A slow reader skips to the newest. */
  publish(now: number, party: Party, storage?: StorageWarning): void {
    if (now - this.issuedAt < 1000 / ISSUES_PER_SECOND[this.pace]) return;
    const { roomMatches } = party.round;
    this.pace = roomMatches.length && roomMatches.every(isSteady) ? 'steady' : 'idle';
    this.issuedAt = now;
    const status = { ...statusOf(party), storage };
    const common = JSON.stringify(status);
    const editions = new Map<RoomMatch | undefined, string>();
    for (const member of party.roster.connected) {
      const connection = member.connection!;
      const roomMatch = party.round.shownTo(member);
      if (!editions.has(roomMatch)) editions.set(roomMatch, common + JSON.stringify(roomMatch?.status()));
      const issue = editions.get(roomMatch)!;
      const reader = this.readers.get(connection);
      const isFresh = reader?.issue === issue;
      if (connection.isBackedUp() || (isFresh && now - reader.toldAt < PULSE_SECONDS * 1000)) continue;
      tell(
        connection,
        isFresh ? { type: 'pulse' } : { type: 'status', status: { ...status, match: roomMatch?.status() } },
      );
      this.readers.set(connection, { issue, toldAt: now });
    }
  }
}
