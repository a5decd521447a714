// The way into the editor, which is downloaded when it is opened.
import type { Workshop } from '../games.ts';

export const EDITOR: Workshop = {
  label: 'Map editor',
  path: '/editor',
  load: async () => (await import('./page.tsx')).EditorPage,
};
