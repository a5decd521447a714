// Pads have no events, so one timer polls them for the whole page, and notifies the games and the menus.
import { type Push, pastDeadZone } from './input-state.ts';
import { isMenuUp } from './menus.ts';
import { type Axis, axisMapOf } from './pad-axes.ts';

export const PAD = { a: 0, b: 1, x: 2, y: 3, start: 9 };

export interface PadReading {
  index: number;
  /** The make and model, which two pads may share. */
  model: string;
  down: readonly number[];
  /** Those that have gone down since the last reading. */
  pressed: readonly number[];
  left: Push | undefined;
  right: Push | undefined;
  /** A button has been pressed, or a stick has left its dead zone. */
  isActive: boolean;
}

export interface PadNews {
  pads: readonly PadReading[];
  /** While the window is hidden or has lost the focus, the pads are for something else. */
  isAttended: boolean;
  /** Decided before any listener is called, so that the press which opens or closes a menu does nothing else. */
  isForMenu: boolean;
}

const DEAD_ZONE = 0.2;
/** Its button in the standard mapping. The right one is the next. */
const LEFT_TRIGGER = 6;
/** A timer catches the taps that would fall between slow frames. With no pad it need only notice one arriving. */
const POLL_MILLISECONDS = { some: 10, none: 100 };

const listeners = new Set<(news: PadNews) => void>();
let last: readonly (PadReading & { sticks: readonly boolean[] })[] = [];
let isFocused = true;
let life: AbortController | undefined;

export function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // It is missing or forbidden outside a secure context in some browsers.
    return [];
  }
}

function read(pad: Gamepad): (typeof last)[number] {
  const { index, id: model, mapping, buttons, axes } = pad;
  const known = last.find((each) => each.index === index && each.model === model);
  // Pedals and throttles rest at one end of an axis, which is not a push. A stick has been at its middle.
  const sticks = axes.map((value, axis) => mapping !== '' || known?.sticks[axis] || Math.abs(value) < DEAD_ZONE);
  const map = axisMapOf(pad);
  const push = ([axis, sign]: Axis = [-1, 0]): number => (sticks[axis] ? axes[axis]! * sign : 0);
  const held = buttons.map(({ pressed }) => pressed);
  for (const [side, trigger] of [map.leftTrigger, map.rightTrigger].entries()) {
    if (trigger) held[LEFT_TRIGGER + side] = (axes[trigger[0]] ?? 0) * trigger[1] > DEAD_ZONE;
  }
  const down = held.flatMap((isHeld, button) => (isHeld ? [button] : []));
  const now = {
    down,
    left: pastDeadZone(push(map.leftX), push(map.leftY), DEAD_ZONE),
    right: pastDeadZone(push(map.rightX), push(map.rightY), DEAD_ZONE),
  };
  // A switch that is always on is not a press either.
  const before = known ?? (mapping === '' ? now : undefined);
  const pressed = down.filter((button) => !before?.down.includes(button));
  const isActive = Boolean(pressed.length || (now.left && !before?.left) || (now.right && !before?.right));
  return { ...now, index, model, pressed, isActive, sticks };
}

function poll(): void {
  const pads = connectedPads().map(read);
  if (!pads.length && !last.length) return;
  last = pads;
  const isBusy = pads.some(({ down, left }) => down.length || left);
  const news = { pads, isAttended: isFocused && !document.hidden, isForMenu: isBusy && isMenuUp() };
  for (const listener of [...listeners]) if (listeners.has(listener)) listener(news);
}

function start(signal: AbortSignal): void {
  function again(): void {
    if (signal.aborted) return;
    setTimeout(again, last.length ? POLL_MILLISECONDS.some : POLL_MILLISECONDS.none);
    poll();
  }
  function onFocusChange({ type }: FocusEvent): void {
    isFocused = type === 'focus';
  }
  isFocused = true;
  addEventListener('focus', onFocusChange, { signal });
  addEventListener('blur', onFocusChange, { signal });
  // A button that is still down from before is no press.
  last = connectedPads().map(read);
  setTimeout(again);
}

/** The listener is called for every reading while there is a pad, and once more after the last one is unplugged. */
export function watchPads(listener: (news: PadNews) => void, until?: AbortSignal): void {
  if (until?.aborted) return;
  listeners.add(listener);
  if (!life) {
    life = new AbortController();
    start(life.signal);
  }
  until?.addEventListener('abort', () => {
    listeners.delete(listener);
    if (listeners.size) return;
    life?.abort();
    life = undefined;
  });
}

/** Start on any pad, unless a dialog is open over the match and its menu. */
export function watchStart(onStart: () => void, until: AbortSignal): void {
  watchPads(({ pads, isAttended }) => {
    const isPressed = isAttended && pads.some(({ pressed }) => pressed.includes(PAD.start));
    if (isPressed && !document.querySelector('dialog[open]')) onStart();
  }, until);
}
