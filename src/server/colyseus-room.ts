// Carries one of our rooms on a Colyseus room: its clients become links, and its timer drives the room's clock.
import { type Client, Room as ColyseusRoom, type Presence } from '@colyseus/core';
import type { Logger } from 'pino';
import type { WebSocket } from 'ws';
import { drawCode } from '../protocol/codes.ts';
import { CHANNEL, type Link } from '../protocol/frames.ts';
import type { Hello } from '../protocol/messages.ts';
import { Room } from '../room/room.ts';
import type { RoomServices } from '../room/services.ts';
import { wrapped } from './guarded-socket.ts';

const TIMER_MILLISECONDS = 5;

/** How long a room stays open with no members, as between being made and its host joining. */
const EMPTY_SECONDS = 30;

/** Several seconds of snapshots. */
const BACKED_UP_BYTES = 16_384;

const CODES = 'rumpus:codes';

export interface RoomHosting {
  services: RoomServices;
  log: Logger;
  /** From 0 up to 1, for codes. */
  random(): number;
}

/** Counting is atomic, so two rooms made at the same moment cannot both get a code. */
async function reserveCode(presence: Presence, random: () => number): Promise<string> {
  for (;;) {
    const code = drawCode(random);
    if ((await presence.hincrby(CODES, code, 1)) === 1) return code;
  }
}

export function roomClass({ services, log, random }: RoomHosting): new () => ColyseusRoom {
  return class HostedRoom extends ColyseusRoom {
    override autoDispose = false;
    private readonly room = new Room(services, (_entry, onKept) => onKept());
    private readonly links = new Map<Client, Link>();
    private occupiedAt = services.now();

    override async onCreate(): Promise<void> {
      this.roomId = await reserveCode(this.presence, random);
      this.onMessageBytes(CHANNEL, (client: Client, frame: Uint8Array) => {
        const link = this.links.get(client);
        if (link) this.room.receive(link, frame);
      });
      this.setTimestep(() => this.advance(), TIMER_MILLISECONDS);
      this.patchRate = null;
      log.info({ room: this.roomId }, 'room opened');
    }

    override onJoin(client: Client, hello: Hello): void {
      const link: Link = {
        send: (frame) => client.enqueueRaw(wrapped(frame)),
        isBackedUp: () => (client.ref as WebSocket).bufferedAmount > BACKED_UP_BYTES,
        // Colyseus holds back what is sent during a join, so a goodbye needs a moment to get out.
        close: () => void this.clock.setTimeout(() => client.leave(), 1000),
      };
      this.links.set(client, link);
      this.room.join(link, hello);
    }

    override onLeave(client: Client): void {
      const link = this.links.get(client);
      if (link) this.room.drop(link);
      this.links.delete(client);
    }

    override async onDispose(): Promise<void> {
      await this.presence.hdel(CODES, this.roomId);
      log.info({ room: this.roomId }, 'room closed');
    }

    /** Without this, Colyseus lets an error in one room end the process. */
    override onUncaughtException(error: Error): void {
      log.error({ err: error.cause ?? error, room: this.roomId }, 'room failed');
      this.room.close('Sorry: something went wrong in this room, and it had to close.');
      void this.disconnect();
    }

    private advance(): void {
      this.room.advance();
      if (!this.room.isEmpty) this.occupiedAt = services.now();
      else if (services.now() - this.occupiedAt > EMPTY_SECONDS * 1000) void this.disconnect();
    }
  };
}
