// Carries one of our rooms on a Colyseus room, whose clients become links.
import { type Client, Room as ColyseusRoom } from '@colyseus/core';
import type { Connection } from '../protocol/frames.ts';
import type { Hello } from '../protocol/messages.ts';
import type { Room } from '../room/room.ts';
import type { GuardedSocket } from './guarded-socket.ts';

/** Several seconds of snapshots. */
const BACKED_UP_BYTES = 16_384;

/** Far more than an honest reader falls behind, since nothing that can be skipped is sent to a slow one. */
export const MAX_UNREAD_BYTES = 1_000_000;

/** How long a goodbye gets to go out. */
const GOODBYE_MILLISECONDS = 1000;

export interface Tenancy {
  code: string;
  room: Pick<Room, 'join' | 'drop' | 'receive'>;
  onError(error: unknown): void;
}

export class Carrier extends ColyseusRoom {
  override autoDispose = false;
  /** The room counts its own members. A limit here would let places that are reserved and never used shut them out. */
  override maxClients = Number.POSITIVE_INFINITY;
  private tenancy!: Tenancy;
  private readonly connections = new Map<Client, Connection>();
  private isVacated = false;

  override onCreate({ tenancy }: { tenancy(): Tenancy }): void {
    this.tenancy = tenancy();
    this.roomId = this.tenancy.code;
    // There is no state to patch, but with no rate at all Colyseus would run a timer at 60 Hz for each room.
    this.patchRate = 60_000;
  }

  /** Until the client has answered, Colyseus would queue without limit whatever is sent to it. */
  override onJoin(client: Client, hello: Hello): void {
    const socket = client.ref as GuardedSocket;
    const { room, onError } = this.tenancy;
    const connection: Connection = {
      send: (frame) => (socket.bufferedAmount > MAX_UNREAD_BYTES ? socket.terminate() : socket.sendFrame(frame)),
      isBackedUp: () => socket.bufferedAmount > BACKED_UP_BYTES,
      close: () => void setTimeout(() => client.leave(), GOODBYE_MILLISECONDS).unref(),
    };
    const guarded =
      <Detail>(act: (detail: Detail) => void) =>
      (detail: Detail): void => {
        try {
          if (!this.isVacated) act(detail);
        } catch (error) {
          onError(error);
        }
      };
    this.connections.set(client, connection);
    socket.listen({
      onEntry: guarded<void>(() => this.connections.has(client) && room.join(connection, hello)),
      onFrame: guarded((frame) => room.receive(connection, frame)),
    });
  }

  override onLeave(client: Client): void {
    const connection = this.connections.get(client);
    if (connection) this.tenancy.room.drop(connection);
    this.connections.delete(client);
  }

  /** Without this, Colyseus lets an error in one room end the process. */
  override onUncaughtException(error: Error): void {
    this.tenancy.onError(error.cause ?? error);
  }

  /** A phone that has gone to sleep would never answer a polite close. */
  async vacate(): Promise<void> {
    const sockets = this.clients.map(({ ref }) => ref as GuardedSocket);
    this.isVacated = true;
    this.connections.clear();
    const timer = setTimeout(() => sockets.map((socket) => socket.terminate()), GOODBYE_MILLISECONDS / 4);
    await this.disconnect();
    timer.unref();
  }
}
