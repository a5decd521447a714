// The UI definition of Zombie Attack!: its tips, its keys and its screen.
import type { TurnUi } from '../../../src/kit/turn-screen.ts';
import type { Move } from '../rules/moves.ts';
import type { Config } from '../rules/town.ts';
import type { View } from '../rules/view.ts';
import { KEYS } from './input.ts';
import { lesson } from './lesson.tsx';
import { openScreen } from './screen.ts';
import './screen.css';
import './day/draft.css';
import './day/line.css';
import './small.css';

export const ui: TurnUi<Move, View, Config> = {
  lesson,
  tips: [
    'Each day, take in a survivor and pick up weapons.',
    'Each night, your line meets the horde, one duel at a time.',
    'A roll above evasion is a bite, and the bitten change sides.',
    'The last line standing wins.',
  ],
  keys: KEYS,
  extras: [],
  open: openScreen,
};
