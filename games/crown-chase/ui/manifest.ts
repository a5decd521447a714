import type { UiManifest } from '../../../src/kit/ui-manifest.ts';
import cover from '../cover.avif';

export const manifest: UiManifest = {
  cover,
  isRemappable: true,
  isMouseCaptureOptional: true,
  loadScreen: () => import('./ui.ts'),
  loadController: () => import('./controller.ts'),
  loadEditorSpec: () => import('../editor/spec.tsx'),
};
