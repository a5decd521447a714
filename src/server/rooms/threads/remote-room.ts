// The main thread's end of a room that runs on another thread. Its sockets and its storage stay here.
import { setTimeout as sleep } from 'node:timers/promises';
import { proxy, type Remote, releaseProxy } from 'comlink';
import { type Connection, textFrame } from '../../../protocol/frames.ts';
import type { Hello, Report } from '../../../protocol/messages.ts';
import type { Attachment } from '../../../room/room.ts';
import type { RoomServices } from '../../../room/services.ts';
import type { Persist, StoredRoom } from '../../../room/storage.ts';
import type { Think } from '../../../table/turn-table.ts';
import type { MainServices, RoomEffect, RoomEvent, Summary } from './messages.ts';
import type { RoomThreads, ThreadHandle } from './pool.ts';
import type { WorkerRoom } from './worker.ts';

const IS_WANTED_TIMEOUT_MILLISECONDS = 50;

export interface RoomContext {
  services: RoomServices;
  threads: RoomThreads;
  persist: Persist;
  /** The room has thrown, or its thread has crashed. */
  onError(error: unknown): void;
}

export class RemoteRoom {
  /** As of the last reply. */
  summary: Summary = { occupancy: { people: 0, tables: 0 }, isEmpty: false, awaitsPlayers: true };
  private readonly thread: ThreadHandle;
  private readonly remote: Promise<Remote<WorkerRoom>>;
  private readonly ids = new Map<Connection, number>();
  private readonly connections = new Map<number, Connection>();
  private readonly events: RoomEvent[] = [];
  private nextId = 0;
  private dueAt = 0;
  /** One update is in flight at a time, and events queue behind it. */
  private sending: Promise<void> | undefined;
  private isDisposed = false;

  constructor(
    private readonly context: RoomContext,
    stored: StoredRoom,
    attachments: readonly Attachment[] = [],
  ) {
    const { services, threads, onError } = context;
    this.thread = threads.acquire();
    void this.thread.crash.then((error) => this.isDisposed || onError(error));
    const main: MainServices = {
      checkDesign: services.checkDesign,
      reportFault: services.reportFault,
      askBot: (question) => services.namedBots!.ask(question),
      endBot: (ticket, ending) => services.namedBots!.end(ticket, ending),
      think: (question, isWanted) => this.think(question, isWanted as Remote<() => boolean>),
    };
    const { checkpointEvery, now } = services;
    this.remote = this.thread.open(
      { stored, now: now(), checkpointEvery, botNames: services.namedBots?.names ?? {} },
      proxy(main),
    );
    for (const { connection, ...attachment } of attachments)
      this.post({ type: 'attach', connection: this.add(connection), attachment });
    this.advance();
  }

  join(connection: Connection, hello: Hello): void {
    this.post({ type: 'join', connection: this.add(connection), hello });
  }

  /** The frame is copied, since it is a view of the socket's buffer. */
  receive(connection: Connection, frame: Uint8Array): void {
    if (this.ids.has(connection))
      this.post({ type: 'receive', connection: this.ids.get(connection)!, frame: new Uint8Array(frame) });
  }

  drop(connection: Connection): void {
    const id = this.ids.get(connection);
    if (id === undefined) return;
    this.ids.delete(connection);
    this.connections.delete(id);
    this.post({ type: 'drop', connection: id });
  }

  /** Only the thread's reply says when it is next due, so it asks to be called as often as possible. */
  advance(): number {
    if (this.context.services.now() >= this.dueAt && !this.events.some(({ type }) => type === 'advance'))
      this.post({ type: 'advance' });
    return 0;
  }

  async handOver(): Promise<void> {
    this.post({ type: 'handOver' });
    await Promise.race([this.sending, this.thread.crash]);
  }

  close(text: string): void {
    for (const connection of this.connections.values()) {
      connection.send(textFrame({ type: 'goodbye', text } satisfies Report));
      connection.close();
    }
  }

  dispose(): void {
    this.isDisposed = true;
    // If the thread has ended there is nothing left to free.
    this.remote.then((room) => room.dispose().then(() => room[releaseProxy]())).catch(() => {});
    this.thread.release();
  }

  /** Every room's bots wait while a thread is asked whether it still wants a move, so no answer in time counts as yes. */
  private think(question: Parameters<Think>[0], isWanted: Remote<() => boolean>): ReturnType<Think> {
    const ask = async (): Promise<boolean> =>
      !this.isDisposed && Promise.race([isWanted(), sleep(IS_WANTED_TIMEOUT_MILLISECONDS, true)]);
    return this.context.services.think(question, ask).finally(() => isWanted[releaseProxy]());
  }

  private add(connection: Connection): number {
    const id = this.nextId++;
    this.ids.set(connection, id);
    this.connections.set(id, connection);
    return id;
  }

  private post(event: RoomEvent): void {
    if (this.isDisposed) return;
    this.events.push(event);
    this.sending ??= this.sendAll().catch(this.context.onError);
  }

  private async sendAll(): Promise<void> {
    const { services } = this.context;
    const room = await this.remote;
    while (this.events.length && !this.isDisposed) {
      const { effects, summary, dueAt } = await room.update({
        now: services.now(),
        isBusy: services.isBusy?.() === true,
        storageWarning: services.storageWarning?.(),
        backedUpConnections: [...this.connections].flatMap(([id, connection]) => (connection.isBackedUp() ? [id] : [])),
        events: this.events.splice(0),
      });
      this.summary = summary;
      this.dueAt = dueAt;
      if (!this.isDisposed) for (const effect of effects) this.perform(effect);
    }
    this.sending = undefined;
  }

  private perform(effect: RoomEffect): void {
    const { persist, services } = this.context;
    if (effect.type === 'send') this.connections.get(effect.connection)?.send(effect.frame);
    else if (effect.type === 'close') this.connections.get(effect.connection)?.close();
    else if (effect.type === 'persist') persist(effect.entry, () => this.post({ type: 'stored', entry: effect.id }));
    else services.onTick?.(effect.ticksLate);
  }
}
