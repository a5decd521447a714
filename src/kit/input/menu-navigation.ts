// Turns keys and pads into menu navigation steps.
import { type PadNews, type PadReading, watchPads } from './pads.ts';
import { EVERYTHING } from './scheme.ts';

export type NavDirection = 'left' | 'right' | 'up' | 'down';
export type Step = NavDirection | 'go' | 'next' | 'back';

const KEYS: Record<string, Step> = {
  ...{ ArrowLeft: 'left', ArrowRight: 'right', ArrowUp: 'up', ArrowDown: 'down' },
  ...{ KeyA: 'left', KeyD: 'right', KeyW: 'up', KeyS: 'down' },
  ...{ Enter: 'go', NumpadEnter: 'go', Space: 'next', Backspace: 'back' },
};
const PAD_BUTTONS: Record<number, Step> = {
  ...{ 0: 'go', 1: 'back', 2: 'next', 4: 'back', 5: 'next' },
  ...{ 12: 'up', 13: 'down', 14: 'left', 15: 'right' },
};
const STICK_PUSH = 0.5;
/** A direction that is held repeats after a delay. */
const REPEAT_MILLISECONDS = { first: 400, later: 120 };

const isNudge = (step: Step | undefined): step is NavDirection => /^(left|right|up|down)$/.test(step ?? '');

function wayHeld({ down, left }: PadReading): NavDirection | undefined {
  const { x = 0, y = 0 } = left ?? {};
  if (Math.hypot(x, y) < STICK_PUSH) return down.map((button) => PAD_BUTTONS[button]).find(isNudge);
  return Math.abs(x) > Math.abs(y) ? (x < 0 ? 'left' : 'right') : y > 0 ? 'up' : 'down';
}

/**
 * The returned function takes each reading of the pads, and returns the directions pressed, each with its pad's index.
 */
export function createNudger(): (news: PadNews) => [NavDirection, number][] {
  let held = new Map<number, { way: NavDirection; dueAt: number }>();
  return ({ pads, isAttended }) => {
    const [before, now] = [held, performance.now()];
    held = new Map();
    return pads.flatMap((pad): [NavDirection, number][] => {
      const way = wayHeld(pad);
      if (!way || !isAttended) return [];
      const last = before.get(pad.index);
      const isNew = last?.way !== way;
      const isDue = isNew || now >= last.dueAt;
      held.set(pad.index, isDue ? { way, dueAt: now + REPEAT_MILLISECONDS[isNew ? 'first' : 'later'] } : last);
      return isDue ? [[way, pad.index]] : [];
    });
  };
}

/**
 * `onStep` returns whether it handled the step. An unhandled key is left to the browser. Pads are ignored while a menu
 * is open, since they move its focus.
 */
export function watchSteps(onStep: (step: Step) => boolean, signal: AbortSignal, devices = EVERYTHING): void {
  function onKeyDown(event: KeyboardEvent): void {
    const step = KEYS[event.code];
    const isOnce = step === 'go' || step === 'next';
    if (!step || event.ctrlKey || event.altKey || event.metaKey || (isOnce && event.repeat)) return;
    // A button that was reached with Tab keeps its usual keys.
    if (isOnce && event.target instanceof HTMLButtonElement) return;
    if (onStep(step)) event.preventDefault();
  }

  const nudgesIn = createNudger();
  function onNews(news: PadNews): void {
    const pads = news.pads.filter(({ index }) => devices.hasPad(index));
    const nudges = nudgesIn({ ...news, pads }).map(([way]) => way);
    if (news.isForMenu || !news.isAttended) return;
    const presses = pads.flatMap(({ pressed }) => pressed.flatMap((button) => PAD_BUTTONS[button] ?? []));
    for (const step of new Set([...nudges, ...presses.filter((each) => !isNudge(each))])) onStep(step);
  }

  watchPads(onNews, signal);
  if (devices.hasKeyboard) addEventListener('keydown', onKeyDown, { signal });
}
