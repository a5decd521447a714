import type { UiManifest } from '../../../src/kit/ui-manifest.ts';
import cover from '../cover.avif';

export const manifest: UiManifest = {
  cover,
  shortcut: { label: 'Learn', mode: 'puzzles' },
  loadScreen: () => import('./ui.ts'),
  loadController: () => import('./controller/ui.ts'),
  loadEditorSpec: () => import('../editor/spec.tsx'),
};
