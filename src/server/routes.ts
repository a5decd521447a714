// Which address does what, and what a request gets when it is refused.
import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { type Addresses, isLoopback } from './address.ts';
import { createRoom, joinRoom, lookUpRoom, sendReplay, takeReplay } from './api.ts';
import type { Call } from './call.ts';
import { callerBook } from './callers.ts';
import { deleteHistory, exportHistory, sendEvening, sendHistory, takeSolo, takeSoloReplay } from './history-api.ts';
import type { House } from './house.ts';
import { Busy, HttpError, isForwarded, sendJson } from './http.ts';
import { Identity } from './identity.ts';
import type { ServerOptions } from './options.ts';
import { finishTransfer, forgetProfile, listProfiles, saveProfile, startTransfer } from './profile-api.ts';
import type { Site } from './site.ts';

/** It is given what stands for each `*` of its path, and resolves to JSON unless it has answered by itself. */
type Handler = (call: Call, ...parts: string[]) => Promise<object | undefined>;

const HANDLERS: Record<string, Record<string, Handler>> = {
  rooms: { POST: createRoom },
  'rooms/*': { GET: lookUpRoom, POST: joinRoom },
  replays: { POST: takeReplay },
  'replays/*': { GET: sendReplay, HEAD: sendReplay },
  profiles: { GET: listProfiles, POST: saveProfile },
  'profiles/*': { POST: saveProfile, DELETE: forgetProfile },
  'profiles/*/transfer': { POST: startTransfer },
  transfers: { POST: finishTransfer },
  'profiles/*/history': { GET: sendHistory, DELETE: deleteHistory },
  'profiles/*/export': { GET: exportHistory },
  'profiles/*/solo': { POST: takeSolo },
  'profiles/*/solo/*': { POST: takeSoloReplay },
  'evenings/*': { GET: sendEvening },
};

const API = Object.entries(HANDLERS).map(([path, handlers]) => {
  return { pattern: new RegExp(`^/api/${path.replaceAll('*', '([^/]+)')}$`), handlers };
});

interface Setting extends Pick<ServerOptions, 'log' | 'publicUrl' | 'trustProxy' | 'metricsToken'> {
  house: House;
  site: Site;
  addresses: Addresses;
  isOwnOrigin(request: IncomingMessage): boolean;
}

const digestOf = (text = ''): Buffer => createHash('sha256').update(text).digest();

/** With the token, or else only from this machine, and never where a proxy could make a stranger look local. */
function mayReadMetrics(request: IncomingMessage, { metricsToken, publicUrl, trustProxy }: Setting): boolean {
  if (metricsToken) return timingSafeEqual(digestOf(request.headers.authorization), digestOf(`Bearer ${metricsToken}`));
  return !(publicUrl || trustProxy || isForwarded(request)) && isLoopback(request.socket.remoteAddress);
}

export function routesFor(setting: Setting): RequestListener {
  const { house, site, addresses, log, isOwnOrigin } = setting;
  const { reception, health, metrics } = house;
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
    const [whole = '', search] = request.url!.split('?');
    // A proxy may pass the sub-path on, or strip it.
    const path = `${whole}/`.startsWith(`${base}/`) ? whole.slice(base.length) || '/' : whole;
    const api = API.find(({ pattern }) => pattern.test(path));
    const methods = api ? Object.keys(api.handlers) : ['GET', 'HEAD'];
    response.setHeader('x-content-type-options', 'nosniff');
    if (!methods.includes(request.method!)) {
      response.setHeader('allow', methods.join(', '));
      throw new HttpError(405, `This address takes ${methods.join(' or ')}.`);
    }
    if (path === '/healthz') return sendHealth(response);
    if (path === '/metrics') return sendMetrics(request, response);
    if (path === '/api/addresses') return sendJson(response, 200, addresses.toldTo(request));
    if (!api) return site.serve(request, response, path, addresses.toldTo(request));
    if (!isOwnOrigin(request)) throw new HttpError(403, "Only this arcade's own pages may use it.");
    const [caller, identity] = [callerOf(request), new Identity(request, response, base)];
    const call: Call = { request, response, query: new URLSearchParams(search), caller, identity, house, build };
    const answer = await api.handlers[request.method!]!(call, ...api.pattern.exec(path)!.slice(1));
    if (answer) sendJson(response, 200, answer);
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
