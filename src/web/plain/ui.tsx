// The screen of a game from outside that has none of its own.

import type { Lesson } from '../../kit/lesson.ts';
import { Arrow, Bang, Die, Figure } from '../../kit/lesson-art.tsx';
import type { GameUi } from '../../kit/screen.ts';
import type { TurnUi } from '../../kit/turn-screen.ts';
import type { Manifest } from '../../registry/manifest.ts';
import { openPlainScreen } from './screen.tsx';

const Player = () => <Figure x={44} y={76} shirt="#ff5fa8" hair="#5a3a22" />;

const lessonOf = (goal: string): Lesson => ({
  goal,
  backdrop: ['#dcc8ff', '#a878ff'],
  panels: [
    {
      words: 'Wait for your turn',
      picture: () => (
        <>
          <Player />
          <Die x={86} y={56} face={1} />
        </>
      ),
    },
    { words: 'Choose a move', picture: () => <Arrow x={60} y={45} size={3} /> },
    { words: 'See what it does', picture: () => <Bang x={60} y={45} size={3} /> },
  ],
});

export async function plainUi({ name, tagline, loadRules }: Manifest): Promise<GameUi | TurnUi> {
  const game = await loadRules();
  const help = { lesson: lessonOf(tagline), tips: [tagline] };
  if (game.clock !== 'turns') {
    const fault = new Error(`${name} has no screen yet, so only bots can play it, in the lab.`);
    return { ...help, scheme: { buttons: {}, look: 'never' }, open: () => Promise.reject(fault) };
  }
  const ui: TurnUi = {
    ...help,
    keys: {
      keyboard: [['1 to 9', 'Make that move']],
      touch: [['Tap', 'Make a move']],
      pad: [
        ['D-pad', 'Choose'],
        ['A', 'Make the move'],
      ],
    },
    extras: [],
    open: async (context) => openPlainScreen(game, context),
  };
  return ui;
}
