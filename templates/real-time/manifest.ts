import type { Manifest } from 'rumpus-arcade';

export const manifest: Manifest = {
  apiVersion: 1,
  id: 'my-game',
  name: 'My Game',
  tagline: 'Race for the coin. Whoever has the most when time is up wins.',
  loadRules: async () => (await import('./rules.ts')).game,
  loadBots: async () => (await import('./bots.ts')).bots,
};
