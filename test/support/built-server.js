// The built server on loopback, in the test's own process. It starts and plays sooner than one from the source.
import { startServer } from '../../dist/server/server.js';
import { registryOf, startOnLoopback } from './served-games.js';

export const serveBuild = (options) => startOnLoopback(startServer, { registry: registryOf(), ...options });
