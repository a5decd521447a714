// The rooms that this process runs. It opens and closes them, steps them from one timer, and passes on their writes.
import type { Logger } from 'pino';
import type { Room } from '../../room/room.ts';
import type { RoomServices } from '../../room/services.ts';
import type { Persist, StoredRoom } from '../../room/storage.ts';
import type { Outbox } from '../storage/outbox.ts';
import { HostedRoom } from './hosted-room.ts';
import type { RoomThreads } from './threads/pool.ts';
import type { Transport } from './transport.ts';

const TIMER_MILLISECONDS = 4;

/** How long a room stays open with no members, as between being made and its host joining. */
const EMPTY_SECONDS = 30;

/** Why a room stops running here, with its line in the log. */
const CLOSE_REASONS = {
  /** It is deleted. */
  forget: 'room closed',
  /** It is stored, for whichever process its people reach next. */
  release: 'room handed over',
  /** Another process owns it already. */
  lost: 'room taken over',
};

type CloseReason = keyof typeof CLOSE_REASONS;

interface OpenRoom {
  code: string;
  room: HostedRoom;
  /** When it last had a member. */
  occupiedAt: number;
  /** When it must next be advanced. */
  dueAt: number;
  closeSockets(): Promise<void>;
}

interface RoomHostOptions {
  services: RoomServices;
  threads: RoomThreads;
  transport: Transport;
  outbox: Outbox;
  log: Logger;
  /** While this is false, no room is advanced. */
  mayRun(): boolean;
}

export class RoomHost {
  private readonly rooms = new Map<string, OpenRoom>();
  private readonly closing = new Map<string, Promise<void>>();
  private readonly timer: NodeJS.Timeout;

  constructor(private readonly options: RoomHostOptions) {
    this.timer = setInterval(() => this.advance(), TIMER_MILLISECONDS);
  }

  get size(): number {
    return this.rooms.size;
  }

  get occupancy(): Room['occupancy'] {
    const total = { people: 0, tables: 0 };
    for (const { room } of this.rooms.values()) {
      total.people += room.summary.occupancy.people;
      total.tables += room.summary.occupancy.tables;
    }
    return total;
  }

  has(code: string): boolean {
    return this.rooms.has(code);
  }

  /** Resolves when a room that is closing has given the outbox its last write, and its sockets are closed. */
  async untilClosed(code: string): Promise<void> {
    await this.closing.get(code);
  }

  /** This process must own the code in storage. */
  async open(code: string, stored?: StoredRoom): Promise<void> {
    const { services, threads, transport, outbox, log } = this.options;
    await this.untilClosed(code);
    const persist: Persist = (entry, onStored) => {
      for (const { log: match } of entry.results) match.endedAt = Date.now();
      outbox.add({ ...entry, code }, onStored);
    };
    const reportFault: RoomServices['reportFault'] = (error, match) =>
      services.reportFault(error, { ...match, room: code });
    const onError = (error: unknown): void => this.fail(code, error);
    const room = new HostedRoom({ services: { ...services, reportFault }, threads, persist, onError }, stored);
    const closeSockets = await transport.addRoom({ code, handler: room, onError });
    this.rooms.set(code, { code, room, occupiedAt: services.now(), dueAt: 0, closeSockets });
    log.info({ room: code }, stored ? 'room restored' : 'room opened');
  }

  async close(code: string, reason: CloseReason): Promise<void> {
    const open = this.rooms.get(code);
    if (!open) return;
    this.rooms.delete(code);
    const closing = this.shutDown(open, reason).finally(() => this.closing.delete(code));
    this.closing.set(code, closing);
    await closing;
  }

  async closeAll(reason: CloseReason): Promise<void> {
    await Promise.all([...this.rooms.keys()].map((code) => this.close(code, reason)));
  }

  stop(): Promise<void> {
    clearInterval(this.timer);
    return this.options.threads.close();
  }

  private async shutDown({ code, room, closeSockets }: OpenRoom, reason: CloseReason): Promise<void> {
    const { outbox, log } = this.options;
    const socketsClosed = closeSockets();
    if (reason === 'release') await room.handOver();
    room.dispose();
    if (reason !== 'lost') outbox.add({ code, pages: [], results: [], end: reason });
    log.info({ room: code }, CLOSE_REASONS[reason]);
    await socketsClosed;
  }

  private advance(): void {
    const { services, mayRun } = this.options;
    if (!mayRun()) return;
    const now = services.now();
    const due: OpenRoom[] = [];
    for (const open of this.rooms.values()) if (open.dueAt <= now) due.push(open);
    // After a stall every room is due, and the most overdue goes first.
    for (const open of due.sort((a, b) => a.dueAt - b.dueAt)) {
      const { code, room } = open;
      try {
        open.dueAt = room.advance() + services.now();
      } catch (error) {
        this.fail(code, error);
      }
      if (!room.summary.isEmpty) open.occupiedAt = now;
      else if (now - open.occupiedAt > EMPTY_SECONDS * 1000)
        void this.close(code, room.summary.awaitsPlayers ? 'release' : 'forget');
    }
  }

  private fail(code: string, error: unknown): void {
    this.options.log.error({ err: error, room: code }, 'room failed');
    this.rooms.get(code)?.room.close('Sorry: something went wrong in this room, and it had to close.');
    void this.close(code, 'forget');
  }
}
