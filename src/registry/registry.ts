// The games that one process, thread or page knows. The engine is handed a registry, and names no game itself.
import type { Bots, TurnBots } from '../engine/bot.ts';
import { ChoiceError } from '../engine/choice-error.ts';
import type { Game, RealTimeGame, TurnGame } from '../engine/game.ts';
import { API_VERSION, type Manifest, nameFor } from './manifest.ts';

/** All that a table needs to play a game. */
export type Playable = { game: RealTimeGame; bots: Bots } | { game: TurnGame; bots: TurnBots };

export interface Registry {
  manifests: readonly Manifest[];
  /** The modules that it was loaded from. Another thread loads the same registry from them. */
  sources: readonly string[];
  findManifest(id: string): Manifest | undefined;
  /** Throws a ChoiceError that lists the games, if there is no such game. */
  manifestOf(id: string): Manifest;
  loadPlayable(id: string): Promise<Playable>;
}

const LAST = Number.MAX_SAFE_INTEGER;

export function createRegistry(list: readonly Manifest[], sources: readonly string[] = []): Registry {
  const manifests = list.toSorted((a, b) => (a.order ?? LAST) - (b.order ?? LAST));
  const findManifest = (id: string): Manifest | undefined => manifests.find((each) => each.id === id);
  for (const [at, { id, apiVersion }] of manifests.entries()) {
    if (apiVersion !== API_VERSION)
      throw new ChoiceError(`The game "${id}" needs API version ${apiVersion}, and this release has ${API_VERSION}.`);
    if (manifests.findIndex((each) => each.id === id) !== at) throw new ChoiceError(`Two games have the id "${id}".`);
  }

  function manifestOf(id: string): Manifest {
    const manifest = findManifest(id);
    if (manifest) return manifest;
    throw new ChoiceError(`There is no game "${id}". The games are: ${manifests.map((each) => each.id).join(', ')}.`);
  }

  async function loadPlayable(id: string): Promise<Playable> {
    const manifest = manifestOf(id);
    const [game, bots] = await Promise.all([manifest.loadRules(), manifest.loadBots()]);
    return { game, bots } as Playable;
  }

  return { manifests, sources, findManifest, manifestOf, loadPlayable };
}

/** A game as one module. */
interface GameModule extends Partial<Pick<Manifest, 'apiVersion' | 'name' | 'tagline'>> {
  game: Game;
  bots: Bots | TurnBots;
}

function manifestOfModule({ game, bots, apiVersion = API_VERSION, name, tagline = '' }: GameModule): Manifest {
  const { id } = game;
  return {
    apiVersion,
    id,
    name: name ?? nameFor(String(id)),
    tagline,
    loadRules: async () => game,
    loadBots: async () => bots,
  };
}

/** A module exports one `manifest`, or `game` and `bots`, or else only manifests. */
export function manifestsIn(module: object): Manifest[] {
  if ('manifest' in module) return [module.manifest as Manifest];
  return 'game' in module ? [manifestOfModule(module as GameModule)] : Object.values(module);
}

/** Each source is the URL of such a module. */
export async function loadRegistry(sources: readonly string[]): Promise<Registry> {
  const modules: object[] = await Promise.all(sources.map((url) => import(/* @vite-ignore */ url)));
  return createRegistry(modules.flatMap(manifestsIn), sources);
}
