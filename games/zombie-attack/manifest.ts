import type { Manifest } from '../../src/registry/manifest.ts';

export const manifest = {
  apiVersion: 1,
  id: 'zombie-attack' as const,
  name: 'Zombie Attack!',
  tagline: 'Pick your people, arm them, line them up. Then hold until dawn.',
  order: 5,
  awards: { Nights: 'Night owl', Strength: 'Strongest band', Felled: 'Grave digger' },
  page: { label: 'Sandbox', path: '/sandbox' },
  loadRules: async () => (await import('./rules/game.ts')).zombieAttack,
  loadBots: async () => (await import('./bots/bots.ts')).bots,
  loadCommands: () => import('./tools/commands.ts'),
  loadTour: () => import('./tools/tour.ts'),
} satisfies Manifest;
