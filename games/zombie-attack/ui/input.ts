// Keyboard and gamepad input. Everything is also a button that Tab reaches.
import { createPressFilter } from '../../../src/kit/input/double-press.ts';
import { nearestBox } from '../../../src/kit/input/focus.ts';
import type { NavDirection } from '../../../src/kit/input/menu-navigation.ts';
import { shortcutOf } from '../../../src/kit/input/shortcut.ts';
import { watchTurnInput } from '../../../src/kit/turn-input.ts';
import type { FightViewer } from './fight/fight-viewer.ts';
import { TOUCH_KEYS } from './lesson.tsx';
import { nextSpeed } from './preferences.ts';
import type { UiState } from './ui-state.ts';

export const KEYS = {
  keyboard: [
    ['Arrows', 'Move about'],
    ['Enter', 'Pick, put'],
    ['1–9', 'Take, vote'],
    ['Shift ↑ ↓', 'Reorder'],
    ['R', 'Ready'],
    ['P', 'Pause'],
    ['N', 'Next roll'],
    ['S', 'Skip'],
    ['F', 'Speed'],
    ['Click', 'Pick, put'],
  ],
  pad: [
    ['D-pad', 'Move about'],
    ['A', 'Pick, put'],
    ['B', 'Cancel'],
    ['Y', 'Ready, or skip fight'],
    ['X', 'Pause fight'],
    ['LB RB', 'See rivals'],
    ['RT', 'Speed'],
  ],
  touch: TOUCH_KEYS,
} as const;

const ARROWS: Record<string, NavDirection> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
};
const ROWS_DOWN: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

export const buttonsIn = (root: HTMLElement, selector = ''): HTMLElement[] =>
  [...root.querySelectorAll<HTMLElement>(`${selector} button:enabled`)].filter((button) => button.offsetParent);

function moveFocus(root: HTMLElement, way: NavDirection): void {
  const [from, buttons] = [document.activeElement!, buttonsIn(root)];
  const boxes = buttons.map((button) => button.getBoundingClientRect());
  buttons[root.contains(from) ? nearestBox(from.getBoundingClientRect(), boxes, way) : 0]?.focus();
}

function byNight(key: string, fightViewer: FightViewer): boolean {
  if (key === 'p') fightViewer[fightViewer.transport.peek() === 'playing' ? 'pause' : 'play']();
  else if (key === 'n') fightViewer.step();
  else if (key === 's') fightViewer.skip();
  else if (key === 'f') nextSpeed();
  else return false;
  return true;
}

function byDay({ key, code, shiftKey }: KeyboardEvent, { planner }: UiState): boolean {
  // By position, since a French keyboard needs Shift for its digits.
  const number = Number(/^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1]) - 1;
  const { offers, candidates } = planner.view.day;
  const person = /^(?:person|up) (\d+)$/.exec(document.activeElement?.getAttribute('data-name') ?? '')?.[1];
  const offer = [...offers.people, ...offers.weapons][number];
  if (shortcutOf({ key, code }) === 'r') planner.ready();
  else if (planner.task === 'vote' && candidates[number]) planner.vote(number);
  else if (planner.task !== 'plan') return false;
  else if (key === 'Escape' && planner.lifted.peek()) planner.clearSelection();
  else if (offer) planner.pick(number < offers.people.length ? 'people' : 'weapons', offer.id);
  else if (shiftKey && person && ROWS_DOWN[key]) {
    planner.place(
      Number(person),
      planner.plan.line.findIndex((post) => post.person === Number(person)) + ROWS_DOWN[key],
    );
  } else return false;
  return true;
}

/** Returns a function that stops listening. */
export function listenToKeys(root: HTMLElement, ui: UiState, fightViewer: FightViewer): () => void {
  const onKey = (event: KeyboardEvent): void => {
    const { isCovered, phase } = ui.frame.peek();
    if (isCovered || phase !== 'playing' || event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    const isTaken =
      !event.repeat && (ui.playback.night.peek() ? byNight(shortcutOf(event), fightViewer) : byDay(event, ui));
    const isMoving = !isTaken && arrow && !(ROWS_DOWN[event.key] && document.activeElement?.role === 'log');
    if (isMoving) moveFocus(root, arrow);
    if (isTaken || isMoving) event.preventDefault();
  };
  addEventListener('keydown', onKey);
  return () => removeEventListener('keydown', onKey);
}

// Gamepad input. The d-pad moves the focus as the arrow keys do, A presses, and the other buttons are shortcuts.

const AS_KEYS: Record<string, string> = { X: 'p', Y: 's', RT: 'f', LT: 'n' };

/** Returns a function that stops listening. */
export function listenToPads(
  root: HTMLElement,
  { frame, playback, planner }: UiState,
  fightViewer: FightViewer,
): () => void {
  const isStray = createPressFilter();
  function lookAlong(way: number): void {
    const rivals = buttonsIn(root, '.za-top nav');
    const at = rivals.findIndex(({ ariaPressed }) => ariaPressed === 'true');
    rivals.at((at + way) % rivals.length)?.click();
  }

  function onPress(name: string): void {
    const { phase, seat } = frame.peek();
    if (phase !== 'playing' || (isStray(name, performance.now()) && name === 'A')) return;
    const [arrow, focused] = [ARROWS[name], document.activeElement];
    if (arrow) moveFocus(root, arrow);
    else if (name === 'A' && focused instanceof HTMLButtonElement && root.contains(focused)) focused.click();
    else if (name === 'A') (buttonsIn(root, '[data-lead]')[0] ?? buttonsIn(root)[0])?.focus();
    else if (name === 'LB' || name === 'RB') lookAlong(name === 'LB' ? -1 : 1);
    else if (playback.night.peek()) {
      if (name === 'Y' && playback.hasEnded) buttonsIn(root, '.za-dawn')[0]?.click();
      else byNight(AS_KEYS[name] ?? '', fightViewer);
    } else if (name === 'Y') planner.ready();
    else if (name === 'B') {
      planner.clearSelection();
      if (seat !== undefined) playback.follow(seat);
    }
  }

  return watchTurnInput(() => frame.peek().isCovered, onPress);
}
