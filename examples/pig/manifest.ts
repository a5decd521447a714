import type { Manifest } from 'rumpus-arcade';

export const manifest: Manifest = {
  apiVersion: 1,
  id: 'pig',
  name: 'Pig',
  tagline: 'Roll for as long as you dare. A 1 loses all that you have not banked.',
  awards: { Busts: 'Greediest pig' },
  loadRules: async () => (await import('./rules.ts')).game,
  loadBots: async () => (await import('./bots.ts')).bots,
};
