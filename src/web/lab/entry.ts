// The way into the lab, which is downloaded when it is opened.
import type { Workshop } from '../games.ts';

export const lab: Workshop = { label: 'Lab', path: '/lab', load: async () => (await import('./page.tsx')).LabPage };
