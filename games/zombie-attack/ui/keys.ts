// The keyboard. Everything is a button that Tab reaches; these keys are quicker ways.
import type { Theatre } from './fight/theatre.ts';
import { nextSpeed } from './memory.ts';
import type { Run } from './run.ts';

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
  touch: [
    ['Tap a card', 'Take it'],
    ['Tap a weapon', 'Then who gets it'],
    ['Tap a person', 'Then a new place'],
  ],
} as const;

export const ARROWS: Record<string, readonly [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const buttonsIn = (root: HTMLElement, selector = ''): HTMLElement[] =>
  [...root.querySelectorAll<HTMLElement>(`${selector} button:enabled`)].filter((button) => button.offsetParent);

/** To the nearest button that way, preferring one that is straight ahead. */
export function moveFocus(root: HTMLElement, [x, y]: readonly [number, number]): void {
  const from = document.activeElement!.getBoundingClientRect();
  const costOf = (button: HTMLElement): number => {
    const to = button.getBoundingClientRect();
    const [across, down] = [
      Math.max(to.left - from.right, from.left - to.right, 0),
      Math.max(to.top - from.bottom, from.top - to.bottom, 0),
    ];
    const ahead = x
      ? x > 0
        ? to.left - from.right
        : from.left - to.right
      : y > 0
        ? to.top - from.bottom
        : from.top - to.bottom;
    return ahead < -8
      ? Number.POSITIVE_INFINITY
      : ahead + 3 * (x ? down : across) + Math.hypot(to.x - from.x, to.y - from.y) / 100;
  };
  const buttons = buttonsIn(root);
  const [nearest] = buttons.filter((button) => Number.isFinite(costOf(button))).sort((a, b) => costOf(a) - costOf(b));
  (root.contains(document.activeElement) ? nearest : buttons[0])?.focus();
}

export function byNight(key: string, theatre: Theatre): boolean {
  if (key === 'p') theatre[theatre.transport.peek() === 'playing' ? 'pause' : 'play']();
  else if (key === 'n') theatre.step();
  else if (key === 's') theatre.skip();
  else if (key === 'f') nextSpeed();
  else return false;
  return true;
}

function byDay({ key, code, shiftKey }: KeyboardEvent, { planner }: Run): boolean {
  // By position, since a French keyboard needs Shift for its digits.
  const number = Number(/^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1]) - 1;
  const { offers, candidates } = planner.view.day;
  const person = /^(?:person|up) (\d+)$/.exec(document.activeElement?.getAttribute('data-name') ?? '')?.[1];
  const offer = [...offers.people, ...offers.weapons][number];
  if (key.toLowerCase() === 'r') planner.ready();
  else if (planner.task === 'vote' && candidates[number]) planner.vote(number);
  else if (planner.task !== 'plan') return false;
  else if (key === 'Escape' && planner.lifted.peek()) planner.relax();
  else if (offer) planner.pick(number < offers.people.length ? 'people' : 'weapons', offer.id);
  else if (shiftKey && person && ARROWS[key]?.[1]) {
    planner.place(
      Number(person),
      planner.plan.line.findIndex((post) => post.person === Number(person)) + ARROWS[key][1],
    );
  } else return false;
  return true;
}

/** Returns how to stop. */
export function listenToKeys(root: HTMLElement, run: Run, theatre: Theatre): () => void {
  const onKey = (event: KeyboardEvent): void => {
    const { isCovered, phase } = run.standing.peek();
    if (isCovered || phase !== 'playing' || event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    const isTaken =
      !event.repeat && (run.vigil.night.peek() ? byNight(event.key.toLowerCase(), theatre) : byDay(event, run));
    const isMoving = !isTaken && arrow && !(arrow[1] && document.activeElement?.role === 'log');
    if (isMoving) moveFocus(root, arrow);
    if (isTaken || isMoving) event.preventDefault();
  };
  addEventListener('keydown', onKey);
  return () => removeEventListener('keydown', onKey);
}
