// The arcade's own pages outside a match. Each is downloaded when it is opened.
import type { LazyPage } from './games.ts';

const page = (label: string, path: string, load: LazyPage['load']): LazyPage => ({ label, path, load });

export const EDITOR = page('Map editor', '/editor', async () => (await import('./editor/page.tsx')).EditorPage);
export const LAB = page('Lab', '/lab', async () => (await import('./lab/page.tsx')).LabPage);
export const DESIGNS = page('My designs', '/designs', async () => (await import('./designs/page.tsx')).DesignsPage);
export const HISTORY = page('History', '/history', async () => (await import('./history/page.tsx')).HistoryRoute);
export const PROFILE = page('Profile', '/profile', async () => (await import('./profile/page.tsx')).ProfileRoute);
export const CHALLENGES = page(
  'Challenges',
  '/challenges',
  async () => (await import('./challenges/page.tsx')).ChallengesPage,
);
