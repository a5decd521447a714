import type { Manifest } from '../../src/registry/manifest.ts';

export const manifest = {
  apiVersion: 1,
  id: 'crown-chase' as const,
  name: 'Crown Chase',
  tagline: 'One crown, three rivals, and makeup that will not last.',
  order: 1,
  awards: { Score: 'Belle of the ball', 'Time held': 'Longest reign', Steals: 'Light fingers' },
  loadRules: async () => (await import('./rules/game.ts')).crownChase,
  loadBots: async () => (await import('./bots/bots.ts')).bots,
  loadGenerator: async () => (await import('./tools/generator/generator.ts')).generator,
  loadTour: () => import('./tools/tour.ts'),
} satisfies Manifest;
