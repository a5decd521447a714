// The entry point of My designs, which is downloaded when it is opened.
import type { Workshop } from '../games.ts';

export const DESIGNS: Workshop = {
  label: 'My designs',
  path: '/designs',
  load: async () => (await import('./page.tsx')).DesignsPage,
};
