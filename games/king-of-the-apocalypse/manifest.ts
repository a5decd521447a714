import type { Manifest } from '../../src/registry/manifest.ts';

export const manifest = {
  apiVersion: 1,
  id: 'king-of-the-apocalypse' as const,
  name: 'King of the Apocalypse',
  tagline: 'A board game for two. Carry your fire across the ruins, and block theirs.',
  order: 3,
  awards: { Torches: 'Fire bringer' },
  loadRules: async () => (await import('./rules/game.ts')).kingOfTheApocalypse,
  loadBots: async () => (await import('./bots/bots.ts')).bots,
  loadCommands: () => import('./tools/commands.ts'),
  loadTiled: () => import('./tools/tiled/tiled.ts'),
  loadGenerator: async () => (await import('./tools/generator/generator.ts')).generator,
  loadTour: () => import('./tools/tour.ts'),
} satisfies Manifest;
