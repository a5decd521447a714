// Starts the whole arcade on one port: the pages, the API and the sockets.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { openApp } from './app.ts';
import { Addresses } from './http/addresses.ts';
import { networkOf } from './http/rate-limits.ts';
import { createRouter } from './http/routes.ts';
import { loadSite } from './http/site.ts';
import { DEFAULTS, type ServerOptions } from './options.ts';

/** So that a request that is sent slowly does not hold a connection for long. */
const HTTP_TIMEOUTS = { headersTimeout: 10_000, requestTimeout: 60_000, connectionsCheckingInterval: 2000 };

export interface RunningServer {
  port: number;
  build: string;
  /** The server's URL on this computer. */
  here: string;
  /** Its URL for guests, as it was at the start. Undefined when no other device can reach it. */
  guests: string | undefined;
  /** Takes no more rooms. Resolves when stopping would lose no match and no result. */
  drain(): Promise<void>;
  /** Leaves its rooms in storage, for whichever process their people reach next. Resolves to false if writes were lost. */
  close(): Promise<boolean>;
}

/** One network may have half of the connections. Behind a proxy they are all the proxy's, which must share them out. */
function limitConnections(http: Server, { maxConnections = DEFAULTS.maxConnections, trustProxy }: ServerOptions): void {
  const counts = new Map<string, number>();
  http.maxConnections = maxConnections;
  if (trustProxy) return;
  http.on('connection', (socket: Socket) => {
    const network = networkOf(socket.remoteAddress ?? '');
    const count = (counts.get(network) ?? 0) + 1;
    if (count > maxConnections / 2) return void socket.destroy();
    counts.set(network, count);
    socket.once('close', () =>
      counts.get(network) === 1 ? counts.delete(network) : counts.set(network, counts.get(network)! - 1),
    );
  });
}

const stillStarting: RequestListener = (_, response) => {
  response.writeHead(503, { 'content-type': 'application/json; charset=utf-8', 'cache-control': 'no-store' });
  response.end(JSON.stringify({ error: 'Rumpus is starting.', mayRetry: true }));
};

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { publicUrl, log, name = 'rumpus' } = options;
  const publicOrigin = publicUrl && new URL(publicUrl).origin;

  /** Programs other than browsers send no origin. A browser's must be ours, so other sites cannot use this server. */
  const isOwnOrigin = ({ headers: { origin, host } }: IncomingMessage): boolean =>
    origin === undefined || [`http://${host}`, `https://${host}`, publicOrigin].includes(origin);

  // The port is opened first, since the app must tell its peers which one it got.
  const http = createServer(HTTP_TIMEOUTS, stillStarting);
  limitConnections(http, options);
  await once(http.listen(options.port, options.host), 'listening');
  const { address, port } = http.address() as AddressInfo;
  const addresses = new Addresses(address, port, options);
  await addresses.start();
  function stopListening(): void {
    addresses.stop();
    http.close().closeAllConnections();
  }

  const { here, guests, onNetwork } = addresses;
  const host = options.peerHost ?? new URL(onNetwork[0] ?? here).hostname.replace(/^\[|\]$/g, '');
  function giveUp(error: unknown): never {
    stopListening();
    throw error;
  }
  const site = await loadSite(options, addresses).catch(giveUp);
  const app = await openApp(http, { name, host, port }, isOwnOrigin, options).catch(giveUp);
  const router = await createRouter({ ...options, app, site, addresses, isOwnOrigin });
  http.off('request', stillStarting).on('request', router);
  log.info({ name, port, build: site.build }, 'server started');

  return {
    port,
    build: site.build,
    here,
    guests,
    drain: app.drain,
    async close() {
      stopListening();
      const isSaved = await app.close();
      log.info('server stopped');
      return isSaved;
    },
  };
}
