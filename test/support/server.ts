// A real server on loopback, in the test's own process.
import { pino } from 'pino';
import { startServer } from '../../src/server/server.ts';
import { registryOf } from './served-games.js';

export async function serveOnLoopback({ games, ...options } = {}) {
  const logged = [];
  const log = pino({}, { write: (line) => logged.push(JSON.parse(line)) });
  const server = await startServer({ port: 0, host: '127.0.0.1', log, registry: registryOf(games), ...options });
  return { ...server, logged, arcade: { origin: server.here, build: server.build } };
}
