// What a phone downloads to play King of the Apocalypse on a television.
import { startOnFirstFrame } from '../../../../src/kit/first-frame.ts';
import type { TurnUi } from '../../../../src/kit/turn-screen.ts';
import type { Move } from '../../rules/moves.ts';
import type { Config } from '../../rules/position.ts';
import type { View } from '../../rules/view.ts';
import { portraitOf } from '../art/token.tsx';
import { lesson, tips } from '../lesson.tsx';
import { start } from './screen.ts';
import '../art/art.css';
import './phone.css';

export const ui: TurnUi<Move, View, Config> = {
  lesson,
  tips,
  keys: {
    keyboard: [['Click', 'A unit, then an arrow']],
    pad: [],
    touch: [
      ['Tap a unit', 'Pick it'],
      ['Tap an arrow', 'Move, as on the TV'],
      ['Tap twice', 'Fight'],
    ],
  },
  extras: [],
  open: async (context) => ({
    ...startOnFirstFrame<Move, View>((first) => start(context, first)),
    portrait: portraitOf,
  }),
};
