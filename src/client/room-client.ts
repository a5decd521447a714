// A member's client for a room. After a drop it reconnects, and its token gets the same place back.
import { PULSE_SECONDS, parseTextFrame, SNAPSHOT_FRAME, TEXT_FRAME, textFrame } from '../protocol/frames.ts';
import type { Hello, Report, Request } from '../protocol/messages.ts';
import { type ClientConnection, type Connect, Refusal } from './connection.ts';

/** The waits before each new try. The last repeats. */
const RETRY_SECONDS = [0.2, 0.5, 1, 2];

/** A socket can take minutes to notice a dead network. Three missed heartbeats tell sooner. */
const SILENCE_SECONDS = PULSE_SECONDS * 3;

/** A try that has had no answer for this long is given up. */
const CONNECTING_SECONDS = 12;

export interface RoomEvents {
  onReport(report: Exclude<Report, { type: 'goodbye' | 'pulse' }>): void;
  onSnapshot(frame: Uint8Array): void;
  /** A frame between a controller and its television. */
  onRelayed?(frame: Uint8Array): void;
  /** The connection dropped, and is being opened again. A welcome follows when it is back. */
  onDrop(): void;
  onEnd(reason: Refusal): void;
}

export class RoomClient {
  private connection: ClientConnection | undefined;
  /** Counts the tries, so that whatever an abandoned one does later is ignored. */
  private attempt = 0;
  private failures = 0;
  private state: 'waiting' | 'connecting' | 'open' | 'ended' = 'waiting';
  private secondsLeft = 0;

  constructor(
    private readonly connect: Connect,
    private hello: Hello,
    private readonly events: RoomEvents,
  ) {
    void this.open();
  }

  /** Call this a few times a second, with the time since. Time for which the page was frozen is best left out. */
  pass(seconds: number): void {
    this.secondsLeft -= seconds;
    if (this.secondsLeft > 0 || this.state === 'ended') return;
    if (this.state === 'waiting') void this.open();
    else this.retry();
  }

  /** While the connection is down nothing is sent, and nothing is queued for later. */
  send(frame: Uint8Array): void {
    this.connection?.send(frame);
  }

  ask(request: Request): void {
    this.send(textFrame(request));
  }

  close(): void {
    this.disconnect();
    this.state = 'ended';
  }

  private async open(): Promise<void> {
    const attempt = this.attempt;
    const isCurrent = (): boolean => attempt === this.attempt;
    const early: Uint8Array[] = [];
    this.state = 'connecting';
    this.secondsLeft = CONNECTING_SECONDS;
    try {
      const connection = await this.connect(this.hello, {
        onFrame: (frame) => isCurrent() && (this.connection ? this.receive(frame) : early.push(frame)),
        onClose: () => isCurrent() && this.retry(),
      });
      if (!isCurrent()) return connection.close();
      this.connection = connection;
      this.state = 'open';
    } catch (error) {
      if (!isCurrent()) return;
      return error instanceof Refusal ? this.end(error) : this.retry();
    }
    for (const frame of early) this.receive(frame);
  }

  private receive(frame: Uint8Array): void {
    this.secondsLeft = SILENCE_SECONDS;
    if (frame[0] === SNAPSHOT_FRAME) this.events.onSnapshot(frame);
    else if (frame[0] === TEXT_FRAME) this.receiveReport(parseTextFrame(frame) as Report);
    else this.events.onRelayed?.(frame);
  }

  private receiveReport(report: Report): void {
    if (report.type === 'welcome') {
      this.hello = { ...this.hello, token: report.token };
      this.failures = 0;
    }
    if (report.type === 'goodbye') this.end(new Refusal(report.text));
    else if (report.type !== 'pulse') this.events.onReport(report);
  }

  private disconnect(): void {
    this.attempt++;
    this.connection?.close();
    this.connection = undefined;
  }

  private retry(): void {
    this.disconnect();
    this.state = 'waiting';
    this.secondsLeft = RETRY_SECONDS[Math.min(this.failures++, RETRY_SECONDS.length - 1)]!;
    this.events.onDrop();
  }

  private end(reason: Refusal): void {
    this.close();
    this.events.onEnd(reason);
  }
}
