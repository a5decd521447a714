// Failover: which processes are alive, and freeing the rooms of those that are not.
//
// Each process sends a heartbeat to the database and, in a cluster, to Redis. Its heartbeats give it a lease, and it
// runs its rooms only while that lasts. A process that is silent in both places is evicted by a peer that can read
// both. Eviction takes longer than a lease lasts, so a room never runs in two places. Each process uses only its own
// timer, so clocks need not agree.
import type { Logger } from 'pino';
import type { Health } from '../health.ts';
import type { Storage } from '../storage/storage.ts';
import { isRunning, machineId } from './machine.ts';
import type { Cluster } from './redis.ts';

const HEARTBEAT_MILLISECONDS = 1000;
const LEASE_MILLISECONDS = 5000;

/** A process that could not read the heartbeats for longer than this starts timing its peers afresh. */
const MAX_GAP_MILLISECONDS = 3000;

/** A peer may have renewed its lease during such a gap, and that lease too must have expired by now. */
const EVICTION_MILLISECONDS = LEASE_MILLISECONDS + MAX_GAP_MILLISECONDS + HEARTBEAT_MILLISECONDS;

export interface PeerAddress {
  /** It is in the path of the process's sockets, so that a proxy can send them straight there. */
  name: string;
  /** Where other processes reach it. */
  host: string;
  port: number;
}

interface Peer extends PeerAddress {
  machine: string;
  pid: number;
  /** Its counts of heartbeats in the database and in Redis, and when either was last seen to change. */
  counts: string;
  heardAt: number;
}

interface FailoverOptions {
  id: string;
  address: PeerAddress;
  storage: Storage;
  cluster: Pick<Cluster, 'heartbeat' | 'forget'> | undefined;
  health: Health;
  log: Logger;
  /** A peer took this process for dead, so its rooms are no longer its own. */
  onEvicted(): void;
}

export class Failover {
  private readonly machine = machineId();
  private peers = new Map<string, Peer>();
  private redisCounts: Record<string, string> = {};
  private readonly reachedAt = { database: Number.NEGATIVE_INFINITY, redis: Number.NEGATIVE_INFINITY };
  private renewedAt = Number.NEGATIVE_INFINITY;
  private readonly inFlight: Partial<Record<'database' | 'redis', Promise<void>>> = {};
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly options: FailoverOptions) {}

  /** While this is true, no peer can have evicted this process. Outside a cluster it always is. */
  get hasLease(): boolean {
    return !this.options.cluster || performance.now() - this.renewedAt < LEASE_MILLISECONDS;
  }

  /** The address of a live process. */
  find(id: string): PeerAddress | undefined {
    return id === this.options.id ? this.options.address : this.peers.get(id);
  }

  /** Makes sure that `find` knows a process that started since the last heartbeat. */
  async discover(id: string): Promise<void> {
    if (!this.find(id)) await this.heartbeat('database');
  }

  async start(): Promise<void> {
    await this.heartbeat('database');
    this.timer = setInterval(() => {
      void this.heartbeat('database');
      if (this.options.cluster) void this.heartbeat('redis');
    }, HEARTBEAT_MILLISECONDS);
  }

  /** A process that leaves a spool must keep its rooms, so that nobody runs them before the spool is stored. */
  async stop({ keepsRooms }: { keepsRooms: boolean }): Promise<void> {
    const { id, cluster, storage } = this.options;
    clearInterval(this.timer);
    await this.inFlight.database;
    cluster?.forget(id);
    if (!keepsRooms) await storage.query('evict', id).catch(() => {});
  }

  private heartbeat(part: 'database' | 'redis'): Promise<void> {
    const { health } = this.options;
    const sentAt = performance.now();
    this.inFlight[part] ??= (part === 'redis' ? this.redisHeartbeat(sentAt) : this.databaseHeartbeat(sentAt))
      .then(
        () => health.report(part, undefined),
        (error: Error) => health.report(part, error),
      )
      .finally(() => delete this.inFlight[part]);
    return this.inFlight[part];
  }

  /** A Redis heartbeat extends the lease. Once it has expired, only the database can renew it. */
  private async redisHeartbeat(sentAt: number): Promise<void> {
    this.redisCounts = await this.options.cluster!.heartbeat(this.options.id);
    this.reachedAt.redis = sentAt;
    if (this.hasLease) this.renewedAt = Math.max(this.renewedAt, sentAt);
  }

  private async databaseHeartbeat(sentAt: number): Promise<void> {
    const { id, address, storage, cluster, log, onEvicted } = this.options;
    const { machine, reachedAt } = this;
    const about = JSON.stringify({ ...address, machine, pid: process.pid });
    const { wasUnknown, processes } = await storage.query('heartbeat', id, about);
    const now = performance.now();
    const hadGap = now - Math.min(reachedAt.database, cluster ? reachedAt.redis : now) > MAX_GAP_MILLISECONDS;
    if (wasUnknown && this.timer) onEvicted();
    reachedAt.database = sentAt;
    this.renewedAt = Math.max(this.renewedAt, sentAt);
    const before = this.peers;
    const rows = processes.filter((row) => row.id !== id);
    this.peers = new Map(
      rows.map((row) => {
        const counts = `${row.beats} ${this.redisCounts[row.id]}`;
        const heardAt = before.get(row.id)?.counts === counts && !hadGap ? before.get(row.id)!.heardAt : now;
        return [row.id, { ...(JSON.parse(row.about) as Peer), counts, heardAt }];
      }),
    );
    for (const row of rows) {
      const peer = this.peers.get(row.id)!;
      const hasDied = peer.machine === machine && !isRunning(peer.pid);
      if (!hasDied && now - peer.heardAt < EVICTION_MILLISECONDS) continue;
      if (!(await storage.query('evict', row.id, row.beats))) continue;
      this.peers.delete(row.id);
      cluster?.forget(row.id);
      log.warn({ peer: peer.name }, 'a process is gone, and its rooms are free');
    }
  }
}
