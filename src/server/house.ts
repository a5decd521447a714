// Everything behind the server's routes: its rooms, its storage, its threads and its peers, joined up and taken down.
import { randomInt } from 'node:crypto';
import type { IncomingMessage, Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { drawSecret } from '../engine/secret.ts';
import type { RoomServices } from '../room/services.ts';
import { Archive } from './archive.ts';
import { hireCrew } from './crew.ts';
import { Health, PARTS } from './health.ts';
import { Lodge } from './lodge.ts';
import { Load, Metrics } from './metrics.ts';
import { DEFAULTS, type ServerOptions } from './options.ts';
import { type About, Peers } from './peers.ts';
import { Reception } from './reception.ts';
import { Retention } from './retention.ts';
import { RoomThreads } from './room-threads/pool.ts';
import { openCarriage } from './rooms.ts';
import { drawSeed, drawToken } from './secrets.ts';
import { Space } from './space.ts';
import { isPostgres } from './storage/open.ts';
import { Outbox } from './storage/outbox.ts';
import { Spool } from './storage/spool.ts';
import { openStorage, type Storage } from './storage/storage.ts';

/** How long a process that is stopping waits for its last writes. */
const LAST_WRITES_MILLISECONDS = 5000;

const SWEEP_MILLISECONDS = 60_000;

/** One address may have half of the rooms, or this many. */
const ROOMS_FOR_ANYONE = 10;

/** After a crash and an upgrade of its rules, a match goes on from this far back at most. */
const CHECKPOINT_EVERY = { seconds: 5, moves: 1 };

export interface House {
  games: RoomServices['games'];
  storage: Storage;
  outbox: Outbox;
  reception: Reception;
  archive: Archive;
  health: Health;
  metrics: Metrics;
  /** Takes no more rooms. Resolves when those here can be handed over, or have no match or result to lose. */
  drain(): Promise<void>;
  /** Hands every room over. Resolves to false if there were writes that neither storage nor the spool took. */
  close(): Promise<boolean>;
}

export async function openHouse(
  http: Server,
  about: About,
  isOwnOrigin: (request: IncomingMessage) => boolean,
  options: ServerOptions,
): Promise<House> {
  const { log, random = () => randomInt(2 ** 32) / 2 ** 32, mostLoad = Number.POSITIVE_INFINITY } = options;
  const { registry, database = ':memory:', mostRooms = DEFAULTS.mostRooms, tell = () => {} } = options;
  const [storage, games] = await Promise.all([
    openStorage(database, options.redis ? 'member' : 'lone'),
    Promise.all(registry.manifests.map(({ id }) => registry.loadPlayable(id))),
  ]);
  if (storage.notice) {
    log.info({ notice: storage.notice }, 'files set aside');
    tell(storage.notice);
  }
  const joining = options.redis && import('./redis.ts').then(({ joinCluster }) => joinCluster(options.redis!));
  const cluster = await Promise.resolve(joining || undefined).catch(async (error: unknown) => {
    await storage.close();
    throw error;
  });
  const [health, metrics, load, crew] = [new Health(log, tell), new Metrics(), new Load(), hireCrew(registry)];
  const isCluster = cluster !== undefined;
  const carriage = await openCarriage(http, {
    cluster,
    log,
    joinMilliseconds: 10_000,
    isOwnOrigin,
    findProcess: (id) => peers?.find(id),
  });
  const { id } = carriage;

  const spool = new Spool({
    folders: options.spoolFolders ?? [],
    database,
    storage,
    owner: id,
    name: about.name,
    isCluster,
    onHealth: (fault) => health.report('spool', fault),
    tell,
  });
  await spool.landLeftovers().catch(async (error: unknown) => {
    load.stop();
    await Promise.all([carriage.close(), crew.close(), storage.close()]);
    throw error;
  });
  const outbox = new Outbox({
    spool,
    async store(parcels) {
      for (const code of await storage.ask('store', id, parcels)) void lodge.part(code, 'lost');
      for (const { code, results } of parcels) {
        for (const { log: match } of results) {
          metrics.matches.inc({ game: match.game });
          log.info({ room: code, game: match.game, seed: match.seed }, 'match finished');
        }
        void archive.make(results.map((result) => result.id));
      }
    },
    onHealth: (fault) => health.report('writes', fault),
    onDropped(kind, count) {
      metrics.dropped.inc({ kind }, count);
      log.error({ kind, count }, 'writes dropped from a full buffer');
    },
  });
  const isOnDisk = !isPostgres(database) && database !== ':memory:';
  const space = new Space(isOnDisk ? database : undefined, options.mostMegabytes, health);
  const archive: Archive = new Archive({ storage, outbox, space, crew, log });
  const retention = new Retention(storage, space, log, options);
  const services: RoomServices = {
    games: new Map(games.map((playable) => [playable.game.id, playable])),
    isShared: true,
    now: options.now ?? (() => performance.now()),
    think: crew.think,
    vet: crew.vet,
    drawToken,
    drawSeed: options.drawSeed ?? drawSeed,
    drawSecret: options.drawSeed ? undefined : drawSecret,
    reportFault: (err, match) => log.error({ err, ...match }, 'match failed'),
    checkpointEvery: CHECKPOINT_EVERY,
    onTick: (ticksLate) => metrics.tickLateness.observe(ticksLate),
    isBusy: () => load.share > mostLoad || reception.isClosing,
    storageWarning: () => (health.faults.has('spool') ? 'unsaved' : space.isShort ? 'short' : undefined),
  };
  const threads = new RoomThreads(registry.sources);
  const lodge: Lodge = new Lodge({ services, threads, carriage, outbox, log, mayRun: () => peers.isSure });
  const onBuried = (): void => void lodge.partAll('lost');
  const peers: Peers = new Peers({ id, about, storage, cluster, health, log, onBuried });
  // Rooms are turned away first, which leaves those that are open some time for their next rounds.
  const isFull = (): boolean => lodge.size + reception.arrivals >= mostRooms || load.share > mostLoad * 0.85;
  const reception: Reception = new Reception({
    lodge,
    carriage,
    storage,
    outbox,
    peers,
    health,
    log,
    isCluster,
    isFull,
    maxRoomsEach: Math.max(ROOMS_FOR_ANYONE, mostRooms / 2),
    random,
  });
  await Promise.all([peers.start(), space.measure()]);
  // While storage is away a sweep fails, and the next one does its work.
  const sweep = (): void =>
    void retention
      .sweep()
      .then(() => archive.catchUp())
      .catch(() => {});
  const sweeping = setInterval(sweep, SWEEP_MILLISECONDS);
  sweep();

  const faults = (): Record<string, number> =>
    Object.fromEntries(PARTS.map((part) => [part, Number(health.faults.has(part))]));
  metrics.gauge('rooms', 'Rooms that this process runs.', () => lodge.size);
  metrics.gauge('people', 'Members who are connected.', () => lodge.census.people);
  metrics.gauge('tables', 'Matches that people are at, and that are not over.', () => lodge.census.tables);
  metrics.gauge('load', "The share of time for which the ticks' thread is at work.", () => load.share);
  metrics.gauge('waiting_bytes', 'Journals and results that wait to be stored.', () => outbox.bytes);
  metrics.gauge('fault', '1 while a part is out of order.', faults, 'part');

  /** A cluster's rooms are wanted by another process, which cannot read this one's spool. */
  const isSpooled = (): boolean => !isCluster && spool.isWhole;

  return {
    games: services.games,
    storage,
    outbox,
    reception,
    archive,
    health,
    metrics,
    async drain() {
      reception.isClosing = true;
      const hasSomethingToLose = (): boolean => outbox.results > 0 || (lodge.census.tables > 0 && peers.isSure);
      while ((outbox.isFaulty || health.faults.has('database')) && hasSomethingToLose() && !isSpooled())
        await sleep(250);
    },
    async close() {
      reception.isClosing = true;
      clearInterval(sweeping);
      const landed = lodge
        .partAll('release')
        .then(() => outbox.landed())
        .then(() => (isSpooled() ? undefined : outbox.drained()));
      const patience = sleep(LAST_WRITES_MILLISECONDS, undefined, { ref: false });
      await Promise.race([landed, patience]);
      const hasLeftovers = outbox.close();
      await Promise.race([peers.stop(!hasLeftovers), patience]);
      const lost = outbox.lostResults + (outbox.isAtRisk ? outbox.results : 0);
      const isSaved = !outbox.isAtRisk && !lost;
      if (!isSaved) {
        log.error({ results: lost, bytes: outbox.bytes }, 'stopped with writes not stored');
        tell(`Rumpus could not save everything. Results lost: ${lost}.`);
      } else if (hasLeftovers)
        tell(`What is not stored yet is in ${spool.files.at(-1)}. Start Rumpus again to store it.`);
      for (const part of [archive, space]) part.close();
      load.stop();
      await Promise.all([lodge.stop(), carriage.close(), crew.close(), storage.close()]);
      return isSaved;
    },
  };
}
