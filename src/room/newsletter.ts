// Keeps every member's copy of the room's status fresh, at a bounded cost however fast things change.
import { type Link, textFrame } from '../protocol/frames.ts';
import { PULSE_SECONDS, type Report, type RoomStatus } from '../protocol/messages.ts';

const ISSUES_PER_SECOND = 20;

export const tell = (link: Link, report: Report): void => link.send(textFrame(report));

export class Newsletter {
  private readonly readers = new WeakMap<Link, { issue: string; toldAt: number }>();
  private issuedAt = Number.NEGATIVE_INFINITY;

  /** Sends the status to each link that does not have it yet. A slow reader skips to the newest. */
  publish(now: number, links: readonly Link[], status: () => RoomStatus): void {
    if (now - this.issuedAt < 1000 / ISSUES_PER_SECOND) return;
    this.issuedAt = now;
    const report: Report = { type: 'status', status: status() };
    const issue = JSON.stringify(report);
    for (const link of links) {
      const reader = this.readers.get(link);
      const isFresh = reader?.issue === issue;
      if (link.isBackedUp() || (isFresh && now - reader.toldAt < PULSE_SECONDS * 1000)) continue;
      tell(link, isFresh ? { type: 'pulse' } : report);
      this.readers.set(link, { issue, toldAt: now });
    }
  }
}
