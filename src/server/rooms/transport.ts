// The server's half of the Colyseus adapter. Colyseus routes sockets to rooms, but never sees an HTTP request, because
// its listener allows any origin, reads huge bodies and crashes on odd headers. Our own routes call its matchmaker.
import type { IncomingMessage, Server } from 'node:http';
import { Server as Colyseus, initializeRoomCache, matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Logger } from 'pino';
import type { Hello } from '../../protocol/messages.ts';
import type { PeerAddress } from '../cluster/failover.ts';
import type { Cluster } from '../cluster/redis.ts';
import { relay } from '../cluster/relay.ts';
import type { DEFAULTS } from '../options.ts';
import { ColyseusRoom, type ColyseusRoomOptions } from './colyseus-room.ts';

const ROOM_TYPE = 'rumpus';

/** A phone that has gone to sleep never answers a closing handshake, so the wait for one is short. */
const SOCKET_OPTIONS = { noServer: true, maxPayload: 4096, closeTimeout: 250 };

/** `/socket/NAME/PROCESS/CODE?sessionId=…`. It has no place for Colyseus's reconnection token, which throws on Node 20. */
const SOCKET_PATH = /^(?:\/[^/?#]+)*\/socket\/[\w-]+\/([\w-]+)\/[A-Z]{4}\?sessionId=[\w-]+$/;

export interface Transport {
  /** The id of this process. */
  id: string;
  /** Starts accepting sockets for a room. Resolves to the function that closes them. */
  addRoom(room: Omit<ColyseusRoomOptions, 'joinMilliseconds'>): Promise<() => Promise<void>>;
  /** The id of the process that Redis lists for a room. It may be out of date. */
  listedAt(code: string): Promise<string | undefined>;
  /** Resolves to the seat reservation with which a client opens its socket. Rejects if that process does not answer. */
  reserve(code: string, processId: string, hello: Hello): Promise<object>;
  close(): Promise<void>;
}

interface TransportOptions extends Pick<typeof DEFAULTS, 'joinMilliseconds' | 'pingMilliseconds'> {
  cluster: Cluster | undefined;
  log: Logger;
  isOwnOrigin(request: IncomingMessage): boolean;
  findProcess(id: string): PeerAddress | undefined;
}

/** Colyseus's matchmaker is global, so a process can have one of these at a time. */
export async function openTransport(
  http: Server,
  { cluster, log, joinMilliseconds, pingMilliseconds, isOwnOrigin, findProcess }: TransportOptions,
): Promise<Transport> {
  const transport = new WebSocketTransport({ ...SOCKET_OPTIONS, pingInterval: pingMilliseconds });
  const colyseus = new Colyseus({
    transport,
    presence: cluster?.presence,
    driver: cluster?.driver,
    // A room is created by the process that has claimed it in the database.
    selectProcessIdToCreateRoom: async () => matchMaker.processId,
    // What Colyseus logs as an error is nearly always a client's fault, such as an oversized frame.
    logger: log.child({ from: 'colyseus' }, { level: 'silent' }),
    greet: false,
    gracefullyShutdown: false,
  });
  colyseus.define(ROOM_TYPE, ColyseusRoom);
  // Its health checks would unlist the rooms of a process that is only slow.
  matchMaker.setHealthChecksEnabled(false);
  await matchMaker.onReady;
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
  return {
    id: matchMaker.processId,
    async addRoom(options) {
      await matchMaker.createRoom(ROOM_TYPE, { ...options, joinMilliseconds });
      const room = matchMaker.getLocalRoomById(options.code) as ColyseusRoom;
      return () => room.close();
    },
    listedAt: async (code) => (await Promise.resolve(matchMaker.getRoomById(code)).catch(() => undefined))?.processId,
    reserve(roomId, processId, hello) {
      // Guests reach a server under many host names, so this address is relative. The client completes it.
      const publicAddress = `socket/${findProcess(processId)?.name ?? 'any'}`;
      return matchMaker.reserveSeatFor(
        initializeRoomCache({ name: ROOM_TYPE, roomId, processId, publicAddress }),
        hello,
      );
    },
    close: () => colyseus.gracefullyShutdown(false),
  };
}
