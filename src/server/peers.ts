// Which processes are alive. Each beats in the database and, in a cluster, in Redis too. One that is silent in both
// is buried by a peer that can hear both, which frees its rooms. One that has reached neither stops its rooms sooner
// than that, so a room never runs in two places. Only each process's own timer is used, so clocks need not agree.
import type { Logger } from 'pino';
import type { Health } from './health.ts';
import { isRunning, machineId } from './machine.ts';
import type { Cluster } from './redis.ts';
import type { Storage } from './storage/storage.ts';

const BEAT_MILLISECONDS = 1000;
const DOUBT_MILLISECONDS = 5000;

/** A listener with a longer gap than this in its own hearing starts its watch afresh. */
const DEAF_MILLISECONDS = 3000;

/** A peer may have gone on beating while the listener was deaf, and must still have stopped its rooms by now. */
const BURIAL_MILLISECONDS = DOUBT_MILLISECONDS + DEAF_MILLISECONDS + BEAT_MILLISECONDS;

export interface About {
  /** In the address of its sockets, so that a proxy can send them straight to it. */
  name: string;
  /** Where other processes reach it. */
  host: string;
  port: number;
}

interface Peer extends About {
  machine: string;
  pid: number;
  pulse: string;
  heardAt: number;
}

export interface PeerSetting {
  id: string;
  about: About;
  storage: Storage;
  cluster: Pick<Cluster, 'beacon' | 'forget'> | undefined;
  health: Health;
  log: Logger;
  /** This process was taken for dead, and its rooms are no longer its own. */
  onBuried(): void;
}

export class Peers {
  private readonly setting: PeerSetting;
  private readonly machine = machineId();
  private others = new Map<string, Peer>();
  private beacons: Record<string, string> = {};
  private readonly reachedAt = { database: Number.NEGATIVE_INFINITY, redis: Number.NEGATIVE_INFINITY };
  private sureAt = Number.NEGATIVE_INFINITY;
  private readonly beating: Partial<Record<'database' | 'redis', Promise<void>>> = {};
  private timer: NodeJS.Timeout | undefined;

  constructor(setting: PeerSetting) {
    this.setting = setting;
  }

  /** No peer can have buried this process. A server on its own has none that would. */
  get isSure(): boolean {
    return !this.setting.cluster || performance.now() - this.sureAt < DOUBT_MILLISECONDS;
  }

  find(id: string): About | undefined {
    return id === this.setting.id ? this.setting.about : this.others.get(id);
  }

  /** One that started within the last beat is not known yet. */
  async meet(id: string): Promise<void> {
    if (!this.find(id)) await this.beat('database');
  }

  async start(): Promise<void> {
    await this.beat('database');
    this.timer = setInterval(() => {
      void this.beat('database');
      if (this.setting.cluster) void this.beat('redis');
    }, BEAT_MILLISECONDS);
  }

  /** Frees whatever rooms this process still has, unless it leaves a spool that must land in them first. */
  async stop(freesRooms = true): Promise<void> {
    clearInterval(this.timer);
    await this.beating.database;
    this.setting.cluster?.forget(this.setting.id);
    if (freesRooms) await this.setting.storage.ask('bury', this.setting.id).catch(() => {});
  }

  private beat(part: 'database' | 'redis'): Promise<void> {
    const { health } = this.setting;
    const sentAt = performance.now();
    this.beating[part] ??= (part === 'redis' ? this.beatInRedis(sentAt) : this.beatInDatabase(sentAt))
      .then(
        () => health.report(part, undefined),
        (error: Error) => health.report(part, error),
      )
      .finally(() => delete this.beating[part]);
    return this.beating[part];
  }

  /** Redis can keep a process sure, but only the database can make it sure again. */
  private async beatInRedis(sentAt: number): Promise<void> {
    this.beacons = await this.setting.cluster!.beacon(this.setting.id);
    this.reachedAt.redis = sentAt;
    if (this.isSure) this.sureAt = Math.max(this.sureAt, sentAt);
  }

  private async beatInDatabase(sentAt: number): Promise<void> {
    const { id, about, storage, cluster, log, onBuried } = this.setting;
    const { machine, reachedAt } = this;
    const { wasUnknown, processes } = await storage.ask(
      'beat',
      id,
      JSON.stringify({ ...about, machine, pid: process.pid }),
    );
    const now = performance.now();
    const wasDeaf = now - Math.min(reachedAt.database, cluster ? reachedAt.redis : now) > DEAF_MILLISECONDS;
    if (wasUnknown && this.timer) onBuried();
    reachedAt.database = sentAt;
    this.sureAt = Math.max(this.sureAt, sentAt);
    const before = this.others;
    const rows = processes.filter((row) => row.id !== id);
    this.others = new Map(
      rows.map((row) => {
        const pulse = `${row.beats} ${this.beacons[row.id]}`;
        const heardAt = before.get(row.id)?.pulse === pulse && !wasDeaf ? before.get(row.id)!.heardAt : now;
        return [row.id, { ...(JSON.parse(row.about) as Peer), pulse, heardAt }];
      }),
    );
    for (const row of rows) {
      const peer = this.others.get(row.id)!;
      const hasDied = peer.machine === machine && !isRunning(peer.pid);
      if (!hasDied && now - peer.heardAt < BURIAL_MILLISECONDS) continue;
      if (!(await storage.ask('bury', row.id, row.beats))) continue;
      this.others.delete(row.id);
      cluster?.forget(row.id);
      log.warn({ peer: peer.name }, 'a process is gone, and its rooms are free');
    }
  }
}
