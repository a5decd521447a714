// Keys and pads as the single steps that a menu takes.
import { connectedPads } from './pad.ts';

export type Nudge = 'left' | 'right' | 'up' | 'down';
export type Step = Nudge | 'go' | 'next' | 'back';

const KEYS: Record<string, Step> = {
  ...{ ArrowLeft: 'left', ArrowRight: 'right', ArrowUp: 'up', ArrowDown: 'down' },
  ...{ KeyA: 'left', KeyD: 'right', KeyW: 'up', KeyS: 'down' },
  ...{ Enter: 'go', NumpadEnter: 'go', Space: 'next', Backspace: 'back' },
};
const PAD_BUTTONS: Record<number, Step> = {
  ...{ 0: 'go', 1: 'back', 2: 'next', 4: 'back', 5: 'next' },
  ...{ 12: 'up', 13: 'down', 14: 'left', 15: 'right' },
};
const STICK_PUSH = 0.6;
const POLL_MILLISECONDS = 10;

function stepsHeld({ buttons, axes: [x = 0, y = 0] }: Gamepad): Step[] {
  const steps = buttons.flatMap(({ pressed }, index) => (pressed && PAD_BUTTONS[index]) || []);
  if (Math.max(Math.abs(x), Math.abs(y)) < STICK_PUSH) return steps;
  return [...steps, Math.abs(x) > Math.abs(y) ? (x < 0 ? 'left' : 'right') : y < 0 ? 'up' : 'down'];
}

/** `onStep` says whether it took the step. A key that it did not take is left to the browser. */
export function watchSteps(onStep: (step: Step) => boolean, signal: AbortSignal): void {
  function onKeyDown(event: KeyboardEvent): void {
    const step = KEYS[event.code];
    const isOnce = step === 'go' || step === 'next';
    if (!step || event.ctrlKey || event.altKey || event.metaKey || (isOnce && event.repeat)) return;
    // A button that was reached with Tab is worked as buttons are.
    if (isOnce && event.target instanceof HTMLButtonElement) return;
    if (onStep(step)) event.preventDefault();
  }

  // A button that is still down from the screen before is no press.
  let held = connectedPads().flatMap(stepsHeld);
  function poll(): void {
    const before = held;
    held = connectedPads().flatMap(stepsHeld);
    if (document.hidden || !document.hasFocus()) return;
    for (const step of new Set(held)) if (!before.includes(step)) onStep(step);
  }

  const timer = setInterval(poll, POLL_MILLISECONDS);
  addEventListener('keydown', onKeyDown, { signal });
  signal.addEventListener('abort', () => clearInterval(timer));
}
