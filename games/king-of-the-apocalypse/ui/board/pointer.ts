// Presses on the board's squares, and dragging a unit with the mouse. A finger's drag is left to scroll the board.
import type { JSX } from 'preact';
import { NONE } from '../../rules/board.ts';
import type { UiState } from '../play/ui-state.ts';
import type { Point } from './layout.ts';

export function pointerHandlers({ controller, layout, frame }: UiState): JSX.IntrinsicElements['section'] {
  function pointOf({ clientX, clientY, currentTarget }: MouseEvent): Point {
    const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
    const square = width / layout.value.across;
    return { x: (clientX - left) / square, y: (clientY - top) / square };
  }
  function cellOf(event: MouseEvent): number {
    const { x, y } = pointOf(event);
    const { across, down, cellAt } = layout.value;
    return x >= 0 && y >= 0 && x < across && y < down ? cellAt({ x: Math.floor(x), y: Math.floor(y) }) : NONE;
  }
  let grabbed = NONE;
  function letGo(): void {
    grabbed = NONE;
    controller.dragged.value = undefined;
  }

  return {
    onPointerDown(event): void {
      const { view, seat } = frame.value;
      const token = event.target instanceof HTMLElement ? event.target.dataset.unit : undefined;
      const unit = view.position.units[Number(token)];
      if (event.pointerType !== 'mouse' || event.button || !unit || unit.side !== seat || !controller.canAct.value)
        return;
      controller.select(Number(token));
      grabbed = unit.cell;
    },
    onPointerMove(event): void {
      if (grabbed === NONE || (!controller.dragged.value && cellOf(event) === grabbed)) return;
      const { x, y } = pointOf(event);
      controller.dragged.value = { x: x - 0.5, y: y - 0.5 };
    },
    onPointerUp: letGo,
    onPointerLeave: letGo,
    // A drag ends in a click too, where it is let go.
    onClick(event): void {
      if (cellOf(event) !== NONE) controller.press(cellOf(event));
    },
  };
}
