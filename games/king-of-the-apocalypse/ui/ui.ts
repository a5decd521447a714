// The UI definition of King of the Apocalypse: its tips, its keys, its extras and its screen.
import type { TurnUi } from '../../../src/kit/turn-screen.ts';
import type { Move } from '../rules/moves.ts';
import type { Config } from '../rules/position.ts';
import type { View } from '../rules/view.ts';
import { openGuide } from './extras/guide.tsx';
import { openPrinting } from './extras/printing.tsx';
import { openStory } from './extras/story.tsx';
import { lesson, tips } from './lesson.tsx';
import { KEYS } from './play/input.ts';
import { openScreen } from './screen.tsx';
import './art/art.css';
import './board/board.css';
import './board/marks.css';
import './board/bursts.css';
import './extras/extras.css';
import './hud/hud.css';
import './hud/side-panel.css';
import './hud/footer.css';
import './hud/overlays.css';
import './hud/small.css';

export const ui: TurnUi<Move, View, Config> = {
  lesson,
  tips,
  keys: KEYS,
  extras: [
    { label: 'Story', open: openStory },
    { label: 'How to play', open: openGuide },
    { label: 'Print the kit', open: openPrinting },
  ],
  open: openScreen,
};
