// What a room has told one member so far.
import { parseTextFrame, SNAPSHOT_FRAME, TEXT_FRAME } from '../../src/protocol/frames.ts';

export class Inbox {
  reports = [];
  snapshots = [];
  relayed = [];

  take(frame) {
    if (frame[0] === SNAPSHOT_FRAME) this.snapshots.push(frame.slice());
    else if (frame[0] === TEXT_FRAME) this.reports.push(parseTextFrame(frame));
    else this.relayed.push(frame.slice());
  }

  last(type) {
    return this.reports.findLast((report) => report.type === type);
  }

  get status() {
    return this.last('status')?.status;
  }

  get id() {
    return this.last('welcome')?.member;
  }

  get token() {
    return this.last('welcome')?.token;
  }
}
