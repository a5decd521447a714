// The thread on which rooms with a map or rules of their own run.
import { type MessagePort, workerData } from 'node:worker_threads';
import { type Endpoint, expose, type ProxyMarked, proxy, type Remote, releaseProxy } from 'comlink';
import { drawSecret } from '../../../engine/secret.ts';
import type { Connection } from '../../../protocol/frames.ts';
import { loadRegistry } from '../../../registry/registry.ts';
import { Room } from '../../../room/room.ts';
import type { RoomServices } from '../../../room/services.ts';
import type { Entry } from '../../../room/storage.ts';
import { drawSeed, drawToken } from '../../secrets.ts';
import type { MainServices, Reply, RoomEffect, RoomEvent, RoomOptions, Update } from './messages.ts';

export class WorkerRoom {
  private readonly room: Room;
  private readonly connections = new Map<number, Connection>();
  private readonly pendingWrites = new Map<number, () => void>();
  private readonly effects: RoomEffect[] = [];
  private latest: Omit<Update, 'events'>;
  private updatedAt = performance.now();
  private time = 0;
  private dueAt = 0;
  private nextId = 0;

  constructor(
    games: RoomServices['games'],
    { stored, now, checkpointEvery, botNames }: RoomOptions,
    private readonly main: Remote<MainServices>,
  ) {
    this.latest = { now, isBusy: false, backedUpConnections: [] };
    const services: RoomServices = {
      games,
      isShared: true,
      now: () => this.now(),
      drawToken,
      drawSeed,
      drawSecret,
      checkpointEvery,
      think: (question, isWanted) => main.think(question, proxy(isWanted)),
      namedBots: {
        names: botNames,
        ask: (question) => main.askBot(question),
        end: (ticket, ending) => void main.endBot(ticket, ending),
      },
      checkDesign: (design) => main.checkDesign(design),
      reportFault: (error, match) => void main.reportFault(error, match),
      isBusy: () => this.latest.isBusy,
      storageWarning: () => this.latest.storageWarning,
      onTick: (ticksLate) => this.effects.push({ type: 'tick', ticksLate }),
    };
    this.room = new Room(services, (entry, onStored) => this.persist(entry, onStored), stored);
  }

  update({ events, ...latest }: Update): Reply {
    this.latest = latest;
    this.updatedAt = performance.now();
    for (const event of events) this.apply(event);
    const { occupancy, isEmpty, awaitsPlayers } = this.room;
    return { effects: this.effects.splice(0), summary: { occupancy, isEmpty, awaitsPlayers }, dueAt: this.dueAt };
  }

  dispose(): void {
    this.main[releaseProxy]();
  }

  /** The main thread's time, which runs on between updates and never goes back. */
  private now(): number {
    this.time = Math.max(this.time, this.latest.now + performance.now() - this.updatedAt);
    return this.time;
  }

  private persist(entry: Entry, onStored: () => void): void {
    const id = this.nextId++;
    this.pendingWrites.set(id, onStored);
    this.effects.push({ type: 'persist', id, entry });
  }

  private apply(event: RoomEvent): void {
    const { room } = this;
    if (event.type === 'advance') this.dueAt = room.advance() + this.now();
    else if (event.type === 'handOver') room.handOver();
    else if (event.type === 'attach')
      room.attach({ ...event.attachment, connection: this.connectionOf(event.connection) });
    else if (event.type === 'join') room.join(this.connectionOf(event.connection), event.hello);
    else if (event.type === 'receive') room.receive(this.connectionOf(event.connection), event.frame);
    else if (event.type === 'drop') {
      room.drop(this.connectionOf(event.connection));
      this.connections.delete(event.connection);
    } else {
      this.pendingWrites.get(event.entry)?.();
      this.pendingWrites.delete(event.entry);
    }
  }

  private connectionOf(connection: number): Connection {
    if (!this.connections.has(connection))
      this.connections.set(connection, {
        send: (frame) => this.effects.push({ type: 'send', connection, frame }),
        isBackedUp: () => this.latest.backedUpConnections.includes(connection),
        close: () => this.effects.push({ type: 'close', connection }),
      });
    return this.connections.get(connection)!;
  }
}

const { port, sources } = workerData as { port: MessagePort & Endpoint; sources: string[] };

async function open(options: RoomOptions, main: MainServices): Promise<WorkerRoom & ProxyMarked> {
  const { manifests, loadPlayable } = await loadRegistry(sources);
  const playables = await Promise.all(manifests.map(({ id }) => loadPlayable(id)));
  const games = new Map(playables.map((playable) => [playable.game.id, playable]));
  return proxy(new WorkerRoom(games, options, main as unknown as Remote<MainServices>));
}

export type Open = typeof open;

expose(open, port);
