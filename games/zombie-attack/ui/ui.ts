// The UI definition of Zombie Attack!: its tips, its keys and its screen.
import type { TurnUi } from '../../../src/kit/turn-screen.ts';
import type { Move } from '../rules/moves.ts';
import type { Config } from '../rules/town.ts';
import type { View } from '../rules/view.ts';
import { KEYS } from './input.ts';
import { lesson, tips } from './lesson.tsx';
import { openScreen } from './screen.ts';
import './screen.css';
import './day/draft.css';
import './day/line.css';
import './small.css';

export const ui: TurnUi<Move, View, Config> = {
  lesson,
  tips,
  keys: KEYS,
  extras: [],
  open: openScreen,
};
