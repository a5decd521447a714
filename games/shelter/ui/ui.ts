// The UI definition of Shelter: its controls, its tips and its screen.
import type { GameUi } from '../../../src/kit/screen.ts';
import type { Input } from '../rules/input.ts';
import type { Config } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { CROSSHAIR, HAND, MEGAPHONE } from './icons.ts';
import { lesson } from './lesson.tsx';
import { openScreen } from './screen.ts';

const watching = { hasNoTouchButton: true, isForWatching: true };

export const ui: GameUi<Input, View, Config> = {
  scheme: {
    game: 'shelter',
    buttons: {
      shoot: { label: 'Shoot', keys: [], mouse: 0, pad: [7], icon: CROSSHAIR },
      quickShot: { label: 'Shoot the nearest', keys: ['Space'], pad: [6], hasNoTouchButton: true },
      use: { label: 'Use', keys: ['KeyE'], pad: [0], icon: HAND },
      call: { label: 'Call', keys: ['KeyQ'], pad: [2], icon: MEGAPHONE },
      map: { label: 'Map', keys: ['KeyM'], pad: [8], ...watching },
      minds: { label: 'Minds', keys: ['KeyI'], pad: [3], ...watching },
      previous: { label: '', keys: ['KeyU'], pad: [4], ...watching },
      next: { label: '', keys: ['KeyO'], pad: [5], ...watching },
    },
    look: 'never',
    isPointing: true,
  },
  lesson,
  tips: [
    'Zombies cannot touch you under the shield, but it burns fuel.',
    'Your gun holds a few rounds, and reloads only in the shelter.',
    'Your friends make their own plans. Keep them alive, and they keep you alive.',
    'In Escape, hold out until the bus comes, and get everyone on it.',
  ],
  open: openScreen,
};
