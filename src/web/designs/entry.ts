// The entry point of My designs, which is downloaded when it is opened.
import type { LazyPage } from '../games.ts';

export const DESIGNS: LazyPage = {
  label: 'My designs',
  path: '/designs',
  load: async () => (await import('./page.tsx')).DesignsPage,
};
