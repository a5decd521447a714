// The controls and the help of Shelter, which is all that a phone needs to be a controller.
import type { ControllerUi } from '../../../src/kit/screen.ts';
import { CROSSHAIR, HAND, MEGAPHONE } from './icons.ts';
import { lesson } from './lesson.tsx';

export const ui: ControllerUi = {
  scheme: {
    game: 'shelter',
    buttons: {
      shoot: { label: 'Shoot', keys: [], mouse: 0, pad: [7], icon: CROSSHAIR },
      quickShot: { label: 'Shoot the nearest', keys: ['Space'], pad: [6], hasNoTouchButton: true },
      use: { label: 'Use', keys: ['KeyE'], pad: [0], icon: HAND },
      call: { label: 'Call', keys: ['KeyQ'], pad: [2], icon: MEGAPHONE },
    },
    look: 'never',
  },
  lesson,
  tips: [
    'Zombies cannot touch you under the shield, but it burns fuel.',
    'Your gun holds a few rounds, and reloads only in the shelter.',
    'Your friends make their own plans. Keep them alive, and they keep you alive.',
    'In Escape, hold out until the bus comes, and get everyone on it.',
  ],
};
