// The registry for a test's server. Its worker threads load the shipped games from the build.
import * as shipped from '../../dist/games/index.js';
import { createRegistry } from '../../dist/registry/registry.js';

const SOURCES = [new URL('../../dist/games/index.js', import.meta.url).href];

const manifestOf = ({ game, bots }) => ({
  apiVersion: 1,
  id: game.id,
  loadRules: async () => game,
  loadBots: async () => bots,
});

/** With `playables`, the main thread has those games in place of the shipped ones. */
export const registryOf = (playables) => createRegistry(playables?.map(manifestOf) ?? Object.values(shipped), SOURCES);
