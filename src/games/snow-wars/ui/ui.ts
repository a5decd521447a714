// Snow Wars as the pages see it: its controls, its tips and its screen.
import type { GameUi } from '../../../kit/screen.ts';

export const ui: GameUi = {
  scheme: { buttons: {}, look: 'always' },
  tips: [],
  open: () => Promise.reject(new Error('Snow Wars has no screen yet.')),
};
