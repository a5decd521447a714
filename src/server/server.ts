// The whole arcade on one port: the pages, the room requests and the sockets.
import { randomBytes, randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { availableParallelism } from 'node:os';
import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import { catalog, loadPlayable, type Playable } from '../catalog/catalog.ts';
import { vet } from '../catalog/vetting.ts';
import type { RoomServices } from '../room/services.ts';
import { addressesOf } from './address.ts';
import { answerRooms, HttpError } from './api.ts';
import { hostRooms } from './rooms.ts';
import { loadSite } from './site.ts';

const ROOMS_PATH = /^\/api\/rooms(?:\/([^/]+))?$/;

/** The same file from `src/server` and from `dist/server`. */
const THINKER = new URL('../../dist/catalog/thinker.js', import.meta.url).href;

export interface ServerOptions {
  /** 0 takes any free port. */
  port: number;
  /** Every interface by default. */
  host?: string;
  /** Where guests reach the server, when that is through a proxy. */
  publicUrl?: string;
  log: Logger;
  /** These are the catalog, the clock, chance and the built pages' own id by default. */
  games?: readonly Playable[];
  now?: () => number;
  random?: () => number;
  build?: string;
  /** The seed of each new match. By default it is drawn from `random`, as room codes are. */
  drawSeed?: () => number;
}

export interface RunningServer {
  port: number;
  build: string;
  here: string;
  /** Absent when no other device can reach the server. */
  guests: string | undefined;
  close(): Promise<void>;
}

function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json; charset=utf-8', 'cache-control': 'no-store' });
  response.end(JSON.stringify(body));
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { log, publicUrl, random = () => randomInt(2 ** 32) / 2 ** 32 } = options;
  const site = loadSite(options.build);
  const games = options.games ?? (await Promise.all(catalog.map(({ id }) => loadPlayable(id))));
  // One core is left for the ticks. The threads start when they are first needed.
  const thinkers = new Piscina({
    filename: THINKER,
    minThreads: 0,
    maxThreads: Math.max(1, availableParallelism() - 1),
    idleTimeout: 300_000,
  });
  const services: RoomServices = {
    games: new Map(games.map((playable) => [playable.game.id, playable])),
    now: options.now ?? (() => performance.now()),
    isShared: true,
    vet,
    think: (question) => thinkers.run(question),
    drawToken: () => randomBytes(18).toString('base64url'),
    drawSeed: options.drawSeed ?? (() => Math.floor(random() * 2 ** 32)),
    reportFault: (err, match) => log.error({ err, ...match }, 'match failed'),
  };

  /** Programs other than browsers send no origin. A browser's must be ours, so other sites cannot use this server. */
  const isOwnOrigin = ({ headers: { origin, host } }: IncomingMessage): boolean =>
    origin === undefined || [`http://${host}`, `https://${host}`, publicUrl].includes(origin);

  const http = createServer().listen(options.port, options.host);
  await once(http, 'listening');
  const { address, port } = http.address() as AddressInfo;
  const { here, guests: onNetwork } = addressesOf(address, port);
  const guests = publicUrl ?? onNetwork;
  const rooms = await hostRooms(http, { services, log, random }, isOwnOrigin);

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = request.url!.split('?')[0]!;
    const roomsPath = ROOMS_PATH.exec(path);
    const methods = roomsPath ? ['POST'] : ['GET', 'HEAD'];
    response.setHeader('x-content-type-options', 'nosniff');
    if (!methods.includes(request.method!)) {
      response.setHeader('allow', methods.join(', '));
      throw new HttpError(405, `This address takes ${methods.join(' or ')}.`);
    }
    if (path === '/healthz') return sendJson(response, 200, { status: 'ok', build: site.build });
    if (!roomsPath) return site.serve(request, response, path, guests ?? here);
    if (!isOwnOrigin(request)) throw new HttpError(403, "Only this arcade's own pages may use its rooms.");
    return sendJson(response, 200, await answerRooms(request, roomsPath[1], rooms, site.build));
  }

  http.on('request', (request, response) => {
    route(request, response).catch((error: unknown) => {
      const isExpected = error instanceof HttpError;
      if (!isExpected && !request.readableAborted) log.error({ err: error }, 'request failed');
      if (response.headersSent) return void response.destroy();
      // The rest of a refused body is never read.
      response.setHeader('connection', 'close');
      sendJson(response, isExpected ? error.status : 500, {
        error: isExpected ? error.message : 'Something went wrong.',
      });
    });
  });

  return {
    port,
    build: site.build,
    here,
    guests,
    async close() {
      http.close();
      http.closeAllConnections();
      await Promise.all([rooms.close(), thinkers.destroy()]);
    },
  };
}
