// Crown Chase as the pages see it: its controls, its tips and its screen.

import { CLAW_SLASHES } from '../../../kit/hud/icons.ts';
import type { GameUi } from '../../../kit/screen.ts';
import type { Input } from '../rules/input.ts';
import type { Config } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { openScreen } from './screen.ts';

export const ui: GameUi<Input, View, Config> = {
  scheme: {
    buttons: { swipe: { label: 'Swipe', keys: ['Space'], mouse: 0, pad: [0], icon: CLAW_SLASHES } },
    look: 'optional',
  },
  tips: [
    'Grab the crown and run. Only its wearer scores.',
    'Get close and swipe to steal it.',
    "Keep out of your rivals' nail polish: it slows you down.",
    "Your makeup runs. Stop on a mirror's mat to touch it up.",
  ],
  open: openScreen,
};
