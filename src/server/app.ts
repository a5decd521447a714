// Everything behind the server's routes: rooms, storage, worker threads and failover. This starts and stops them.
import type { IncomingMessage, Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { drawSecret } from '../engine/secret.ts';
import type { RoomServices } from '../room/services.ts';
import { Failover, type PeerAddress } from './cluster/failover.ts';
import type { Cluster } from './cluster/redis.ts';
import { Health, PARTS } from './health.ts';
import { type Jobs, startJobs } from './jobs/jobs.ts';
import { Load, Metrics } from './metrics.ts';
import { openNamedBots } from './named-bots.ts';
import { DEFAULTS, type ServerOptions } from './options.ts';
import { RoomHost } from './rooms/room-host.ts';
import { RoomLocator } from './rooms/room-locator.ts';
import { RoomThreads } from './rooms/threads/pool.ts';
import { openTransport } from './rooms/transport.ts';
import { drawFraction, drawSeed, drawToken } from './secrets.ts';
import { isSqliteFile } from './storage/address.ts';
import { Outbox } from './storage/outbox.ts';
import { Quota } from './storage/quota.ts';
import { ReplayStore } from './storage/replay-store.ts';
import { Retention } from './storage/retention.ts';
import { Spool } from './storage/spool.ts';
import { openStorage, type Storage } from './storage/storage.ts';

/** How long a process that is stopping waits for its last writes. */
const LAST_WRITES_MILLISECONDS = 5000;

const SWEEP_MILLISECONDS = 60_000;

/** One network may open half of the rooms, or this many if that is more. */
const MIN_ROOMS_PER_NETWORK = 10;

/** New rooms are refused at this share of the maximum load, which leaves open rooms some time for their next rounds. */
const NEW_ROOM_LOAD = 0.85;

/** After a crash and an upgrade of its rules, a match goes on from this far back at most. */
const CHECKPOINT_EVERY = { seconds: 5, moves: 1 };

export interface App {
  games: RoomServices['games'];
  storage: Storage;
  outbox: Outbox;
  roomLocator: RoomLocator;
  replayStore: ReplayStore;
  checkDaily: Jobs['checkDaily'];
  quota: Quota;
  health: Health;
  metrics: Metrics;
  /** Takes no more rooms. Resolves when stopping would lose no match and no result. */
  drain(): Promise<void>;
  /** Hands every room over. Resolves to false if there were writes that neither storage nor the spool took. */
  close(): Promise<boolean>;
}

export async function openApp(
  http: Server,
  address: PeerAddress,
  isOwnOrigin: (request: IncomingMessage) => boolean,
  given: ServerOptions,
): Promise<App> {
  const options = { ...DEFAULTS, ...given };
  const { registry, log, redis, maxRooms, maxLoad = Number.POSITIVE_INFINITY } = options;
  const { database = ':memory:', tell = () => {} } = options;
  const isCluster = Boolean(redis);
  const namedBots = await openNamedBots(registry, options.bots ?? [], tell, options.botLimits);
  const [storage, games] = await Promise.all([
    openStorage(database, isCluster ? 'clustered' : 'standalone', options.integrityMilliseconds),
    Promise.all(registry.manifests.map(({ id }) => registry.loadPlayable(id))),
  ]);
  if (storage.notice) {
    log.info({ notice: storage.notice }, 'files set aside');
    tell(storage.notice);
  }
  let cluster: Cluster | undefined;
  try {
    if (redis) cluster = await (await import('./cluster/redis.ts')).joinCluster(redis);
  } catch (error) {
    await storage.close();
    throw error;
  }
  const health = new Health(log, tell);
  const transport = await openTransport(http, {
    ...options,
    cluster,
    isOwnOrigin,
    findProcess: (id) => failover.find(id),
  });
  const { id } = transport;
  const onEvicted = (): void => void roomHost.closeAll('lost');
  const failover: Failover = new Failover({ id, address, storage, cluster, health, log, onEvicted });
  const spool = new Spool({
    folders: options.spoolFolders ?? [],
    database,
    storage,
    owner: id,
    name: address.name,
    isCluster,
    onHealth: (fault) => health.report('spool', fault),
    tell,
  });
  await spool.recover().catch(async (error: unknown) => {
    await Promise.all([transport.close(), storage.close()]);
    throw error;
  });

  const [metrics, load, jobs] = [new Metrics(), new Load(), startJobs(registry)];
  const outbox = new Outbox({
    spool,
    async store(writes) {
      for (const code of await storage.query('store', id, writes)) void roomHost.close(code, 'lost');
      for (const { code, results } of writes) {
        for (const { log: match } of results) {
          metrics.matches.inc({ game: match.game });
          log.info({ room: code, game: match.game, seed: match.seed }, 'match finished');
        }
        void replayStore.make(results.map((result) => result.id));
      }
    },
    onHealth: (fault) => health.report('writes', fault),
    onDropped(kind, count) {
      metrics.dropped.inc({ kind }, count);
      log.error({ kind, count }, 'writes dropped from a full buffer');
    },
  });
  const quota = new Quota(isSqliteFile(database) ? database : undefined, options.maxMegabytes, health);
  const replayStore: ReplayStore = new ReplayStore({ storage, outbox, quota, jobs, log });
  const retention = new Retention(storage, quota, log, options);
  const services: RoomServices = {
    games: new Map(games.map((playable) => [playable.game.id, playable])),
    isShared: true,
    now: options.now ?? (() => performance.now()),
    think: jobs.think,
    namedBots,
    checkDesign: jobs.checkDesign,
    drawToken,
    drawSeed: options.drawSeed ?? drawSeed,
    drawSecret: options.drawSeed ? undefined : drawSecret,
    reportFault: (err, match) => log.error({ err, ...match }, 'match failed'),
    checkpointEvery: CHECKPOINT_EVERY,
    onTick: (ticksLate) => metrics.tickLateness.observe(ticksLate),
    isBusy: () => load.share > maxLoad || roomLocator.isClosing,
    storageWarning: () => (health.faults.has('spool') ? 'unsaved' : quota.isShort ? 'short' : undefined),
  };
  const threads = new RoomThreads(registry.sources);
  const mayRun = (): boolean => failover.hasLease;
  const roomHost: RoomHost = new RoomHost({ services, threads, transport, outbox, log, mayRun });
  const roomLocator: RoomLocator = new RoomLocator({
    roomHost,
    transport,
    storage,
    outbox,
    failover,
    health,
    log,
    isCluster,
    isFull: (rooms) => rooms >= maxRooms || load.share > maxLoad * NEW_ROOM_LOAD,
    maxRoomsPerNetwork: Math.max(MIN_ROOMS_PER_NETWORK, maxRooms / 2),
    random: options.random ?? drawFraction,
  });
  await Promise.all([failover.start(), quota.measure()]);

  // While storage is down a sweep fails, and the next one does its work.
  const sweep = (): void =>
    void retention
      .sweep()
      .then(() => replayStore.catchUp())
      .catch(() => {});
  const sweepTimer = setInterval(sweep, SWEEP_MILLISECONDS);
  sweep();

  const faults = (): Record<string, number> =>
    Object.fromEntries(PARTS.map((part) => [part, Number(health.faults.has(part))]));
  metrics.gauge('rooms', 'Rooms that this process runs.', () => roomHost.size);
  metrics.gauge('people', 'Members who are connected.', () => roomHost.occupancy.people);
  metrics.gauge('tables', 'Matches that people are at, and that are not over.', () => roomHost.occupancy.tables);
  metrics.gauge('load', 'The share of time for which the main thread is busy.', () => load.share);
  metrics.gauge('waiting_bytes', 'Journals and results that wait to be stored.', () => outbox.bytes);
  metrics.gauge('fault', '1 while a part is out of order.', faults, 'part');

  /** In a cluster the spool is not enough, since the process that takes a room over cannot read it. */
  const isSafeInSpool = (): boolean => !isCluster && spool.isComplete;

  return {
    games: services.games,
    storage,
    outbox,
    roomLocator,
    replayStore,
    quota,
    health,
    metrics,
    checkDaily: jobs.checkDaily,
    async drain() {
      roomLocator.isClosing = true;
      const hasSomethingToLose = (): boolean =>
        outbox.results > 0 || (roomHost.occupancy.tables > 0 && failover.hasLease);
      while ((outbox.isFaulty || health.faults.has('database')) && hasSomethingToLose() && !isSafeInSpool())
        await sleep(250);
    },
    async close() {
      roomLocator.isClosing = true;
      clearInterval(sweepTimer);
      const saved = roomHost
        .closeAll('release')
        .then(() => outbox.settled())
        .then(() => (isSafeInSpool() ? undefined : outbox.drained()));
      const deadline = sleep(LAST_WRITES_MILLISECONDS, undefined, { ref: false });
      await Promise.race([saved, deadline]);
      const hasPendingWrites = outbox.close();
      await Promise.race([failover.stop({ keepsRooms: hasPendingWrites }), deadline]);
      const lost = outbox.lostResults + (outbox.isAtRisk ? outbox.results : 0);
      const isSaved = !outbox.isAtRisk && !lost;
      if (!isSaved) {
        log.error({ results: lost, bytes: outbox.bytes }, 'stopped with writes not stored');
        tell(`Rumpus could not save everything. Results lost: ${lost}.`);
      } else if (hasPendingWrites)
        tell(`What is not stored yet is in ${spool.files.at(-1)}. Start Rumpus again to store it.`);
      replayStore.close();
      quota.close();
      load.stop();
      await Promise.all([roomHost.stop(), transport.close(), jobs.close(), namedBots.close(), storage.close()]);
      return isSaved;
    },
  };
}
