// What a test's server is started with. Its worker threads load the shipped games from the build.
import { pino } from 'pino';
import * as shipped from '../../dist/games/index.js';
import { createRegistry } from '../../dist/registry/registry.js';

export const SOURCES = [new URL('../../dist/games/index.js', import.meta.url).href];

export const manifestOf = ({ game, bots }) => ({
  apiVersion: 1,
  id: game.id,
  loadRules: async () => game,
  loadBots: async () => bots,
});

/** With `playables`, the main thread has those games in place of the shipped ones. */
export const registryOf = (playables) => createRegistry(playables?.map(manifestOf) ?? Object.values(shipped), SOURCES);

/** `logged` holds the lines of its log, and `arcade` is what a client needs to reach it. */
export async function startOnLoopback(startServer, options) {
  const logged = [];
  const log = pino({}, { write: (line) => logged.push(JSON.parse(line)) });
  const server = await startServer({ port: 0, host: '127.0.0.1', log, ...options });
  return { ...server, logged, arcade: { origin: server.here, build: server.build } };
}
