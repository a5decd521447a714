// Creates a room, and finds one wherever it is: here, at another process, or in storage with nobody running it.
import type { Logger } from 'pino';
import { drawCode } from '../../protocol/codes.ts';
import type { Hello } from '../../protocol/messages.ts';
import type { Failover } from '../cluster/failover.ts';
import type { Health } from '../health.ts';
import { HttpError, RetryableError } from '../http/errors.ts';
import type { Outbox } from '../storage/outbox.ts';
import type { Storage } from '../storage/storage.ts';
import type { RoomHost } from './room-host.ts';
import type { Transport } from './transport.ts';

interface RoomLocatorOptions {
  roomHost: RoomHost;
  transport: Transport;
  storage: Storage;
  outbox: Outbox;
  failover: Failover;
  health: Health;
  log: Logger;
  isCluster: boolean;
  /** Whether a process with this many rooms may have no more. */
  isFull(rooms: number): boolean;
  maxRoomsPerNetwork: number;
  /** From 0 up to 1, for codes. */
  random(): number;
}

const FULL = 'This arcade is full just now. Try again in a while.';
const ROOM_IS_MOVING = 'The room is on its way back. One moment.';

export class RoomLocator {
  /** The process is stopping, and takes no more rooms. */
  isClosing = false;
  /** Rooms that are being opened here, by code. */
  private readonly opening = new Map<string, Promise<unknown>>();

  constructor(private readonly options: RoomLocatorOptions) {}

  /** Resolves to the new room's code, and adds it to `own`: the rooms that the same network has opened. */
  async create(own: Set<string>): Promise<string> {
    const { roomHost, isFull, isCluster, maxRoomsPerNetwork, random } = this.options;
    // In a cluster, another try may reach another process.
    if (this.isClosing || isFull(roomHost.size + this.opening.size))
      throw isCluster ? new RetryableError(503, FULL) : new HttpError(503, FULL);
    for (const code of own) if (!roomHost.has(code) && !this.opening.has(code)) own.delete(code);
    if (own.size >= maxRoomsPerNetwork)
      throw new HttpError(429, 'This network has too many rooms open. Leave one first.');
    for (;;) {
      const code = drawCode(random);
      if (roomHost.has(code) || this.opening.has(code)) continue;
      own.add(code);
      const isOpen = await this.track(
        code,
        async () => (await this.claim(code)) && roomHost.open(code).then(() => true),
      );
      if (isOpen) return code;
    }
  }

  /** Resolves to a seat reservation, or to undefined if there is no such room. */
  async reserve(code: string, hello: Hello): Promise<object | undefined> {
    const { transport, failover } = this.options;
    if (!failover.hasLease) throw new RetryableError(503, ROOM_IS_MOVING);
    try {
      const listed = this.options.roomHost.has(code) ? undefined : await transport.listedAt(code);
      // A listing can be out of date, and then the database decides.
      const reservation =
        listed && failover.find(listed) && (await transport.reserve(code, listed, hello).catch(() => undefined));
      if (reservation) return reservation;
      const owner = await this.find(code);
      if (owner === undefined) return undefined;
      await failover.discover(owner);
      return await transport.reserve(code, owner, hello);
    } catch {
      throw new RetryableError(503, ROOM_IS_MOVING);
    }
  }

  /** Whether there is such a room. While storage is down the answer is yes, and a join will find out. */
  async has(code: string): Promise<boolean> {
    const { roomHost, storage, health } = this.options;
    if (roomHost.has(code) || this.opening.has(code) || health.faults.has('database')) return true;
    return storage.query('ownerOf', code).then(Boolean, () => true);
  }

  /** Resolves to whether the code was free. A standalone server goes on without storage, but a cluster cannot. */
  private async claim(code: string): Promise<boolean> {
    const { storage, transport, health, isCluster } = this.options;
    try {
      if (health.faults.has('database')) throw new Error('Storage is down.');
      return await storage.query('claim', code, transport.id);
    } catch {
      if (!isCluster) return true;
      throw new HttpError(503, 'This arcade cannot open new rooms just now. Try again in a while.');
    }
  }

  /** The id of the process that runs the room. This one adopts a room that has no owner. Rejects if it is not known yet. */
  private async find(code: string): Promise<string | undefined> {
    const { roomHost, transport, storage, isCluster } = this.options;
    await this.opening.get(code);
    if (roomHost.has(code)) return transport.id;
    const row = await storage.query('ownerOf', code);
    if (!row) return undefined;
    if (row.owner !== null && row.owner !== transport.id) {
      if (isCluster && !this.options.health.faults.has('redis')) return row.owner;
      throw new Error('Its owner cannot be asked.');
    }
    await (this.opening.get(code) ?? (roomHost.has(code) || this.track(code, () => this.adopt(code))));
    if (!roomHost.has(code)) throw new Error('Another process was quicker.');
    return transport.id;
  }

  private async adopt(code: string): Promise<void> {
    const { roomHost, transport, storage, outbox, log } = this.options;
    // This process's last writes of the room must be stored before it is read back.
    await roomHost.untilClosed(code);
    await outbox.settled();
    if (this.isClosing || outbox.isFaulty) return;
    const room = await storage.query('adopt', code, transport.id);
    if (!room) return;
    try {
      await roomHost.open(code, room.stored);
    } catch (error) {
      log.error({ err: error, room: code }, 'room could not be restored');
      await roomHost.open(code);
    }
  }

  private track<Result>(code: string, open: () => Promise<Result>): Promise<Result> {
    const opened = open().finally(() => this.opening.delete(code));
    this.opening.set(code, opened);
    return opened;
  }
}
