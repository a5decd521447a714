// Which address does what, and what a request gets when it is refused.
import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { answerRooms, sendReplay, takeReplay } from './api.ts';
import { callerBook } from './callers.ts';
import { drawToken, type House } from './house.ts';
import { Busy, HttpError, sendJson } from './http.ts';
import type { ServerOptions } from './options.ts';
import type { Site } from './site.ts';

const API = /^\/api\/(rooms|replays)(?:\/([^/]+))?$/;
const LOOPBACK = /^(::1|(::ffff:)?127\.[\d.]+)$/;

interface Setting extends Pick<ServerOptions, 'log' | 'publicUrl' | 'trustProxy' | 'metricsToken'> {
  house: House;
  site: Site;
  isOwnOrigin(request: IncomingMessage): boolean;
}

const digestOf = (text = ''): Buffer => createHash('sha256').update(text).digest();

/** With the token, or else only from this machine, and never where a proxy could make a stranger look local. */
function mayReadMetrics(
  { headers, socket }: IncomingMessage,
  { metricsToken, publicUrl, trustProxy }: Setting,
): boolean {
  if (metricsToken) return timingSafeEqual(digestOf(headers.authorization), digestOf(`Bearer ${metricsToken}`));
  const isProxied = publicUrl || trustProxy || headers['x-forwarded-for'] || headers.forwarded || headers['x-real-ip'];
  return !isProxied && LOOPBACK.test(socket.remoteAddress ?? '');
}

export function routesFor(setting: Setting): RequestListener {
  const { house, site, log, isOwnOrigin } = setting;
  const { reception, archive, health, metrics } = house;
  const { base, build } = site;
  const callerOf = callerBook(setting.trustProxy === true);

  function sendHealth(response: ServerResponse): void {
    if (reception.isClosing) sendJson(response, 503, { status: 'stopping', build });
    else if (health.faults.size) sendJson(response, 200, { status: 'degraded', build, faults: [...health.faults] });
    else sendJson(response, 200, { status: 'ok', build });
  }

  async function sendMetrics(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!mayReadMetrics(request, setting)) throw new HttpError(403, 'The metrics are not public. See --metrics-token.');
    const text = await metrics.text();
    response.writeHead(200, { 'content-type': metrics.registry.contentType, 'cache-control': 'no-store' }).end(text);
  }

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const whole = request.url!.split('?')[0]!;
    // A proxy may pass the sub-path on, or strip it.
    const path = `${whole}/`.startsWith(`${base}/`) ? whole.slice(base.length) || '/' : whole;
    const [, api, name] = API.exec(path) ?? [];
    const methods = api === 'rooms' || (api && !name) ? ['POST'] : ['GET', 'HEAD'];
    response.setHeader('x-content-type-options', 'nosniff');
    if (!methods.includes(request.method!)) {
      response.setHeader('allow', methods.join(', '));
      throw new HttpError(405, `This address takes ${methods.join(' or ')}.`);
    }
    if (path === '/healthz') return sendHealth(response);
    if (path === '/metrics') return sendMetrics(request, response);
    if (!api) return site.serve(request, response, path);
    if (!isOwnOrigin(request)) throw new HttpError(403, "Only this arcade's own pages may use it.");
    const caller = callerOf(request);
    if (api === 'rooms') return sendJson(response, 200, await answerRooms(request, name, { reception, caller, build }));
    if (name) return sendReplay(response, name, archive, caller);
    return sendJson(response, 200, await takeReplay(request, drawToken(), archive, caller));
  }

  return (request, response) =>
    void route(request, response).catch((error: unknown) => {
      const refusal = error instanceof HttpError ? error : new Busy('Something went wrong.', 500);
      if (refusal !== error && !request.readableAborted) log.error({ err: error }, 'request failed');
      metrics.refusals.inc({ status: refusal.status });
      if (response.headersSent) return void response.destroy();
      // The rest of a refused body is never read.
      response.setHeader('connection', 'close');
      sendJson(response, refusal.status, {
        error: refusal.message,
        ...(refusal instanceof Busy && { mayRetry: true }),
      });
    });
}
