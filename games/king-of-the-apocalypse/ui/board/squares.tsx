// The board as a grid that Tab reaches: the arrows read it square by square, and Enter presses a square.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { clamp } from '../../../../src/engine/maths.ts';
import { contentsOf, placeOf } from '../play/speech.ts';
import type { UiProps, UiState } from '../play/ui-state.ts';
import { optionInWords } from '../play/words.ts';

const STEPS: Record<string, readonly [x: number, y: number]> = {
  ...{ ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] },
  ...{ Home: [-999, 0], End: [999, 0], PageUp: [0, -999], PageDown: [0, 999] },
};

/** Shift still pulls, and a block that the wizard holds still takes the arrows. */
export const isForSquares = (
  { target, key, shiftKey }: KeyboardEvent,
  { controller }: Pick<UiState, 'controller'>,
): boolean =>
  target instanceof Element &&
  target.matches('.kota-squares td') &&
  (key === 'Enter' || key === ' ' || (key in STEPS && !shiftKey && controller.held.peek() === undefined));

/** It is built again only when it changes, since a large board has thousands of squares. */
function Row({ cells, labels, cursor }: { cells: number[]; labels: string[]; cursor: number }): JSX.Element {
  return useMemo(
    () => (
      <tr>
        {cells.map((cell, at) => (
          <td key={cell} data-square={cell} tabIndex={cell === cursor ? 0 : -1} aria-label={labels[at]} />
        ))}
      </tr>
    ),
    [labels.join(), cells.includes(cursor) && cursor],
  );
}

export function Squares({ ui }: UiProps): JSX.Element {
  const { board, controller, animator, frame, config } = ui;
  const layout = ui.layout.value;
  const { position } = animator.scene.value;
  const grid = useRef<HTMLTableElement>(null);
  const cursor = useSignal(board.bases[frame.peek().seat ?? 0]!);
  const words = contentsOf(board, position);
  for (const option of controller.walks.value)
    words[option.to] += `. ${optionInWords(option, frame.value.view, config).slice(0, -1)}`;

  function goTo(cell: number, isFocusing: boolean): void {
    cursor.value = cell;
    if (isFocusing) grid.current!.querySelector<HTMLElement>(`[data-square="${cell}"]`)!.focus();
  }
  const selected = controller.selected.value;
  useLayoutEffect(() => {
    if (selected !== undefined) goTo(position.units[selected]!.cell, grid.current!.contains(document.activeElement));
  }, [selected]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.defaultPrevented || !isForSquares(event, ui)) return;
    event.preventDefault();
    const cell = Number((event.target as HTMLElement).dataset.square);
    const [step, { x, y }] = [STEPS[event.key], layout.pointOf(cell)];
    if (step) {
      const to = { x: clamp(x + step[0], 0, layout.across - 1), y: clamp(y + step[1], 0, layout.down - 1) };
      goTo(layout.cellAt(to), true);
    } else if (!event.repeat) controller.press(cell);
  }
  // Pointers pass through to the board, so only a screen reader clicks here.
  function onClick(event: MouseEvent): void {
    event.stopPropagation();
    const { square } = (event.target as HTMLElement).dataset;
    if (square) controller.press(Number(square));
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table is the usual element for a grid.
    <table class="kota-squares" role="grid" aria-label="Squares" ref={grid} onKeyDown={onKeyDown} onClick={onClick}>
      <tbody>
        {Array.from({ length: layout.down }, (_, y) => {
          const cells = Array.from({ length: layout.across }, (_, x) => layout.cellAt({ x, y }));
          const labels = cells.map((cell) => `${words[cell]}, ${placeOf(cell, layout)}`);
          return <Row key={y} cells={cells} labels={labels} cursor={cursor.value} />;
        })}
      </tbody>
    </table>
  );
}
