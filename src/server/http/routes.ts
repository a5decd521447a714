// The HTTP router: health, metrics, the API and the pages, and the answer to a request that is refused.
import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage, RequestListener } from 'node:http';
import Fastify, { type FastifyError, type FastifyInstance, type FastifyRequest, type HTTPMethods } from 'fastify';
import type { App } from '../app.ts';
import type { ServerOptions } from '../options.ts';
import { type Addresses, isForwarded, isLoopback } from './addresses.ts';
import { addDailyRoutes } from './daily-api.ts';
import { HttpError, RetryableError } from './errors.ts';
import { addHistoryRoutes } from './history-api.ts';
import { Identity } from './identity.ts';
import { addProfileRoutes } from './profile-api.ts';
import { type ClientNetwork, trackNetworks } from './rate-limits.ts';
import { addReplayRoutes } from './replay-api.ts';
import { addRoomRoutes } from './room-api.ts';
import type { Site } from './site.ts';
import { addSyncRoutes } from './sync-api.ts';

declare module 'fastify' {
  /** Only requests to the API have these. */
  interface FastifyRequest {
    network: ClientNetwork;
    identity: Identity;
  }
}

const MAX_BODY_BYTES = 4096;
const READ: HTTPMethods[] = ['GET', 'HEAD'];

interface RouterOptions extends Pick<ServerOptions, 'log' | 'publicUrl' | 'trustProxy' | 'metricsToken'> {
  app: App;
  site: Site;
  addresses: Addresses;
  isOwnOrigin(request: IncomingMessage): boolean;
}

const digestOf = (text = ''): Buffer => createHash('sha256').update(text).digest();

/** With the token, or else only from this machine, and never where a proxy could make a stranger look local. */
function mayReadMetrics(request: IncomingMessage, { metricsToken, publicUrl, trustProxy }: RouterOptions): boolean {
  if (metricsToken) return timingSafeEqual(digestOf(request.headers.authorization), digestOf(`Bearer ${metricsToken}`));
  return !(publicUrl || trustProxy || isForwarded(request)) && isLoopback(request.socket.remoteAddress);
}

/** What the client is told of an error. Undefined if it is the server's own fault. */
function refusalFor(error: FastifyError, { routeOptions }: FastifyRequest): HttpError | undefined {
  const { statusCode = 500, code, message } = error;
  if (error instanceof HttpError) return error;
  if (statusCode === 413) return new HttpError(413, `This request may hold at most ${routeOptions.bodyLimit} bytes.`);
  if (/^FST_ERR_CTP_\w+_JSON_BODY$/.test(code)) return new HttpError(400, 'The request is not JSON.');
  return statusCode < 500 ? new HttpError(statusCode, message) : undefined;
}

function addApi(api: FastifyInstance, { app, site, isOwnOrigin }: RouterOptions): void {
  const networkAt = trackNetworks();
  api.addHook('onRequest', async (request, reply) => {
    if (!isOwnOrigin(request.raw)) throw new HttpError(403, "Only this arcade's own pages may use it.");
    request.network = networkAt(request.ip ?? '');
    request.identity = new Identity(request, reply, site.base);
  });
  // A body is read as JSON whatever type it claims, except by the routes that take files.
  api.removeAllContentTypeParsers();
  api.addContentTypeParser('*', { parseAs: 'string' }, api.getDefaultJsonParser('error', 'error'));
  addRoomRoutes(api, app, site.build);
  addProfileRoutes(api, app);
  addHistoryRoutes(api, app);
  addDailyRoutes(api, app);
  api.register(async (files) => {
    files.removeAllContentTypeParsers();
    files.addContentTypeParser('*', { parseAs: 'buffer' }, (_, bytes, done) => done(null, bytes));
    addReplayRoutes(files, app);
    addSyncRoutes(files, app);
  });
}

export async function createRouter(options: RouterOptions): Promise<RequestListener> {
  const { app, site, addresses, log, trustProxy = false } = options;
  const { base, build } = site;
  const router: FastifyInstance = Fastify({
    bodyLimit: MAX_BODY_BYTES,
    exposeHeadRoutes: false,
    // Only the last entry of X-Forwarded-For was written by the proxy.
    trustProxy: trustProxy && ((_, hop) => hop === 0),
    // A proxy may pass the sub-path on, or strip it.
    rewriteUrl({ url = '/' }) {
      const isUnderBase = `${url.split('?')[0]}/`.startsWith(`${base}/`);
      return isUnderBase ? url.slice(base.length).replace(/^\/?/, '/') : url;
    },
    frameworkErrors: (_, request, reply) => site.sendPage(request, reply),
  });

  router.addHook('onRequest', async ({ is404, method, url }, reply) => {
    reply.headers({ 'x-content-type-options': 'nosniff', 'cache-control': 'no-store' });
    if (!is404) return;
    const routed = [...READ, 'POST', 'DELETE'].filter((each) => router.findRoute({ method: each, url }));
    const allowed = routed.length ? routed : READ;
    if (allowed.includes(method)) return;
    reply.header('allow', allowed.join(', '));
    throw new HttpError(405, `This address takes ${allowed.join(' or ')}.`);
  });

  router.setErrorHandler<FastifyError>((error, request, reply) => {
    const known = refusalFor(error, request);
    if (!known) log.error({ err: error }, 'request failed');
    const refusal = known ?? new RetryableError(500, 'Something went wrong.');
    app.metrics.refusals.inc({ status: refusal.statusCode });
    // The rest of a refused body is never read, so the connection cannot be used again.
    reply.code(refusal.statusCode).header('connection', 'close');
    reply.send({ error: refusal.message, mayRetry: refusal instanceof RetryableError || undefined });
  });

  router.route({
    method: READ,
    url: '/healthz',
    async handler(_, reply) {
      const faults = [...app.health.faults];
      if (app.roomLocator.isClosing) return reply.code(503).send({ status: 'stopping', build });
      return faults.length ? { status: 'degraded', build, faults } : { status: 'ok', build };
    },
  });
  router.route({
    method: READ,
    url: '/metrics',
    async handler({ raw }, reply) {
      if (!mayReadMetrics(raw, options)) throw new HttpError(403, 'The metrics are not public. See --metrics-token.');
      return reply.type(app.metrics.registry.contentType).send(await app.metrics.text());
    },
  });
  router.route({ method: READ, url: '/api/addresses', handler: async ({ raw }) => addresses.visibleTo(raw) });
  router.register(async (api) => addApi(api, options), { prefix: '/api' });
  router.register(site.assets);
  router.setNotFoundHandler(site.sendPage);
  await router.ready();
  return router.routing;
}
