import type { UiManifest } from 'rumpus-arcade/kit';

export const manifest: UiManifest = {
  loadScreen: () => import('./screen.tsx'),
  loadEditorSpec: () => import('./editor.tsx'),
};
