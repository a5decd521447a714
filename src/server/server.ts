// The whole arcade on one port: the pages, the requests and the sockets.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { Addresses } from './address.ts';
import { networkOf } from './callers.ts';
import { openHouse } from './house.ts';
import { sendJson } from './http.ts';
import { DEFAULTS, type ServerOptions } from './options.ts';
import { routesFor } from './routes.ts';
import { loadSite } from './site.ts';

/** So that a request that is sent slowly does not hold a connection for long. */
const PATIENCE = { headersTimeout: 10_000, requestTimeout: 60_000, connectionsCheckingInterval: 2000 };

export interface RunningServer {
  port: number;
  build: string;
  here: string;
  /** As it was at the start. Absent when no other device can reach the server. */
  guests: string | undefined;
  /** Takes no more rooms. Resolves when those here can be handed over, or have no match or result to lose. */
  drain(): Promise<void>;
  /** Leaves its rooms in storage, for whichever process their people reach next. Resolves to false if writes were lost. */
  close(): Promise<boolean>;
}

/** Behind a proxy every connection is the proxy's, and sharing them out is its job. */
function limitConnections(
  http: Server,
  { mostConnections = DEFAULTS.mostConnections, trustProxy }: ServerOptions,
): void {
  const counts = new Map<string, number>();
  http.maxConnections = mostConnections;
  if (trustProxy) return;
  http.on('connection', (socket: Socket) => {
    const network = networkOf(socket.remoteAddress ?? '');
    const count = (counts.get(network) ?? 0) + 1;
    if (count > mostConnections / 2) return void socket.destroy();
    counts.set(network, count);
    socket.once('close', () =>
      counts.get(network) === 1 ? counts.delete(network) : counts.set(network, counts.get(network)! - 1),
    );
  });
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { publicUrl, name = 'rumpus' } = options;
  const publicOrigin = publicUrl && new URL(publicUrl).origin;

  /** Programs other than browsers send no origin. A browser's must be ours, so other sites cannot use this server. */
  const isOwnOrigin = ({ headers: { origin, host } }: IncomingMessage): boolean =>
    origin === undefined || [`http://${host}`, `https://${host}`, publicOrigin].includes(origin);

  let answer: RequestListener = (_, response) =>
    sendJson(response, 503, { error: 'Rumpus is starting.', mayRetry: true });
  const http = createServer(PATIENCE, (request, response) => answer(request, response));
  limitConnections(http, options);
  await once(http.listen(options.port, options.host), 'listening');
  const { address, port } = http.address() as AddressInfo;
  const addresses = new Addresses(address, port, options);
  await addresses.start();
  const { here, guests, onNetwork } = addresses;
  const host = options.peerHost ?? new URL(onNetwork[0] ?? here).hostname.replace(/^\[|\]$/g, '');
  const site = loadSite(options);
  const house = await openHouse(http, { name, host, port }, isOwnOrigin, options).catch((error: unknown) => {
    addresses.stop();
    http.close().closeAllConnections();
    throw error;
  });
  answer = routesFor({ ...options, house, site, addresses, isOwnOrigin });
  options.log.info({ name, port, build: site.build }, 'server started');

  return {
    port,
    build: site.build,
    here,
    guests,
    drain: house.drain,
    async close() {
      addresses.stop();
      http.close().closeAllConnections();
      const isSaved = await house.close();
      options.log.info('server stopped');
      return isSaved;
    },
  };
}
