import type { UiManifest } from 'rumpus-arcade/kit';
import cover from './cover.svg';

export const manifest: UiManifest = { cover, loadScreen: () => import('./ui.tsx') };
