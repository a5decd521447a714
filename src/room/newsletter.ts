// Keeps every member's copy of the room's status fresh, at a bounded cost however fast things change.
import { type Link, textFrame } from '../protocol/frames.ts';
import { PULSE_SECONDS, type Report } from '../protocol/messages.ts';
import type { RoomStatus, StorageWarning } from '../protocol/status.ts';
import type { Evening } from './evening.ts';
import type { Sitting } from './sitting.ts';

/** After something has happened; for what changes only with time; and while that is only who has fallen silent. */
const ISSUES_PER_SECOND = { hurried: 20, idle: 4, steady: 1 };

const isSteady = ({ table, gathering }: Sitting): boolean => table.phase === 'playing' && !gathering && !table.awaited;

export const tell = (link: Link, report: Report): void => link.send(textFrame(report));

function statusOf(evening: Evening): RoomStatus {
  const { roster, programme, round, plan } = evening;
  return {
    host: roster.host?.id,
    isLocked: roster.isLocked,
    members: roster.status(),
    removed: roster.removed.map(({ id, name }) => ({ id, name })),
    evening: evening.status(),
    plan,
    teams: programme.teamsIn(plan.game),
    tables: round.sittings.map((sitting) => sitting.summary()),
    unfinished: round.unfinished,
  };
}

export class Newsletter {
  private readonly readers = new WeakMap<Link, { issue: string; toldAt: number }>();
  private issuedAt = Number.NEGATIVE_INFINITY;
  private pace: keyof typeof ISSUES_PER_SECOND = 'idle';

  hurry(): void {
    this.pace = 'hurried';
  }

  /** Sends each member the status with his own table's match, unless he has it. A slow reader skips to the newest. */
  publish(now: number, evening: Evening, storage?: StorageWarning): void {
    if (now - this.issuedAt < 1000 / ISSUES_PER_SECOND[this.pace]) return;
    const { sittings } = evening.round;
    this.pace = sittings.length && sittings.every(isSteady) ? 'steady' : 'idle';
    this.issuedAt = now;
    const status = { ...statusOf(evening), storage };
    const common = JSON.stringify(status);
    const editions = new Map<Sitting | undefined, string>();
    for (const member of evening.roster.connected) {
      const link = member.link!;
      const sitting = evening.round.shownTo(member);
      if (!editions.has(sitting)) editions.set(sitting, common + JSON.stringify(sitting?.status()));
      const issue = editions.get(sitting)!;
      const reader = this.readers.get(link);
      const isFresh = reader?.issue === issue;
      if (link.isBackedUp() || (isFresh && now - reader.toldAt < PULSE_SECONDS * 1000)) continue;
      tell(link, isFresh ? { type: 'pulse' } : { type: 'status', status: { ...status, match: sitting?.status() } });
      this.readers.set(link, { issue, toldAt: now });
    }
  }
}
