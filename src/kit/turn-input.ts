// The devices as a turn-based screen needs them: which was last used, and each press of a pad by its name.
import { type ReadonlySignal, signal } from '@preact/signals';
import { connectedPads } from './input/pads.ts';
import type { Device } from './input/scheme.ts';

const NAMES = [
  ...['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'L3', 'R3'],
  ...['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'],
];
const STICK_PUSH = 0.6;
const POLL_MILLISECONDS = 10;

const lastUsed = signal<Device>(globalThis.matchMedia?.('(pointer: coarse)').matches ? 'touch' : 'keyboard');

/** It is kept up to date while `watchTurnInput` runs. */
export const deviceInHand: ReadonlySignal<Device> = lastUsed;

function namesHeld({ buttons, axes: [x = 0, y = 0], mapping }: Gamepad): string[] {
  const names = NAMES.filter((_, index) => buttons[index]?.pressed);
  if (mapping === '' || Math.max(Math.abs(x), Math.abs(y)) < STICK_PUSH) return names;
  return [...names, `Arrow${Math.abs(x) > Math.abs(y) ? (x < 0 ? 'Left' : 'Right') : y < 0 ? 'Up' : 'Down'}`];
}

/** The d-pad and the left stick are named as the arrow keys are. Returns how to stop. */
export function watchTurnInput(isCovered: () => boolean, onPad: (name: string, held: string[]) => void): () => void {
  const life = new AbortController();
  // A button that is still down from the screen before is no press.
  let held = connectedPads().flatMap(namesHeld);
  let wasAside = false;
  function poll(): void {
    const before = held;
    held = connectedPads().flatMap(namesHeld);
    // The press that shuts a menu is the menu's, whichever of us hears of it first.
    const isAside = isCovered() || document.querySelector('dialog[open]') !== null;
    const isOurs = !isAside && !wasAside;
    wasAside = isAside;
    if (document.hidden || !document.hasFocus()) return;
    for (const name of new Set(held)) {
      if (before.includes(name)) continue;
      lastUsed.value = 'pad';
      if (isOurs) onPad(name, held);
    }
  }
  function onUse(event: Event): void {
    if (event.isTrusted)
      lastUsed.value = event instanceof PointerEvent && event.pointerType !== 'mouse' ? 'touch' : 'keyboard';
  }
  for (const type of ['keydown', 'pointerdown']) addEventListener(type, onUse, { signal: life.signal, capture: true });
  const timer = setInterval(poll, POLL_MILLISECONDS);
  return () => {
    clearInterval(timer);
    life.abort();
  };
}
