// Makes a room, and finds one wherever it is: here, at another process, or in storage with nobody running it.
import type { Logger } from 'pino';
import { drawCode } from '../protocol/codes.ts';
import type { Hello } from '../protocol/messages.ts';
import type { Health } from './health.ts';
import { Busy, HttpError } from './http.ts';
import type { Lodge } from './lodge.ts';
import type { Peers } from './peers.ts';
import type { Carriage } from './rooms.ts';
import type { Outbox } from './storage/outbox.ts';
import type { Storage } from './storage/storage.ts';

interface Setting {
  lodge: Lodge;
  carriage: Carriage;
  storage: Storage;
  outbox: Outbox;
  peers: Peers;
  health: Health;
  log: Logger;
  isCluster: boolean;
  isFull(): boolean;
  /** For one address. */
  maxRoomsEach: number;
  /** From 0 up to 1, for codes. */
  random(): number;
}

const FULL = 'This arcade is full just now. Try again in a while.';
const MOVING = 'The room is on its way back. One moment.';

export class Reception {
  /** The process is stopping, and takes no more rooms. */
  isClosing = false;
  private readonly setting: Setting;
  /** Rooms that are being opened here, by code. */
  private readonly arriving = new Map<string, Promise<unknown>>();

  constructor(setting: Setting) {
    this.setting = setting;
  }

  /** Resolves to the new room's code, and adds it to `own`: the rooms that the same caller has opened. */
  async create(own: Set<string>): Promise<string> {
    const { lodge, isFull, isCluster, maxRoomsEach, random } = this.setting;
    // In a cluster, another try may reach another process.
    if (this.isClosing || isFull()) throw isCluster ? new Busy(FULL) : new HttpError(503, FULL);
    for (const code of own) if (!lodge.has(code) && !this.arriving.has(code)) own.delete(code);
    if (own.size >= maxRoomsEach) throw new HttpError(429, 'This network has too many rooms open. Leave one first.');
    for (;;) {
      const code = drawCode(random);
      if (lodge.has(code) || this.arriving.has(code)) continue;
      own.add(code);
      const isOpen = await this.arrive(code, async () => (await this.claim(code)) && lodge.open(code).then(() => true));
      if (isOpen) return code;
    }
  }

  /** What a client needs to open its socket, or undefined if there is no such room. */
  async reserve(code: string, hello: Hello): Promise<object | undefined> {
    const { carriage, peers } = this.setting;
    if (!peers.isSure) throw new Busy(MOVING);
    try {
      const listed = this.setting.lodge.has(code) ? undefined : await carriage.listedAt(code);
      // A listing can be out of date, and then storage has the last word.
      const place =
        listed && peers.find(listed) && (await carriage.reserve(code, listed, hello).catch(() => undefined));
      if (place) return place;
      const owner = await this.find(code);
      if (owner === undefined) return undefined;
      await peers.meet(owner);
      return await carriage.reserve(code, owner, hello);
    } catch {
      throw new Busy(MOVING);
    }
  }

  /** Whether there is such a room. While storage is away it may be in there, and joining will tell. */
  async has(code: string): Promise<boolean> {
    const { lodge, storage, health } = this.setting;
    if (lodge.has(code) || this.arriving.has(code) || health.faults.has('database')) return true;
    return storage.ask('ownerOf', code).then(Boolean, () => true);
  }

  get arrivals(): number {
    return this.arriving.size;
  }

  /** A server on its own goes on without storage. In a cluster only storage can say that a code is free. */
  private async claim(code: string): Promise<boolean> {
    const { storage, carriage, health, isCluster } = this.setting;
    try {
      if (health.faults.has('database')) throw new Error('Storage is away.');
      return await storage.ask('claim', code, carriage.id);
    } catch {
      if (!isCluster) return true;
      throw new HttpError(503, 'This arcade cannot open new rooms just now. Try again in a while.');
    }
  }

  /** The process that runs the room. Rejects if that cannot be told yet. */
  private async find(code: string): Promise<string | undefined> {
    const { lodge, carriage, storage, isCluster } = this.setting;
    await this.arriving.get(code);
    if (lodge.has(code)) return carriage.id;
    const row = await storage.ask('ownerOf', code);
    if (!row) return undefined;
    if (row.owner !== null && row.owner !== carriage.id) {
      if (isCluster && !this.setting.health.faults.has('redis')) return row.owner;
      throw new Error('Its owner cannot be asked.');
    }
    await (this.arriving.get(code) ?? (lodge.has(code) || this.arrive(code, () => this.adopt(code))));
    if (!lodge.has(code)) throw new Error('Another process was quicker.');
    return carriage.id;
  }

  private async adopt(code: string): Promise<void> {
    const { lodge, carriage, storage, outbox, log } = this.setting;
    // What this process last wrote of the room must land before it is read.
    await lodge.untilLeft(code);
    await outbox.landed();
    if (this.isClosing || outbox.isFaulty) return;
    const room = await storage.ask('adopt', code, carriage.id);
    if (!room) return;
    try {
      await lodge.open(code, room.kept);
    } catch (error) {
      log.error({ err: error, room: code }, 'room could not be restored');
      await lodge.open(code);
    }
  }

  private arrive<Result>(code: string, open: () => Promise<Result>): Promise<Result> {
    const arrival = open().finally(() => this.arriving.delete(code));
    this.arriving.set(code, arrival);
    return arrival;
  }
}
