// The rooms that this process runs: one clock for them all, their way to storage, and how each comes and goes.
import type { Logger } from 'pino';
import type { Keep, StoredRoom } from '../room/persister.ts';
import type { Room } from '../room/room.ts';
import type { RoomServices } from '../room/services.ts';
import { HostedRoom } from './room-threads/hosted-room.ts';
import type { RoomThreads } from './room-threads/pool.ts';
import type { Carriage } from './rooms.ts';
import type { Outbox } from './storage/outbox.ts';

const TIMER_MILLISECONDS = 4;

/** How long a room stays open with no members, as between being made and its host joining. */
const EMPTY_SECONDS = 30;

/** Its people are told and it is gone, or they redial and find it: left for another process, or already with one. */
type Parting = 'forget' | 'release' | 'lost';

interface Tenant {
  code: string;
  room: HostedRoom;
  occupiedAt: number;
  dueAt: number;
  vacate?(): Promise<void>;
}

interface Setting {
  services: RoomServices;
  threads: RoomThreads;
  carriage: Carriage;
  outbox: Outbox;
  log: Logger;
  /** While this is false, nothing moves and nothing is sent. */
  mayRun(): boolean;
}

export class Lodge {
  private readonly setting: Setting;
  private readonly tenants = new Map<string, Tenant>();
  private readonly leaving = new Map<string, Promise<void>>();
  private readonly timer: NodeJS.Timeout;

  constructor(setting: Setting) {
    this.setting = setting;
    this.timer = setInterval(() => this.advance(), TIMER_MILLISECONDS);
  }

  get size(): number {
    return this.tenants.size;
  }

  get census(): Room['census'] {
    const total = { people: 0, tables: 0 };
    for (const { room } of this.tenants.values()) {
      total.people += room.summary.census.people;
      total.tables += room.summary.census.tables;
    }
    return total;
  }

  has(code: string): boolean {
    return this.tenants.has(code);
  }

  /** Resolves when a room that is leaving has given the outbox its last entry, and its sockets are closed. */
  async untilLeft(code: string): Promise<void> {
    await this.leaving.get(code);
  }

  /** The code must be this process's in storage. */
  async open(code: string, kept?: StoredRoom): Promise<void> {
    const { services, carriage, outbox, log } = this.setting;
    await this.untilLeft(code);
    const keep: Keep = (entry, onStored) => {
      for (const { log: match } of entry.results) match.endedAt = Date.now();
      outbox.add({ ...entry, code }, onStored);
    };
    const reportFault: RoomServices['reportFault'] = (error, match) =>
      services.reportFault(error, { ...match, room: code });
    const onError = (error: unknown): void => this.fail(code, error);
    const room = new HostedRoom(
      { services: { ...services, reportFault }, threads: this.setting.threads, keep, onError },
      kept,
    );
    const tenant: Tenant = { code, room, occupiedAt: services.now(), dueAt: 0 };
    tenant.vacate = await carriage.carry({ code, handler: room, onError });
    this.tenants.set(code, tenant);
    log.info({ room: code }, kept ? 'room restored' : 'room opened');
  }

  part(code: string, how: Parting): Promise<void> {
    const tenant = this.tenants.get(code);
    if (!tenant) return Promise.resolve();
    this.tenants.delete(code);
    const leaving = this.leave(tenant, how).finally(() => this.leaving.delete(code));
    this.leaving.set(code, leaving);
    return leaving;
  }

  async partAll(how: Parting): Promise<void> {
    await Promise.all([...this.tenants.keys()].map((code) => this.part(code, how)));
  }

  stop(): Promise<void> {
    clearInterval(this.timer);
    return this.setting.threads.close();
  }

  private async leave({ code, room, vacate }: Tenant, how: Parting): Promise<void> {
    const { outbox, log } = this.setting;
    const vacating = vacate!();
    if (how === 'release') await room.handOver();
    room.dispose();
    if (how !== 'lost') outbox.add({ code, pages: [], results: [], end: how });
    log.info({ room: code }, { forget: 'room closed', release: 'room handed over', lost: 'room taken over' }[how]);
    await vacating;
  }

  private advance(): void {
    const { services, mayRun } = this.setting;
    if (!mayRun()) return;
    const now = services.now();
    const due: Tenant[] = [];
    for (const tenant of this.tenants.values()) if (tenant.dueAt <= now) due.push(tenant);
    // After a stall every room is due, and the one that has waited longest can least afford to wait for the rest.
    for (const tenant of due.sort((a, b) => a.dueAt - b.dueAt)) {
      const { code } = tenant;
      try {
        tenant.dueAt = tenant.room.advance() + services.now();
      } catch (error) {
        this.fail(code, error);
      }
      if (!tenant.room.summary.isEmpty) tenant.occupiedAt = now;
      else if (now - tenant.occupiedAt > EMPTY_SECONDS * 1000)
        void this.part(code, tenant.room.summary.isWorthKeeping ? 'release' : 'forget');
    }
  }

  private fail(code: string, error: unknown): void {
    this.setting.log.error({ err: error, room: code }, 'room failed');
    this.tenants.get(code)?.room.close('Sorry: something went wrong in this room, and it had to close.');
    void this.part(code, 'forget');
  }
}
