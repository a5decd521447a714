// The server's half of the Colyseus adapter. Colyseus routes sockets to rooms, but never sees an HTTP request: its
// listener allows any origin, reads huge bodies and dies on odd headers. Our own routes ask its matchmaker instead.
import type { IncomingMessage, Server } from 'node:http';
import { Server as Colyseus, type IRoomCache, matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Logger } from 'pino';
import type { WebSocketServer } from 'ws';
import type { Hello } from '../protocol/messages.ts';
import { Carrier, type Tenancy } from './colyseus-room.ts';
import { GuardedSocket, MAX_FRAME_BYTES } from './guarded-socket.ts';
import type { About } from './peers.ts';
import type { Cluster } from './redis.ts';
import { relay } from './relay.ts';

const ROOM_TYPE = 'rumpus';

/** A process's name and id, a room and a reserved place. Colyseus's own reconnection, which throws on Node 20, is left out. */
const SOCKET_PATH = /^(?:\/[^/?#]+)*\/socket\/[\w-]+\/([\w-]+)\/[A-Z]{4}\?sessionId=[\w-]+$/;

export interface Carriage {
  /** Of this process. */
  id: string;
  /** Starts taking sockets for a room. Resolves to what stops that. */
  carry(tenancy: Tenancy): Promise<() => Promise<void>>;
  /** The process that a room is listed at, if the listing can be reached. It may be out of date. */
  listedAt(code: string): Promise<string | undefined>;
  /** What a client needs to open its socket. Rejects if that process does not answer. */
  reserve(code: string, processId: string, hello: Hello): Promise<object>;
  close(): Promise<void>;
}

interface Setting {
  cluster: Cluster | undefined;
  log: Logger;
  isOwnOrigin(request: IncomingMessage): boolean;
  findProcess(id: string): About | undefined;
}

/** Colyseus's matchmaker is global, so a process hosts one set of rooms at a time. */
export async function openCarriage(
  http: Server,
  { cluster, log, isOwnOrigin, findProcess }: Setting,
): Promise<Carriage> {
  const transport = new WebSocketTransport({ noServer: true, WebSocket: GuardedSocket, maxPayload: MAX_FRAME_BYTES });
  (transport as unknown as { wss: WebSocketServer }).wss.prependListener('connection', (socket, request) => {
    (socket as GuardedSocket).attach(request.socket);
  });
  transport.attachToServer(http, {
    filter(request) {
      const id = isOwnOrigin(request) ? SOCKET_PATH.exec(request.url ?? '')?.[1] : undefined;
      if (id === matchMaker.processId) return true;
      const peer = id && cluster && findProcess(id);
      if (peer) relay(request, peer);
      else request.socket.destroy();
      return false;
    },
  });
  // What Colyseus calls an error is nearly always a client's fault, such as an oversized frame.
  const logger = log.child({ from: 'colyseus' }, { level: 'silent' });
  const { presence, driver } = cluster ?? {};
  const colyseus = new Colyseus({ transport, presence, driver, logger, greet: false, gracefullyShutdown: false });
  colyseus.define(ROOM_TYPE, Carrier);
  // Its own checks would strike a slow process off while it still runs its rooms.
  matchMaker.setHealthChecksEnabled(false);
  await matchMaker.onReady;
  await matchMaker.accept();
  return {
    id: matchMaker.processId,
    async carry(tenancy) {
      await matchMaker.handleCreateRoom(ROOM_TYPE, { tenancy: () => tenancy });
      const carrier = matchMaker.getLocalRoomById(tenancy.code) as Carrier;
      return () => carrier.vacate();
    },
    listedAt: async (code) => (await Promise.resolve(matchMaker.getRoomById(code)).catch(() => undefined))?.processId,
    reserve(roomId, id, hello) {
      // The client puts whatever stands here into the socket's address.
      const processId = `socket/${findProcess(id)?.name ?? 'any'}/${id}`;
      return matchMaker.reserveSeatFor({ name: ROOM_TYPE, roomId, processId } as IRoomCache, hello);
    },
    close: () => colyseus.gracefullyShutdown(false),
  };
}
