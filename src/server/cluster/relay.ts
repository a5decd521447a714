// Proxies a socket to the process that has its room, when it has arrived at another.
import type { IncomingMessage } from 'node:http';
import { connect } from 'node:net';

/** A socket is relayed at most once, so that none can go round in a loop. */
const RELAYED = 'x-rumpus-relayed';

export function relay(request: IncomingMessage, { host, port }: { host: string; port: number }): void {
  const { socket: client, rawHeaders, url, headers } = request;
  if (headers[RELAYED]) {
    client.destroy();
    return;
  }
  const upstream = connect({ host, port, noDelay: true });
  const fields = rawHeaders.map((text, index) => (index % 2 ? `${text}\r\n` : `${text}: `)).join('');
  upstream.write(`GET ${url} HTTP/1.1\r\n${fields}${RELAYED}: 1\r\n\r\n`, 'latin1');
  client.on('error', () => {}).on('close', () => upstream.destroy());
  upstream.on('error', () => client.destroy());
  client.pipe(upstream).pipe(client);
}
