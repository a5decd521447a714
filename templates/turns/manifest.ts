import type { Manifest } from 'rumpus-arcade';

export const manifest: Manifest = {
  apiVersion: 1,
  id: 'my-game',
  name: 'My Game',
  tagline: 'Take a few stones in turn. Whoever takes the last one wins.',
  loadRules: async () => (await import('./rules.ts')).game,
  loadBots: async () => (await import('./bots.ts')).bots,
};
