// Everything on the board that changes: bases, torches, blocks, units, and those who are waiting to come back.
import type { JSX } from 'preact';
import { NONE, SIDE_NAMES } from '../../rules/board.ts';
import { EDGE, INK } from '../art/palette.tsx';
import { Base, Block, Flame, Glow, Shadow, Torch } from '../art/pieces.tsx';
import { Art, Token } from '../art/token.tsx';
import { flameOf, placeOf } from '../play/speech.ts';
import type { UiProps } from '../play/ui-state.ts';
import { NAMES } from '../play/words.ts';
import { placed, standingAt } from './layout.ts';

/** Units stand in front of the tallest ruin, so that none is ever hidden. */
const UNIT_LAYER = 300;

// Made once, so that the hundreds on a large map are not compared again with every step.
const BLOCK = (
  <Art>
    <Block />
  </Art>
);
const TORCHES = new Map(
  [NONE, 0, 1].map((side) => [
    side,
    <Art key={side}>
      <Torch side={side} />
    </Art>,
  ]),
);

const Count = ({ x, y, count }: { x: number; y: number; count: number | string }): JSX.Element => (
  <g transform={`translate(${x} ${y})`}>
    <circle r="12" fill="#fff" {...EDGE} />
    <text y="6.5" font-size="19" fill={INK}>
      {count}
    </text>
  </g>
);

function Unit({ ui: { animator, controller, layout }, index }: UiProps & { index: number }): JSX.Element | null {
  const { position, duel, log } = animator.scene.value;
  const { cell, side, type, flame } = position.units[index]!;
  if (cell === NONE) return null;
  const point = layout.value.pointOf(cell);
  const dragged = controller.selected.value === index ? controller.dragged.value : undefined;
  const last = log.at(-1);
  const isMine = controller.isOwnTurn.value && !animator.isActing.value && side === position.side;
  const moods = {
    'is-selected': controller.selected.value === index,
    'is-mine': isMine,
    'is-dragged': dragged,
    'is-spent': isMine && !controller.able.value.has(index),
    'is-fighting': duel?.fight.attacker === index || duel?.fight.defender === index,
    'is-threatened': (controller.armed.value ?? controller.hovered.value)?.foes.includes(index),
    'is-arriving': last?.kind === 'return' && last.unit === index,
    'is-winner': position.winner === side,
  };
  return (
    <div
      class={`kota-spot kota-unit ${Object.entries(moods)
        .flatMap(([mood, is]) => (is ? [mood] : []))
        .join(' ')}`}
      style={{ ...placed(dragged ?? point), zIndex: dragged ? UNIT_LAYER * 2 : UNIT_LAYER + point.y }}
      data-unit={index}
      data-cell={cell}
      role="img"
      aria-label={`${NAMES[type]} of ${SIDE_NAMES[side]}, ${placeOf(cell, layout.value)}${flameOf(position.units[index]!)}`}
    >
      <Art>
        {flame > 0 && <Glow side={side} />}
        {moods['is-selected'] && !dragged && <rect x="-29" y="-29" width="58" height="58" rx="10" fill="#fff" />}
        <Shadow width={25} />
        {moods['is-selected'] && !dragged && (
          <g class="kota-corners" fill="#fff" {...EDGE}>
            {[0, 90, 180, 270].map((turn) => (
              <path key={turn} d="M-37 -20V-37H-20V-31H-31V-20Z" transform={`rotate(${turn})`} />
            ))}
          </g>
        )}
      </Art>
      {/* It is a drawing of its own, because Safari gives no CSS filter to a part of one. */}
      <div key={cell} class="kota-body">
        <Art>
          <Token side={side} type={type} />
          {flame > 0 && (
            <>
              <g transform="translate(-22 -9) rotate(-14) scale(.9)">
                <Flame side={side} />
              </g>
              <Count x={21} y={-23} count={type === 'veiled' ? '?' : flame} />
            </>
          )}
        </Art>
      </div>
    </div>
  );
}

/** Small, at the corners of the respawn point where each side comes back. */
function Waiting({ ui: { animator, board, layout, config } }: UiProps): JSX.Element[] {
  // In a puzzle El Dorado has no turns, and so never comes back.
  return (config.map.puzzle ? [0] : [0, 1]).map((side) => (
    <div key={side} class="kota-spot kota-waiting" style={placed(layout.value.pointOf(board.returns[side]![0]!))}>
      <Art>
        {animator.scene.value.position.units
          .filter((unit) => unit.side === side && unit.cell === NONE)
          .map(({ type, awayTurns }, place) => (
            <g key={place} transform={`translate(${side ? 25 : -25} ${place * 27 - 22}) scale(.48)`}>
              <Token side={side} type={type} />
              <g transform="scale(1.6)">
                <Count x={side ? 17 : -17} y={8} count={awayTurns + 1} />
              </g>
            </g>
          ))}
      </Art>
    </div>
  ));
}

export function BoardPieces({ ui }: UiProps): JSX.Element {
  const { board, controller, animator } = ui;
  const { pointOf } = ui.layout.value;
  const { units, blocks, torches, winner } = animator.scene.value.position;
  const { liftable } = controller;
  const blockMood = (block: number): string =>
    controller.held.value === block ? 'is-held' : liftable.includes(block) ? 'is-liftable' : '';
  return (
    <>
      {board.bases.map((cell, side) => (
        <div key={cell} class="kota-spot" style={standingAt(pointOf(cell), 1)}>
          <Art>
            <Base side={side} fire={winner === NONE ? side : winner} />
          </Art>
        </div>
      ))}
      {board.torches.map((cell, torch) => (
        <div key={cell} class="kota-spot" style={standingAt(pointOf(cell), 1)}>
          {TORCHES.get(torches[torch]!)}
        </div>
      ))}
      {blocks.map((cell, block) => (
        <div
          key={block}
          class={`kota-spot kota-block ${blockMood(block)}`}
          style={standingAt(pointOf(cell), 2)}
          data-block={cell}
        >
          {BLOCK}
        </div>
      ))}
      {units.map((_, index) => (
        <Unit key={index} ui={ui} index={index} />
      ))}
      <Waiting ui={ui} />
    </>
  );
}
