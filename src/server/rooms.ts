// The server's half of the Colyseus adapter. Colyseus routes sockets to rooms, but never sees an HTTP request: its
// listener allows any origin, reads huge bodies and dies on odd headers. Our own routes ask its matchmaker instead.
import type { IncomingMessage, Server } from 'node:http';
import { Server as Colyseus, matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Hello } from '../protocol/messages.ts';
import { type RoomHosting, roomClass } from './colyseus-room.ts';
import { GuardedSocket, MOST_FRAME_BYTES } from './guarded-socket.ts';

const ROOM_TYPE = 'rumpus';

/** A process, a room and a reserved place. Colyseus's own reconnection, which throws on Node 20, is left out. */
const SOCKET_PATH = /^\/[\w-]+\/[A-Z]{4}\?sessionId=[\w-]+$/;

export interface Rooms {
  count(): number;
  /** Resolves to the new room's code. */
  create(): Promise<string>;
  /** What a client needs to open its socket, or undefined if there is no such room. */
  reserve(code: string, hello: Hello): Promise<object | undefined>;
  close(): Promise<void>;
}

/** Colyseus's matchmaker is global, so a process hosts one set of rooms at a time. */
export async function hostRooms(
  http: Server,
  hosting: RoomHosting,
  isOwnOrigin: (request: IncomingMessage) => boolean,
): Promise<Rooms> {
  const transport = new WebSocketTransport({ noServer: true, WebSocket: GuardedSocket, maxPayload: MOST_FRAME_BYTES });
  transport.attachToServer(http, {
    filter(request) {
      const isWelcome = SOCKET_PATH.test(request.url ?? '') && isOwnOrigin(request);
      if (!isWelcome) request.socket.destroy();
      return isWelcome;
    },
  });
  // What Colyseus calls an error is nearly always a client's fault, such as an oversized frame.
  const logger = hosting.log.child({ from: 'colyseus' }, { level: 'silent' });
  const colyseus = new Colyseus({ transport, logger, greet: false, gracefullyShutdown: false });
  colyseus.define(ROOM_TYPE, roomClass(hosting));
  await matchMaker.onReady;
  await matchMaker.accept();
  return {
    count: () => matchMaker.stats.local.roomCount,
    create: async () => (await matchMaker.createRoom(ROOM_TYPE, {})).roomId,
    async reserve(code, hello) {
      const room = await matchMaker.getRoomById(code);
      return room && (await matchMaker.reserveSeatFor(room, hello));
    },
    close: () => colyseus.gracefullyShutdown(false),
  };
}
