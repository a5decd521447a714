// A real server on loopback, in the test's own process, from the source.
import { createRegistry } from '../../src/registry/registry.ts';
import { startServer } from '../../src/server/server.ts';
import { manifests } from './games.ts';
import { manifestOf, SOURCES, startOnLoopback } from './served-games.js';

/** Its games are from the source too. A built game has another copy of the engine, which would not get a match's secret. */
export const serveOnLoopback = ({ games, ...options } = {}) =>
  startOnLoopback(startServer, { registry: createRegistry(games?.map(manifestOf) ?? manifests, SOURCES), ...options });
