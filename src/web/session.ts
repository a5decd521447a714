// This page's stay in one room, online or solo, as signals for the pages to show.
import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Dial, Refusal } from '../client/line.ts';
import { RoomClient } from '../client/room-client.ts';
import type { Hello, RoomStatus } from '../protocol/messages.ts';

const WATCH_SECONDS = 0.1;

export class Session {
  /** Absent in solo play. */
  readonly code: string | undefined;
  readonly status = signal<RoomStatus>();
  /** A new value each time that the room lets this page in, and undefined while the line is down. */
  readonly welcome = signal<{ member: number; token: string }>();
  readonly member = signal<number>();
  readonly isHost: ReadonlySignal<boolean> = computed(() => this.status.value?.host === this.member.value);
  readonly notice = signal<{ text: string }>();
  readonly ending = signal<Refusal>();
  readonly client: RoomClient;
  /** The games whose prelude this page has shown. */
  readonly preludesShown = new Set<string>();
  /** The match that was on when this page came into a room, as a latecomer or by a reload. */
  joinedDuring: number | undefined;
  onSnapshot: ((frame: Uint8Array) => void) | undefined;
  private readonly watch: number | undefined;

  constructor(dial: Dial, hello: Hello, code?: string) {
    this.code = code;
    this.client = new RoomClient(dial, hello, {
      onReport: (report) =>
        batch(() => {
          if (report.type === 'status' && code && !this.status.peek()) this.joinedDuring = report.status.match?.number;
          if (report.type === 'status') this.status.value = report.status;
          else if (report.type === 'notice') this.notice.value = report;
          else {
            this.member.value = report.member;
            this.welcome.value = report;
          }
        }),
      onSnapshot: (frame) => this.onSnapshot?.(frame),
      onDrop: () => {
        this.welcome.value = undefined;
      },
      onEnd: (reason) => {
        this.ending.value = reason;
      },
    });
    // Counting calls, and not the clock, leaves out the time for which the page was frozen.
    if (code) this.watch = setInterval(() => this.client.pass(WATCH_SECONDS), WATCH_SECONDS * 1000);
  }

  close(): void {
    clearInterval(this.watch);
    this.client.close();
  }
}
