// How to play, on one page: six rules with pictures, and the five units with the numbers of this match.
import type { JSX } from 'preact';
import { tuningFor } from '../../../../src/engine/tuning.ts';
import { At } from '../../../../src/kit/lesson-art.tsx';
import { NONE } from '../../rules/board.ts';
import { FIGHT_DIE_SIDES } from '../../rules/combat.ts';
import type { Config } from '../../rules/position.ts';
import { typesOf } from '../../rules/units.ts';
import { EDGE } from '../art/palette.tsx';
import { Base, Block, Respawn, Torch } from '../art/pieces.tsx';
import { Ruin } from '../art/ruins.tsx';
import { Token, TokenArt } from '../art/token.tsx';
import { Button } from '../hud/button.tsx';
import { Numbers } from '../hud/side-panel.tsx';
import { counted, NAMES } from '../play/words.ts';
import { openModal } from './modal.tsx';
import { Carrier } from './scenes.tsx';

const arrow = <path d="M-18 -8H2V-17L21 0L2 17V8H-18Z" fill="#fff" {...EDGE} />;
const figure = (text: string): JSX.Element => (
  <text class="kota-figure" y="10" font-size="30">
    {text}
  </text>
);

/** Each picture is a row of four squares. */
function rulesOf({ tuning, mode }: Config, side: number): { title: string; words: string; picture: JSX.Element[] }[] {
  const [robot, carrier] = [<Token side={0} type="robot" />, <Carrier side={0} />];
  const [block, ruin, torch, unlit] = [<Block />, <Ruin variant={1} />, <Torch side={0} />, <Torch side={NONE} />];
  const [home, goal, respawn] = [<Base side={0} />, <Base side={1} />, <Respawn />];
  const [zombie, foe] = [
    <Token side={0} type="zombie" />,
    <Token side={1} type={mode === 'veiled' ? 'veiled' : 'dragon'} />,
  ];
  const veil = mode === 'veiled' ? ' An enemy is veiled until it fights or uses its gift.' : '';
  return [
    {
      title: 'Carry the fire',
      words: `Stand beside your base to take a flame, and beside theirs with it to win. After ${counted(tuning.turnsEach, 'turn')} each it is a stalemate.`,
      picture: [home, carrier, arrow, goal],
    },
    {
      title: 'Roll and spend',
      words: `Roll ${counted(tuningFor(tuning, side).dice, 'die', 'dice')} for points, and spread them over your units, each up to its limit. Unspent points are lost.`,
      picture: [robot, figure('1'), figure('2'), ruin],
    },
    {
      title: 'Relay by torches',
      words:
        'Flames burn out. A carrier who steps beside any torch makes it yours, and your torches give fresh flames.',
      picture: [torch, carrier, arrow, unlit],
    },
    {
      title: 'Shift the blocks',
      words: 'Push or pull a block one square, to open your road or bar theirs. Ruins never move.',
      picture: [robot, block, arrow, ruin],
    },
    {
      title: 'Fight neighbours',
      words: `Step beside an enemy${tuning.fights === 'diagonals' ? ', even diagonally,' : ''} and both roll a d${FIGHT_DIE_SIDES} and add their bonus. A tie is rolled again.${veil}`,
      picture: [figure('5'), zombie, foe, figure('3')],
    },
    {
      title: 'Come back',
      words: 'The loser drops his flame, misses some turns, and returns at a respawn point. No block may rest on one.',
      picture: [respawn, arrow, zombie, block],
    },
  ];
}

function Guide({ config, side, close }: { config: Config; side: number; close(): void }): JSX.Element {
  return (
    <article class="panel kota-guide">
      <header>
        <h2>How to play</h2>
        <Button label="Close" onClick={close} />
      </header>
      <ul class="kota-rules">
        {rulesOf(config, side).map(({ title, words, picture }) => (
          <li key={title}>
            <svg viewBox="-40 -74 266 110" aria-hidden="true">
              {picture.map((_, at) => (
                <rect
                  key={at}
                  x={at * 62 - 30}
                  y="-30"
                  width="60"
                  height="60"
                  rx="6"
                  fill={at % 2 ? '#917689' : '#9c8090'}
                />
              ))}
              {picture.map((piece, at) => (
                <At key={at} x={at * 62} y={0}>
                  {piece}
                </At>
              ))}
            </svg>
            <p>
              <b>{title}.</b> {words}
            </p>
          </li>
        ))}
      </ul>
      <ul class="kota-cast">
        {typesOf(config.tuning, side).map((type) => (
          <li key={type}>
            <strong>
              <TokenArt side={0} type={type} />
              <TokenArt side={1} type={type} />
              {NAMES[type]}
            </strong>
            <Numbers type={type} config={config} side={side} />
          </li>
        ))}
      </ul>
    </article>
  );
}

/** Where the sides have different numbers, it gives those of Atlantis. The side panels have both. */
export const openGuide = (root: HTMLElement, config: Config): Promise<void> =>
  openModal(root, 'How to play', (close) => <Guide config={config} side={0} close={close} />);
