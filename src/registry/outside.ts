// What the server and the pages agree on about games from outside.

/** These keep state, so a game's screen gets the page's own copies, in `globalThis.rumpusModules`. */
export const SHARED_MODULES = [
  'rumpus-arcade/kit',
  'preact',
  'preact/hooks',
  'preact/jsx-runtime',
  '@preact/signals',
] as const;

/** Where a worker finds a game's rules and bots. */
export interface RulesAddress {
  id: string;
  url: string;
}
