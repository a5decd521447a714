// The controls and the help of Crown Chase at a shared camera, which is all that a phone needs to be a controller.
import { CLAW_SLASHES, JUMP_ACROSS } from '../../../src/kit/hud/icons.ts';
import type { ControllerUi } from '../../../src/kit/screen.ts';
import { lesson } from './lesson.tsx';

export const ui: ControllerUi = {
  scheme: {
    game: 'crown-chase',
    buttons: {
      swipe: { label: 'Swipe', keys: ['KeyF', 'Slash'], mouse: 0, pad: [2, 7], icon: CLAW_SLASHES },
      jump: { label: 'Jump', keys: ['Space'], pad: [0], icon: JUMP_ACROSS },
    },
    look: 'never',
  },
  lesson,
  tips: [
    'Grab the crown and run: its wearer scores. Get close and swipe to steal it.',
    "Your rivals' nail polish slows you down. Jump over it, and onto the furniture.",
    "Your makeup runs. Stop on a mirror's mat to touch it up.",
    'Little tasks earn bonus points.',
  ],
};
