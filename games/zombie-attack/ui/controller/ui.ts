// What a phone downloads to play Zombie Attack! on a television. Nothing here may import three.js.
import { startOnFirstFrame } from '../../../../src/kit/first-frame.ts';
import type { TurnUi } from '../../../../src/kit/turn-screen.ts';
import type { Move } from '../../rules/moves.ts';
import type { Config } from '../../rules/town.ts';
import type { View } from '../../rules/view.ts';
import { lesson, TOUCH_KEYS, tips } from '../lesson.tsx';
import { start } from './screen.ts';
import '../parts.css';
import '../screen.css';
import '../day/draft.css';
import '../day/line.css';
import '../small.css';
import './phone.css';

export const ui: TurnUi<Move, View, Config> = {
  lesson,
  tips,
  keys: { keyboard: [['Click', 'Pick, put']], pad: [], touch: TOUCH_KEYS },
  extras: [],
  open: async (context) => startOnFirstFrame<Move, View>((first) => start(context, first)),
};
