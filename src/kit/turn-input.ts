// The devices as a turn-based screen needs them: which was last used, and each press of a pad by its name.
import { type ReadonlySignal, signal } from '@preact/signals';
import { type PadReading, watchPads } from './input/pads.ts';
import type { Device } from './input/scheme.ts';

const NAMES = [
  ...['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'L3', 'R3'],
  ...['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'],
];
const STICK_PUSH = 0.5;

const lastUsed = signal<Device>(globalThis.matchMedia?.('(pointer: coarse)').matches ? 'touch' : 'keyboard');

export const deviceInHand: ReadonlySignal<Device> = lastUsed;

function onUse(event: Event): void {
  if (!event.isTrusted) return;
  lastUsed.value = event instanceof PointerEvent && event.pointerType !== 'mouse' ? 'touch' : 'keyboard';
}

// For the page's whole life, since a game's lesson is for the device that was used before the game opened.
if (globalThis.document) {
  for (const type of ['keydown', 'pointerdown']) addEventListener(type, onUse, { capture: true });
  watchPads(({ pads, isAttended }) => {
    if (isAttended && pads.some(({ isActive }) => isActive)) lastUsed.value = 'pad';
  });
}

function arrowOf({ left }: PadReading): string | undefined {
  if (!left || Math.hypot(left.x, left.y) < STICK_PUSH) return undefined;
  const { x, y } = left;
  return `Arrow${Math.abs(x) > Math.abs(y) ? (x < 0 ? 'Left' : 'Right') : y > 0 ? 'Up' : 'Down'}`;
}

/**
 * The d-pad and the left stick are named as the arrow keys are. Nothing repeats while held, since a second press may
 * accept a fight. Returns how to stop.
 */
export function watchTurnInput(isCovered: () => boolean, onPad: (name: string, held: string[]) => void): () => void {
  const life = new AbortController();
  const pushed = new Set<number>();
  const namesOf = (buttons: readonly number[]): string[] => buttons.flatMap((button) => NAMES[button] ?? []);
  watchPads(({ pads, isAttended, isForMenu }) => {
    for (const pad of pads) {
      const arrow = pushed.has(pad.index) ? undefined : arrowOf(pad);
      // The stick must come back to rest between pushes, or a wobble across a diagonal would be a step.
      if (arrow) pushed.add(pad.index);
      else if (!pad.left) pushed.delete(pad.index);
      if (!isAttended || isForMenu || isCovered()) continue;
      for (const name of [...namesOf(pad.pressed), ...(arrow ? [arrow] : [])]) onPad(name, namesOf(pad.down));
    }
  }, life.signal);
  return () => life.abort();
}
