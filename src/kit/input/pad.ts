// Game pads, for one player: whichever pad was last touched is the one in hand.
import { type Hands, type Push, pastDeadZone, press } from './hands.ts';
import { buttonsWhere } from './scheme.ts';

const DEAD_ZONE = 0.2;
/** Pads have no events. A timer catches the taps that would fall between slow frames. */
const POLL_MILLISECONDS = 10;
const START = 9;
const D_PAD: Record<number, Push> = {
  12: { x: 0, y: 1 },
  13: { x: 0, y: -1 },
  14: { x: -1, y: 0 },
  15: { x: 1, y: 0 },
};

interface Reading {
  down: number[];
  move: Push | undefined;
  look: Push | undefined;
}

const AT_REST: Reading = { down: [], move: undefined, look: undefined };

export function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // It is missing or forbidden outside a secure context in some browsers.
    return [];
  }
}

const read = ({ buttons, axes: [moveX = 0, moveY = 0, lookX = 0, lookY = 0] }: Gamepad): Reading => ({
  down: buttons.flatMap(({ pressed }, index) => (pressed ? [index] : [])),
  move: pastDeadZone(moveX, -moveY, DEAD_ZONE),
  look: pastDeadZone(lookX, -lookY, DEAD_ZONE),
});

/** Returns a reader of the right stick. */
export function watchPads(hands: Hands, onMenu: () => void): () => Push | undefined {
  const { signal } = hands;
  const buttonsOf = (index: number): string[] => buttonsWhere(hands.scheme, ({ pad }) => pad.includes(index));
  // A button that is still down from the screen before is no press.
  let readings = new Map(connectedPads().map((pad) => [pad.index, read(pad)]));
  let inHand: number | undefined;
  let held = AT_REST;
  let isFocused = true;

  function hold(reading: Reading): void {
    for (const index of held.down) hands.grips.delete(`pad ${index}`);
    held = reading;
    for (const index of held.down) hands.grips.set(`pad ${index}`, { buttons: buttonsOf(index), push: D_PAD[index] });
    hands.grips.set('pad stick', { push: held.move });
  }

  function notice(index: number, now: Reading, before: Reading): void {
    const pressed = now.down.filter((button) => !before.down.includes(button));
    if (!pressed.length && (!now.move || before.move) && (!now.look || before.look)) return;
    inHand = index;
    hands.device.value = 'pad';
    press(hands, pressed.flatMap(buttonsOf));
    if (pressed.includes(START)) onMenu();
  }

  function poll(): void {
    const before = readings;
    const isAttended = isFocused && !document.hidden;
    readings = new Map();
    for (const pad of connectedPads()) {
      const now = read(pad);
      readings.set(pad.index, now);
      // Pedals and throttles rest at one end of an axis, which is not a push.
      if (isAttended) notice(pad.index, now, before.get(pad.index) ?? (pad.mapping === '' ? now : AT_REST));
    }
    hold((isAttended && hands.isEnabled.peek() && readings.get(inHand ?? -1)) || AT_REST);
  }

  function onFocusChange({ type }: FocusEvent): void {
    isFocused = type === 'focus';
  }

  hands.onRelease.push(() => hold(AT_REST));
  addEventListener('focus', onFocusChange, { signal });
  addEventListener('blur', onFocusChange, { signal });
  const timer = setInterval(poll, POLL_MILLISECONDS);
  signal.addEventListener('abort', () => clearInterval(timer));
  return () => held.look;
}
