import type { Manifest } from '../../src/registry/manifest.ts';

export const manifest = {
  apiVersion: 1,
  id: 'shelter' as const,
  name: 'Shelter',
  tagline: 'Zombie survival among friends with minds of their own.',
  order: 4,
  awards: { Score: 'Escape artist', Survived: 'Survivor', Kills: 'Zombie slayer', Rescues: 'Guardian angel' },
  loadRules: async () => (await import('./rules/game.ts')).shelter,
  loadBots: async () => (await import('./bots/bots.ts')).bots,
  loadGenerator: async () => (await import('./tools/generator/generator.ts')).generator,
  loadTour: () => import('./tools/tour.ts'),
} satisfies Manifest;
