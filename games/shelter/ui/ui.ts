// The UI definition of Shelter: its controls, its tips and its screen.
import type { GameUi } from '../../../src/kit/screen.ts';
import type { Input } from '../rules/input.ts';
import type { Config } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { steer } from './aim.ts';
import { ui as controller } from './controller.ts';
import { readoutOf } from './readout.ts';
import { openScreen } from './screen.ts';

const watching = { hasNoTouchButton: true, isForWatching: true };

export const ui: GameUi<Input, View, Config> = {
  ...controller,
  scheme: {
    ...controller.scheme,
    buttons: {
      ...controller.scheme.buttons,
      map: { label: 'Map', keys: ['KeyM'], pad: [8], ...watching },
      minds: { label: 'Minds', keys: ['KeyI'], pad: [3], ...watching },
      previous: { label: '', keys: ['KeyU'], pad: [4], ...watching },
      next: { label: '', keys: ['KeyO'], pad: [5], ...watching },
    },
    isPointing: true,
  },
  steer,
  readout: readoutOf,
  open: openScreen,
};
