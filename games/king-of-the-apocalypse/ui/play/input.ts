// Keyboard and gamepad input. Keys pressed while the player's own steps are animating are queued, so none is lost.
import { effect } from '@preact/signals';
import { shortcutOf } from '../../../../src/kit/input/shortcut.ts';
import { watchTurnInput } from '../../../../src/kit/turn-input.ts';
import { DIRECTIONS, NONE } from '../../rules/board.ts';
import { isForSquares } from '../board/squares.tsx';
import type { UiState } from './ui-state.ts';

const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];

/** The next of his units on the board, one way or the other. */
function selectNext({ controller, frame }: UiState, way: number): void {
  const { view, seat } = frame.value;
  const own = view.position.units.flatMap(({ side, cell }, index) => (side === seat && cell !== NONE ? [index] : []));
  const at = own.indexOf(controller.selected.value ?? NONE);
  controller.select(own.at(at < 0 ? Math.min(way, 0) : (at + way) % own.length));
}

/** What each button of a pad does on the player's turn. */
function padCommandOf(ui: UiState, name: string, held: readonly string[]): (() => void) | undefined {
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

const MAX_WAITING = 4;

export const KEYS = {
  keyboard: [
    ['Arrows', 'Move, push'],
    ['1 to 5', 'Pick a unit'],
    ['Shift + →', 'Pull'],
    ['L', 'Lift'],
    ['Enter', 'Fight'],
    ['U', 'Undo'],
    ['H', 'Hint'],
    ['Z', 'Zoom'],
    ['E', 'End turn'],
    ['Click', 'A unit, then a square'],
  ],
  pad: [
    ['D-pad', 'Move, push'],
    ['LB RB', 'Pick a unit'],
    ['LT', 'Hold to pull'],
    ['X', 'Lift'],
    ['A', 'Fight'],
    ['B', 'Cancel, undo'],
    ['RT', 'Hint'],
    ['Back', 'Zoom'],
    ['Y', 'End turn'],
  ],
  touch: [
    ['Tap a unit', 'Pick it'],
    ['Tap a square', 'Go there'],
    ['Tap an arrow', 'Shift a block'],
    ['Tap twice', 'Fight'],
  ],
} as const;

/** Returns a function that stops listening. */
export function listenToKeys(ui: UiState): () => void {
  const { controller, frame, animator, layout, isPassing, isZoomFlipped } = ui;
  let waiting: (() => void)[] = [];

  function commandOf({ key, code, shiftKey }: KeyboardEvent): (() => void) | undefined {
    const { view, seat } = frame.value;
    const direction = DIRECTIONS.find((each) => ARROWS[layout.value.onScreen(each)] === key);
    if (direction !== undefined) return () => controller.steer(direction, shiftKey);
    // By position, since a French keyboard has its digits behind Shift.
    const digit = Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]);
    const unit = view.position.units.flatMap(({ side }, index) => (side === seat ? [index] : []))[digit - 1];
    if (unit !== undefined) return () => controller.select(unit);
    const armed = controller.armed.value;
    if (key === 'Enter') return armed && (() => controller.choose(armed));
    const letters: Record<string, () => void> = {
      u: () => controller.undo(),
      h: () => controller.hint(),
      e: () => controller.end(),
      l: () => controller.holdNext(),
    };
    return letters[shortcutOf({ key, code })];
  }

  function onKey(event: KeyboardEvent): void {
    const isTyping = event.target instanceof Element && event.target.matches('input, textarea, select');
    if (frame.value.isCovered || isPassing.value || isTyping || isForSquares(event, ui)) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === 'Escape' && controller.drop()) event.preventDefault();
    if (shortcutOf(event) === 'z') isZoomFlipped.value = !isZoomFlipped.value;
    const command = controller.isOwnTurn.value && commandOf(event);
    if (!command) return;
    event.preventDefault();
    // A held key must never confirm a fight or end the next turn too.
    if (!event.repeat) obey(command, /\d$/.test(event.code));
  }

  function onPad(name: string, held: string[]): void {
    if (name === 'Back') isZoomFlipped.value = !isZoomFlipped.value;
    const command = controller.isOwnTurn.value && padCommandOf(ui, name, held);
    if (command) obey(command, name === 'LB' || name === 'RB');
  }

  function obey(command: () => void, isSelecting: boolean): void {
    const { position, duel, isRolling } = animator.scene.value;
    if (controller.canAct.value && !waiting.length) command();
    else if (position.side === frame.value.seat && !duel && !isRolling && waiting.length < MAX_WAITING) {
      waiting.push(command);
    } else if (isSelecting) command();
  }

  function catchUp(): void {
    while (controller.canAct.value && waiting.length) {
      waiting.shift()!();
      // The odds must be seen before they are accepted.
      if (controller.armed.value) waiting = [];
    }
  }

  const stopWatching = effect(() => {
    const { duel, isRolling } = animator.scene.value;
    if (!controller.isOwnTurn.value || duel || isRolling) waiting = [];
    if (controller.canAct.value) queueMicrotask(catchUp);
  });
  const stopPads = watchTurnInput(() => frame.peek().isCovered, onPad);
  // Uses the capture phase, so that Esc is handled before the page's menu sees it.
  addEventListener('keydown', onKey, true);
  return () => {
    waiting = [];
    stopWatching();
    stopPads();
    removeEventListener('keydown', onKey, true);
  };
}
