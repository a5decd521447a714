import type { Manifest } from '../../src/registry/manifest.ts';

export const manifest = {
  apiVersion: 1,
  id: 'snow-wars' as const,
  name: 'Snow Wars',
  tagline: 'A snowball fight for up to 32. Your body is your ammunition.',
  order: 2,
  awards: { Score: 'Snow star', Kills: 'Sharpshooter', Deaths: 'Biggest puddle' },
  loadRules: async () => (await import('./rules/game.ts')).snowWars,
  loadBots: async () => (await import('./bots/bots.ts')).bots,
  loadGenerator: async () => (await import('./tools/generator/generator.ts')).generator,
  loadTour: () => import('./tools/tour.ts'),
} satisfies Manifest;
