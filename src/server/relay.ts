// Passes a socket on to the process that has its room, where a proxy has not sent it there itself.
import type { IncomingMessage } from 'node:http';
import { connect } from 'node:net';

const RELAYED = 'x-rumpus-relayed';

export function relay(request: IncomingMessage, { host, port }: { host: string; port: number }): void {
  const { socket: near, rawHeaders, url, headers } = request;
  if (headers[RELAYED]) {
    near.destroy();
    return;
  }
  const far = connect({ host, port, noDelay: true });
  const fields = rawHeaders.map((text, index) => (index % 2 ? `${text}\r\n` : `${text}: `)).join('');
  far.write(`GET ${url} HTTP/1.1\r\n${fields}${RELAYED}: 1\r\n\r\n`, 'latin1');
  near.on('error', () => {}).on('close', () => far.destroy());
  far.on('error', () => near.destroy());
  near.pipe(far).pipe(near);
}
