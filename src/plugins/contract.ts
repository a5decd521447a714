// Checks that an outside game has the parts that Rumpus will call, so that a missing one is named at the start.
import { missingMethod } from '../bots/agent.ts';
import { configure } from '../engine/settings.ts';
import { API_VERSION, type Manifest } from '../registry/manifest.ts';
import type { Playable } from '../registry/registry.ts';

/** An id goes into addresses, file names and style sheets. */
const ID = /^[a-z][a-z0-9-]{0,63}$/;

const MANIFEST = { name: 'string', tagline: 'string', loadRules: 'function', loadBots: 'function' };
const ANY_GAME = {
  ...{ rulesVersion: 'number', players: 'object', modes: 'object', maps: 'object' },
  ...{ mapSchema: 'object', tuning: 'object', botName: 'function', sides: 'function' },
  ...{ setup: 'function', view: 'function', outcome: 'function' },
};
const TURN_GAME = {
  moveSchema: 'object',
  waitingOn: 'function',
  offers: 'function',
  play: 'function',
  timer: 'function',
};
const REAL_TIME_GAME = {
  ...{ clock: 'object', inputShape: 'object', viewShape: 'object', idle: 'object' },
  ...{ step: 'function', predict: 'function' },
};

function checkParts(name: string, whole: object | undefined, types: Record<string, string>): void {
  for (const [key, type] of Object.entries(types))
    if (typeof (whole as Record<string, unknown> | undefined)?.[key] !== type)
      throw new Error(`Its ${name} has no \`${key}\`, which must be ${type === 'object' ? 'an' : 'a'} ${type}.`);
}

export function checkManifest(manifest: Manifest): void {
  const { apiVersion, id, page } = manifest;
  if (apiVersion !== API_VERSION)
    throw new Error(`It is for API version ${apiVersion}, and this release of Rumpus has version ${API_VERSION}.`);
  if (typeof id !== 'string' || !ID.test(id))
    throw new Error(
      `Its id is ${JSON.stringify(id)}. An id is small letters, digits and dashes, and starts with a letter.`,
    );
  checkParts('manifest', manifest, MANIFEST);
  if (page && !/^\/[a-z-]+$/.test(page.path)) throw new Error("Its page's path must be one word after a slash.");
}

export function checkPlayable({ id }: Manifest, { game, bots }: Playable): void {
  checkParts('game', game, { ...ANY_GAME, ...(game?.clock === 'turns' ? TURN_GAME : REAL_TIME_GAME) });
  if (game.id !== id) throw new Error(`Its manifest has the id "${id}", but its game has "${game.id}".`);
  const missing = missingMethod(game.clock, bots);
  if (missing) throw new Error(`Its bots have no ${missing}.`);
  if (!game.modes.length) throw new Error('Its game has no mode.');
  for (const { id: mode, maps } of game.modes) {
    const unknown = maps.find((map) => !Object.hasOwn(game.maps, map));
    if (unknown !== undefined)
      throw new Error(`Its mode "${mode}" lists the map "${unknown}", which is not in \`maps\`.`);
    game.sides(configure(game, { mode }));
  }
}
