// Pig's lesson, keys and sounds, and the life of its screen.
import { render } from 'preact';
import {
  At,
  brass,
  buzz,
  chime,
  knock,
  run,
  type Sound,
  type TurnUi,
  varied,
  Word,
  watchTurnInput,
} from 'rumpus-arcade/kit';
import type { Config, Move, View } from '../rules.ts';
import { DieFace, Pig } from './art.tsx';
import { type Frame, mayPlay, Table } from './table.tsx';

const SOUNDS: Record<'roll' | 'bust' | 'bank', Sound> = {
  roll: knock(420, 0.5),
  bust: run(brass, 'E3 Eb3 D3', 0.14, 0.25, 0.4),
  bank: run(chime, 'C5 E5 G5 C6', 0.06, 0.25),
};

const KEYS: Record<string, Move | undefined> = { r: 'roll', b: 'bank' };
const PAD: Record<string, Move | undefined> = { A: 'roll', X: 'bank' };

const die = (face: number, words: string) => () => (
  <>
    <At x={60} y={36} size={0.5} tilt={-8}>
      <DieFace face={face} />
    </At>
    <Word x={60} y={80} size={18}>
      {words}
    </Word>
  </>
);

export const ui: TurnUi<Move, View, Config> = {
  lesson: {
    goal: 'Be the first to bank enough.',
    backdrop: ['#9fe8c4', '#2aa876'],
    panels: [
      { words: 'Each roll fills your pot', picture: die(5, '+5') },
      { words: 'A 1 empties it', picture: die(1, 'Bust!') },
      {
        words: 'Bank to keep it',
        picture: () => (
          <At x={60} y={50}>
            <Pig seat={0} mood="glad" />
          </At>
        ),
      },
    ],
  },
  tips: [
    'Roll as often as you dare.',
    'A 1 loses your pot, and ends your turn.',
    'Bank to add your pot to your score.',
  ],
  keys: {
    keyboard: [
      ['R', 'Roll'],
      ['B', 'Bank'],
    ],
    touch: [['Tap', 'Roll or bank']],
    pad: [
      ['A', 'Roll'],
      ['X', 'Bank'],
    ],
  },
  extras: [],

  async open({ root, config, mixer, play: send }) {
    let frame: Frame | undefined;
    const isCovered = (): boolean => frame?.isCovered !== false;
    function play(move: Move | undefined): void {
      if (move && !isCovered() && mayPlay(frame!, move)) send([move]);
    }
    function onKey({ key, code, repeat, ctrlKey, metaKey }: KeyboardEvent): void {
      // On a keyboard without Latin letters, the key in the same place does it.
      const letter = /^[a-z]$/i.test(key) ? key : code.replace('Key', '');
      if (!repeat && !ctrlKey && !metaKey) play(KEYS[letter.toLowerCase()]);
    }
    addEventListener('keydown', onKey);
    const stopPads = watchTurnInput(isCovered, (name) => play(PAD[name]));
    return {
      show(next) {
        const { last, moves } = next.view;
        if (last && frame && moves === frame.view.moves + 1) {
          mixer.channel('effects').play(SOUNDS[last.face === 1 ? 'bust' : last.face ? 'roll' : 'bank'], varied(0.5));
          if (last.face === 1 && last.seat === next.seat) buzz('event');
        }
        frame = next;
        render(<Table frame={next} config={config} play={play} />, root);
      },
      dispose() {
        removeEventListener('keydown', onKey);
        stopPads();
        render(null, root);
      },
    };
  },
};
