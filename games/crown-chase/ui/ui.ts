// The UI definition of Crown Chase: its controls, its tips and its screen.
import { CLAW_SLASHES, JUMP_ACROSS } from '../../../src/kit/hud/icons.ts';
import type { GameUi } from '../../../src/kit/screen.ts';
import type { Input } from '../rules/input.ts';
import type { Config } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { EYE } from './icons.ts';
import { lesson } from './lesson.tsx';
import { openScreen } from './screen.ts';

export const ui: GameUi<Input, View, Config> = {
  scheme: {
    game: 'crown-chase',
    buttons: {
      swipe: { label: 'Swipe', keys: ['KeyF', 'Slash'], mouse: 0, pad: [2, 7], icon: CLAW_SLASHES },
      jump: { label: 'Jump', keys: ['Space'], pad: [0], icon: JUMP_ACROSS },
      view: { label: 'View', keys: ['KeyV'], pad: [3], icon: EYE },
      turnLeft: { label: 'Look left', keys: ['KeyQ', 'Comma'], pad: [], hasNoTouchButton: true },
      turnRight: { label: 'Look right', keys: ['KeyE', 'Period'], pad: [], hasNoTouchButton: true },
    },
    look: 'optional',
  },
  isFirstPerson: true,
  lesson,
  tips: [
    'Grab the crown and run: its wearer scores. Get close and swipe to steal it.',
    "Your rivals' nail polish slows you down. Jump over it, and onto the furniture.",
    "Your makeup runs. Stop on a mirror's mat to touch it up.",
    'Little tasks earn bonus points.',
  ],
  open: openScreen,
};
