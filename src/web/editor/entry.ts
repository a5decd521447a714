// The way into the editor, which is downloaded when it is opened.
import type { LazyPage } from '../games.ts';

export const EDITOR: LazyPage = {
  label: 'Map editor',
  path: '/editor',
  load: async () => (await import('./page.tsx')).EditorPage,
};
