// The games from outside that the server has added to this page. Their scripts run before the page's own.
import type { OutsideUiManifest } from '../kit/ui-manifest.ts';
import type { Manifest } from '../registry/manifest.ts';
import type { RulesAddress } from '../registry/outside.ts';
import { loadRegistry } from '../registry/registry.ts';

interface Listing {
  manifest: Manifest;
  ui: OutsideUiManifest;
}

export const OUTSIDE_GAMES: readonly Listing[] = (globalThis as { rumpusGames?: Listing[] }).rumpusGames ?? [];

/** A worker has no page to read, so the page gives it the addresses as its name. It needs only rules and bots. */
function manifestsOfWorker(): Manifest[] {
  const addresses = JSON.parse(self.name || '[]') as RulesAddress[];
  return addresses.map(({ id, url }) => {
    const load = async (): Promise<Manifest> => (await loadRegistry([url])).manifestOf(id);
    return {
      ...{ apiVersion: 1, id, name: id, tagline: '' },
      loadRules: async () => (await load()).loadRules(),
      loadBots: async () => (await load()).loadBots(),
    };
  });
}

export const outsideManifests: readonly Manifest[] =
  'WorkerGlobalScope' in globalThis ? manifestsOfWorker() : OUTSIDE_GAMES.map(({ manifest }) => manifest);
