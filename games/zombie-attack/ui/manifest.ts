import type { UiManifest } from '../../../src/kit/ui-manifest.ts';
import cover from '../cover.avif';

export const manifest: UiManifest = {
  cover,
  loadScreen: () => import('./ui.ts'),
  loadController: () => import('./controller/ui.ts'),
  loadPage: async () => (await import('./sandbox/sandbox.tsx')).Sandbox,
  oldWork: { key: 'sandbox', read: async (stored) => (await import('./sandbox/old-work.ts')).readOldWork(stored) },
};
