// The UI definition of Crown Chase: its controls, its tips and its screen.
import type { GameUi } from '../../../src/kit/screen.ts';
import type { Input } from '../rules/input.ts';
import type { Config } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { ui as controller } from './controller.ts';
import { EYE } from './icons.ts';
import { readoutOf } from './readout.ts';
import { openScreen } from './screen.ts';
import { steer } from './steering.ts';

export const ui: GameUi<Input, View, Config> = {
  ...controller,
  scheme: {
    ...controller.scheme,
    buttons: {
      ...controller.scheme.buttons,
      view: { label: 'View', keys: ['KeyV'], pad: [3], icon: EYE },
      turnLeft: { label: 'Look left', keys: ['KeyQ', 'Comma'], pad: [], hasNoTouchButton: true },
      turnRight: { label: 'Look right', keys: ['KeyE', 'Period'], pad: [], hasNoTouchButton: true },
    },
    look: 'optional',
  },
  isFirstPerson: true,
  steer,
  readout: readoutOf,
  open: openScreen,
};
