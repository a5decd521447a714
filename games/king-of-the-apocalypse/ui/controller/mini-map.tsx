// The board in small, the same way up as on the television. It shows which unit is which, and where a choice leads.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { clamp } from '../../../../src/engine/maths.ts';
import { NONE } from '../../rules/board.ts';
import { INK, SQUARE } from '../art/palette.tsx';
import { Base, Block, Flame, Respawn, Torch } from '../art/pieces.tsx';
import { Token } from '../art/token.tsx';
import { trailsOf } from '../play/history.ts';
import type { PhoneProps } from './phone-state.ts';

/** In squares. Of a larger board, it shows the part round the selected unit. */
const LARGEST = { across: 19, down: 11 };

const square = (paint: JSX.IntrinsicElements['rect']): JSX.Element => (
  <rect x="-29" y="-29" width="58" height="58" rx="8" {...paint} />
);
const RING = <circle r="44" fill={INK} stroke="#fff" stroke-width="12" />;

export function MiniMap({ ui: { board, layout, animator, controller, hint, frame } }: PhoneProps): JSX.Element {
  const { pointOf, across, down } = layout.value;
  const { units, blocks, torches } = animator.scene.value.position;
  const { seat } = frame.value;
  const selected = controller.selected.value ?? NONE;
  const centreOf = (cell: number): string => `${(pointOf(cell).x + 0.5) * SQUARE} ${(pointOf(cell).y + 0.5) * SQUARE}`;
  const at = (cell: number, art: JSX.Element, key = cell): JSX.Element => (
    <g key={key} transform={`translate(${centreOf(cell)})`}>
      {art}
    </g>
  );
  const ground = useMemo(
    () =>
      Array.from(board.marks, (mark, cell) =>
        at(cell, mark === 'r' ? <Respawn /> : square({ fill: mark === '#' ? '#1d0f36' : '#9c8090' })),
      ),
    [],
  );
  const drawUnit = (index: number): JSX.Element => {
    const { cell, side, type, flame } = units[index]!;
    const art = (
      // biome-ignore lint/a11y/noStaticElementInteractions: the row of units has the same buttons
      <g onClick={() => side === seat && controller.select(index)}>
        {index === selected && RING}
        <g transform="scale(1.2)">
          <Token side={side} type={type} />
          <g transform="translate(-20 -8)">{flame > 0 && <Flame side={side} />}</g>
        </g>
      </g>
    );
    return at(cell, art, index);
  };
  const held = blocks[controller.held.value ?? NONE];
  const trails = [...(hint.value?.trails ?? []), ...trailsOf(controller.armed.value?.events ?? [])];
  const [width, height] = [Math.min(across, LARGEST.across), Math.min(down, LARGEST.down)];
  const focus = pointOf(units[selected]?.cell ?? board.bases[seat!]!);
  const corner = [clamp(focus.x - (width >> 1), 0, across - width), clamp(focus.y - (height >> 1), 0, down - height)];
  return (
    <svg
      class="kota-phone-map"
      viewBox={[...corner, width, height].map((squares) => squares * SQUARE).join(' ')}
      role="img"
      aria-label="The board, as on the TV"
    >
      <g>{ground}</g>
      <g>
        {controller.walks.value.map(({ to, foes }) => at(to, square({ fill: foes.length ? '#f5335a' : '#e6d9e4' })))}
      </g>
      {board.bases.map((cell, side) => at(cell, <Base side={side} />))}
      {board.torches.map((cell, torch) => at(cell, <Torch side={torches[torch]!} />))}
      <g>{held !== undefined && at(held, RING)}</g>
      <g>{blocks.map((cell) => at(cell, <Block />))}</g>
      <g>
        {[...units.keys()]
          .filter((index) => units[index]!.cell !== NONE)
          .sort((one, other) => Number(one === selected) - Number(other === selected))
          .map(drawUnit)}
      </g>
      <path class="kota-phone-trail" d={trails.map(({ cells }) => `M${cells.map(centreOf).join('L')}`).join('')} />
    </svg>
  );
}
