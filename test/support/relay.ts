// A TCP relay on loopback, which counts the bytes that a server sends and can delay both directions.
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

export interface Relay {
  port: number;
  /** From the server, with headers, and how many of them were on WebSockets. */
  bytes: number;
  socketBytes: number;
  close(): void;
}

export async function openRelay(serverPort: number, oneWayMilliseconds = 0): Promise<Relay> {
  const later = (work: () => void): unknown => (oneWayMilliseconds ? setTimeout(work, oneWayMilliseconds) : work());
  const pass = (from: Socket, to: Socket): Socket =>
    from
      .setNoDelay()
      .on('data', (chunk) => later(() => to.write(chunk)))
      .on('close', () => later(() => to.end()))
      .on('error', () => {});
  const server = createServer((near) => {
    const far = connect(serverPort, '127.0.0.1');
    pass(near, far);
    let isSocket = false;
    pass(far, near).on('data', (chunk) => {
      isSocket ||= chunk.includes('HTTP/1.1 101');
      relay.bytes += chunk.length;
      if (isSocket) relay.socketBytes += chunk.length;
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const relay: Relay = {
    port: (server.address() as AddressInfo).port,
    bytes: 0,
    socketBytes: 0,
    close: () => void server.close(),
  };
  return relay;
}
