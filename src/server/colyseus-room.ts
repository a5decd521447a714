// Carries one of our rooms on a Colyseus room, whose clients become links.
import { type Client, Room as ColyseusRoom } from '@colyseus/core';
import type { WebSocket } from 'ws';
import { CHANNEL, type Link } from '../protocol/frames.ts';
import type { Hello } from '../protocol/messages.ts';
import type { Room } from '../room/room.ts';
import { MOST_MEMBERS } from '../room/roster.ts';
import { wrapped } from './guarded-socket.ts';

/** Several seconds of snapshots. */
const BACKED_UP_BYTES = 16_384;

/** Far more than an honest reader falls behind, since nothing that can be skipped is sent to a slow one. */
export const MOST_UNREAD_BYTES = 1_000_000;

/** How long a goodbye gets to go out. Colyseus holds back what is sent during a join. */
const GOODBYE_MILLISECONDS = 1000;

export interface Tenancy {
  code: string;
  room: Pick<Room, 'join' | 'drop' | 'receive'>;
  onError(error: unknown): void;
}

export class Carrier extends ColyseusRoom {
  override autoDispose = false;
  /** With places that are reserved, and sockets that are on their way out. */
  override maxClients = MOST_MEMBERS * 4;
  private tenancy!: Tenancy;
  private readonly links = new Map<Client, Link>();

  override onCreate({ tenancy }: { tenancy(): Tenancy }): void {
    this.tenancy = tenancy();
    this.roomId = this.tenancy.code;
    this.patchRate = null;
    this.onMessageBytes(CHANNEL, (client: Client, frame: Uint8Array) => {
      const link = this.links.get(client);
      if (link) this.tenancy.room.receive(link, frame);
    });
  }

  override onJoin(client: Client, hello: Hello): void {
    const socket = client.ref as WebSocket;
    const link: Link = {
      send: (frame) =>
        socket.bufferedAmount > MOST_UNREAD_BYTES ? socket.terminate() : client.enqueueRaw(wrapped(frame)),
      isBackedUp: () => socket.bufferedAmount > BACKED_UP_BYTES,
      close: () => void setTimeout(() => client.leave(), GOODBYE_MILLISECONDS).unref(),
    };
    this.links.set(client, link);
    this.tenancy.room.join(link, hello);
  }

  override onLeave(client: Client): void {
    const link = this.links.get(client);
    if (link) this.tenancy.room.drop(link);
    this.links.delete(client);
  }

  /** Without this, Colyseus lets an error in one room end the process. */
  override onUncaughtException(error: Error): void {
    this.tenancy.onError(error.cause ?? error);
  }

  /** A phone that has gone to sleep would never answer a polite close. */
  async vacate(): Promise<void> {
    const sockets = this.clients.map(({ ref }) => ref as WebSocket);
    this.links.clear();
    const timer = setTimeout(() => sockets.map((socket) => socket.terminate()), GOODBYE_MILLISECONDS / 4);
    await this.disconnect();
    timer.unref();
  }
}
