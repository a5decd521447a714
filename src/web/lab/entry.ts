// The way into the lab, which is downloaded when it is opened.
import type { LazyPage } from '../games.ts';

export const lab: LazyPage = { label: 'Lab', path: '/lab', load: async () => (await import('./page.tsx')).LabPage };
