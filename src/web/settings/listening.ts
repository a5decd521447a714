// Waits for the key, button or axis that the player wants to bind. No other listener gets input meanwhile.
import type { Control } from '../../kit/input/bindings.ts';
import type { Axis } from '../../kit/input/pad-axes.ts';
import { connectedPads, PAD, watchPads } from '../../kit/input/pads.ts';

/** The browser or the system keeps these for itself. */
const RESERVED = /^(Escape|F\d+|Unidentified|)$/;

/** A trigger may pass through the far end of its axis on its way in, so a push must last. */
const HOLD_MILLISECONDS = 300;
const FULL_PUSH = 0.7;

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

/** While a pad is what is wanted, a key or a click cancels. */
function listenToDesk(isPad: boolean, onHeard: (control?: Control) => void, signal: AbortSignal): void {
  const options = { signal, capture: true };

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
}

/** `onHeard` is called with nothing if the player cancels. Returns a function that stops listening. */
export function listenForControl(isPad: boolean, onHeard: (control?: Control) => void): () => void {
  const life = new AbortController();
  listenToDesk(isPad, onHeard, life.signal);
  watchPads(({ pads }) => {
    const [button] = pads.flatMap(({ pressed }) => pressed);
    if (button !== undefined) onHeard(isPad && button !== PAD.start && button < 16 ? `Pad${button}` : undefined);
  }, life.signal);
  return () => life.abort();
}

/** The same, for an axis of any pad of a model that is pushed to one end and held there. */
export function listenForAxis(model: string, onHeard: (axis?: Axis) => void): () => void {
  const life = new AbortController();
  const own = (): Gamepad[] => connectedPads().filter(({ id }) => id === model);
  const atRest = new Map(own().map(({ index, axes }) => [index, [...axes]]));
  let held = { name: '', since: 0 };
  listenToDesk(true, () => onHeard(), life.signal);
  watchPads(({ pads }) => {
    const [pushed] = own().flatMap(({ index, axes }) =>
      axes.flatMap((value, axis): Axis[] => {
        const travel = Math.abs(value - (atRest.get(index)?.[axis] ?? value));
        return Math.min(travel, Math.abs(value)) > FULL_PUSH ? [[axis, Math.sign(value)]] : [];
      }),
    );
    if (`${pushed}` !== held.name) held = { name: `${pushed}`, since: performance.now() };
    if (pushed && performance.now() - held.since > HOLD_MILLISECONDS) onHeard(pushed);
    else if (pads.some(({ pressed }) => pressed.includes(PAD.b))) onHeard();
  }, life.signal);
  return () => life.abort();
}
