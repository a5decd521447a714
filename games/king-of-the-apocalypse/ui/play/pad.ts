// What each button of a pad does on the player's turn.
import { DIRECTIONS, NONE } from '../../rules/board.ts';
import type { UiState } from './ui-state.ts';

export const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];

/** The next of his units on the board, one way or the other. */
function selectNext({ controller, frame }: UiState, way: number): void {
  const { view, seat } = frame.value;
  const own = view.position.units.flatMap(({ side, cell }, index) => (side === seat && cell !== NONE ? [index] : []));
  const at = own.indexOf(controller.selected.value ?? NONE);
  controller.select(own.at(at < 0 ? Math.min(way, 0) : (at + way) % own.length));
}

export function padCommandOf(ui: UiState, name: string, held: readonly string[]): (() => void) | undefined {
  const { controller, layout } = ui;
  const armed = controller.armed.value;
  const orSelect = (command: () => void) => (): void =>
    controller.selected.value === undefined ? selectNext(ui, 1) : command();
  const direction = DIRECTIONS.find((each) => ARROWS[layout.value.onScreen(each)] === name);
  if (direction !== undefined) return orSelect(() => controller.steer(direction, held.includes('LT')));
  const commands: Record<string, () => void> = {
    A: orSelect(() => armed && controller.choose(armed)),
    B: () => (controller.armed.value || controller.held.value !== undefined ? controller.reset() : controller.undo()),
    X: () => controller.holdNext(),
    Y: () => controller.end(),
    LB: () => selectNext(ui, -1),
    RB: () => selectNext(ui, 1),
    RT: () => controller.hint(),
  };
  return commands[name];
}
