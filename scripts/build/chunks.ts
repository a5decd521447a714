// Which file of the pages each module goes into. Left alone, the bundler makes a file for every set of pages that share
// code. A first match then needs some ninety files, whose headers and poor compression cost 30 kB.
import { resolve } from 'node:path';
import { normalizePath, type Plugin, type Rolldown } from 'vite';

type Graph = Pick<Rolldown.PluginContext, 'getModuleInfo'>;

const ROOT = `${normalizePath(resolve('.'))}/`;

const inWeb = (...paths: string[]): string[] => paths.map((path) => `${ROOT}src/web/${path}`);
const gameOf = (id: string): string | undefined => /^games\/([^/]+)\//.exec(id.replace(ROOT, ''))?.[1];

/** The modules that are loaded with these. With `isLazyToo`, also those that they may load later. */
function reach(graph: Graph, roots: readonly string[], isLazyToo = false): Set<string> {
  const found = new Set(roots);
  for (const id of found) {
    const { importedIds, dynamicallyImportedIds } = graph.getModuleInfo(id)!;
    for (const next of isLazyToo ? [...importedIds, ...dynamicallyImportedIds] : importedIds) found.add(next);
  }
  return found;
}

/** Modules share a file if the same visits need them. Those that no first match needs are left to the bundler. */
function chunksIn(graph: Graph): Map<string, string> {
  const page = reach(graph, inWeb('main.tsx'));
  const ofGames = [...page].filter(gameOf).flatMap((id) => graph.getModuleInfo(id)!.dynamicallyImportedIds);
  const named = (pattern: RegExp): string[] => ofGames.filter((id) => pattern.test(id));
  const [rules, bots, screens] = [named(/\/rules\/game\.ts$/), named(/\/bots\.ts$/), named(/\/ui\/ui\.ts$/)];
  const controllers = [...named(/\/controller(\/ui)?\.ts$/), ...inWeb('controller/controller-play.tsx')];
  const anyMatch = inWeb('match/config.ts', 'room/options.ts');
  const matches = [...rules, ...screens, ...anyMatch, ...inWeb('match/tick-play.ts')];
  const solo = inWeb('solo/solo-page.tsx', 'solo/solo-worker.ts');
  const isFlat = (screen: string): boolean => ![...reach(graph, [screen])].some((id) => id.includes('/three/'));
  const flatGames = screens.filter(isFlat).map(gameOf);
  const flat = [...rules, ...bots, ...screens].filter((id) => flatGames.includes(gameOf(id)));
  const workers = [...reach(graph, [...page], true)].flatMap((id) => graph.getModuleInfo(id)!.meta.workers ?? []);
  const visits = Object.entries({
    // A worker has no document, so it must not share a file with a module that needs one.
    headless: reach(graph, workers, true),
    controller: reach(graph, controllers),
    room: reach(graph, [...controllers, ...matches]),
    // A game without three.js.
    flat: reach(graph, [...flat, ...anyMatch, ...solo]),
  });
  function chunkOf(id: string): string {
    const needs = visits.filter(([, modules]) => modules.has(id)).map(([visit]) => visit);
    if (page.has(id)) return needs.includes('headless') ? 'page-headless' : 'page';
    return [gameOf(id) ?? 'shared', ...needs].join('-');
  }
  const planned = [...reach(graph, [...page, ...matches, ...bots, ...controllers, ...solo])];
  return new Map(planned.filter((id) => !graph.getModuleInfo(id)!.isEntry).map((id) => [id, chunkOf(id)]));
}

export function planChunks(): Plugin {
  let chunks: Map<string, string>;
  return {
    name: 'plan-chunks',
    buildEnd(error) {
      if (!error) chunks = chunksIn(this);
    },
    outputOptions: (options) => ({
      ...options,
      codeSplitting: { includeDependenciesRecursively: false, groups: [{ name: (id) => chunks.get(id) }] },
    }),
  };
}
