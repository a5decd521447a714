// The entry points of the history and the profile, which are downloaded when they are opened.
import type { LazyPage } from '../games.ts';

export const HISTORY: LazyPage = {
  label: 'History',
  path: '/history',
  load: async () => (await import('./page.tsx')).HistoryRoute,
};

export const PROFILE: LazyPage = {
  label: 'Profile',
  path: '/profile',
  load: async () => (await import('../profile/page.tsx')).ProfileRoute,
};
