// The browsers' only way out. It passes `*.party.test` on to the test's own servers, and refuses every other address.
// It also puts a script at the top of each page, which WebKit's driver cannot do.
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';

const PROBES = '/test-probes.js';

/** `ports` are those of the servers, on loopback. `scripts` run in every page before its own. */
export async function startProxy(ports, scripts) {
  const portOf = (host) => ports.find((port) => `.${host}`.endsWith(`.party.test:${port}`));
  const tunnels = new Set();

  const proxy = createServer(({ url, method, headers }, response) => {
    const { host, pathname, search } = new URL(url, 'http://unknown.test');
    const port = portOf(host);
    if (!port) return response.writeHead(403).end();
    if (pathname === PROBES)
      return response.setHeader('content-type', 'text/javascript').end(scripts.map((each) => `(${each})();`).join(''));
    const onward = request({ host: '127.0.0.1', port, path: pathname + search, method, headers }, async (answer) => {
      if (!answer.headers['content-type']?.startsWith('text/html'))
        return answer.pipe(response.writeHead(answer.statusCode, answer.headers));
      const page = (await text(answer)).replace('<head>', `<head><script src="${PROBES}"></script>`);
      const { 'content-length': _, ...kept } = answer.headers;
      return response.writeHead(answer.statusCode, kept).end(page);
    });
    return response.req.pipe(onward.on('error', () => response.destroy()));
  });

  function tunnel(host, socket) {
    const port = portOf(host);
    socket.on('error', () => socket.destroy());
    if (!port) return void socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    const onward = connect(port, '127.0.0.1').on('error', () => socket.destroy());
    tunnels.add(socket).add(onward);
    socket.pipe(onward).pipe(socket);
    return onward;
  }
  // For a WebSocket, Firefox asks for a tunnel, and WebKit sends the handshake itself.
  proxy.on('connect', ({ url }, socket) => tunnel(url, socket) && socket.write('HTTP/1.1 200 OK\r\n\r\n'));
  proxy.on('upgrade', ({ url, headers }, socket) => {
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    tunnel(headers.host, socket)?.write(`GET ${url.replace(/^\w+:\/\/[^/]+/, '')} HTTP/1.1\r\n${lines.join('')}\r\n`);
  });

  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `127.0.0.1:${proxy.address().port}`,
    close() {
      for (const socket of tunnels) socket.destroy();
      proxy.closeAllConnections();
      proxy.close();
    },
  };
}
