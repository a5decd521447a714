// The UI definition of Snow Wars: its controls, its tips and its screen.
import type { GameUi } from '../../../src/kit/screen.ts';
import type { Input } from '../rules/input.ts';
import type { Config } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { ui as controller } from './controller.ts';
import { readoutOf } from './readout.ts';
import { openScreen } from './screen.ts';

export const ui: GameUi<Input, View, Config> = {
  ...controller,
  isFirstPerson: true,
  readout: readoutOf,
  open: openScreen,
};
