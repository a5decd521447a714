// Waits for the key or button that the player wants to bind to an action. No other listener gets input meanwhile.
import type { Control } from '../../kit/input/bindings.ts';
import { PAD, watchPads } from '../../kit/input/pads.ts';

/** The browser or the system keeps these for itself. */
const RESERVED = /^(Escape|Meta.*|F\d+|Unidentified|)$/;

/** The click that follows a press, or the release of Space, would ask all over again. */
function swallowRelease(): void {
  const life = new AbortController();
  const options = { signal: life.signal, capture: true };
  for (const type of ['keyup', 'mouseup', 'click', 'auxclick', 'contextmenu']) {
    const swallow = (event: Event): void => {
      event.preventDefault();
      event.stopPropagation();
      setTimeout(() => life.abort());
    };
    addEventListener(type, swallow, options);
  }
  addEventListener('blur', () => life.abort(), { signal: life.signal });
}

/** `onHeard` is called with nothing if the player cancels. Returns a function that stops listening. */
export function listenForControl(isPad: boolean, onHeard: (control?: Control) => void): () => void {
  const life = new AbortController();
  const options = { signal: life.signal, capture: true };

  function onKeyDown(event: KeyboardEvent): void {
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    swallowRelease();
    onHeard(isPad || RESERVED.test(event.code) ? undefined : event.code);
  }

  function onPointerDown({ target, pointerType, button }: PointerEvent): void {
    const isOnIt = (target as Element).closest('[data-listening]') !== null;
    if (isOnIt) swallowRelease();
    onHeard(isOnIt && !isPad && pointerType === 'mouse' && button < 3 ? `Mouse${button}` : undefined);
  }

  addEventListener('keydown', onKeyDown, options);
  addEventListener('pointerdown', onPointerDown, options);
  watchPads(({ pads }) => {
    const [button] = pads.flatMap(({ pressed }) => pressed);
    if (button !== undefined) onHeard(isPad && button !== PAD.start && button < 16 ? `Pad${button}` : undefined);
  }, life.signal);
  return () => life.abort();
}
