// Pointer lock, and the cover that asks for a click while the lock is wanted but not held.
import { computed, effect, signal } from '@preact/signals';
import { preferences } from '../preferences.ts';
import { addElement } from './element.ts';
import { type InputState, releaseAll } from './input-state.ts';

export interface Lock {
  isHeld(): boolean;
  /** The cover is up, so a click is for the lock and not for the game. */
  isAwaited(): boolean;
  /** A click would capture the mouse. */
  isOffered(): boolean;
  request(): void;
}

/** Browsers refuse a lock for a second or so after Esc. */
const COOL_OFF_MILLISECONDS = 2000;
/** After this many clicks refused for no such reason the lock is taken to be blocked, and the player drags. */
const MAX_REFUSALS = 3;

export function createLock(inputState: InputState, surface: HTMLElement): Lock {
  const cover = addElement(surface, 'controls-cover');
  addElement(cover, 'panel', 'Click to play');

  // The browser hands over the mouse up to a frame before it says so, and the movement in between must count.
  const hasMouse = (): boolean => document.pointerLockElement === surface;
  const isOptional = inputState.scheme.look === 'optional';
  const isHeld = signal(false);
  const refusals = signal(typeof surface.requestPointerLock === 'function' ? 0 : MAX_REFUSALS);
  const isWanted = computed(
    () =>
      inputState.isEnabled.value &&
      (isOptional ? preferences.value.steersCamera : inputState.isLooking.value) &&
      inputState.device.value === 'keyboard' &&
      refusals.value < MAX_REFUSALS,
  );
  let lostAt = Number.NEGATIVE_INFINITY;
  let isClickUnanswered = false;

  // One refusal may arrive both as a rejected promise and as an event.
  function onRefusal(): void {
    if (isClickUnanswered && performance.now() - lostAt > COOL_OFF_MILLISECONDS) refusals.value++;
    isClickUnanswered = false;
  }

  async function ask(isByClick: boolean): Promise<void> {
    isClickUnanswered = isByClick;
    try {
      await surface.requestPointerLock();
    } catch {
      onRefusal();
    }
  }

  function onChange(): void {
    const wasHeld = isHeld.peek();
    isHeld.value = hasMouse();
    if (isHeld.peek()) refusals.value = 0;
    else if (wasHeld) {
      lostAt = performance.now();
      if (isWanted.peek()) releaseAll(inputState);
    }
  }

  document.addEventListener('pointerlockchange', onChange, { signal: inputState.signal });
  document.addEventListener('pointerlockerror', onRefusal, { signal: inputState.signal });
  const stop = effect(() => {
    const state = !isWanted.value ? 'unwanted' : isHeld.value ? 'held' : isOptional ? 'offered' : 'awaited';
    inputState.lock.value = state;
    cover.hidden = state !== 'awaited';
    if (isHeld.value && !isWanted.value) document.exitPointerLock();
  });
  // The click that closes a menu also resumes play, where the browser allows it.
  let wasEnabled = true;
  const stopResuming = inputState.isEnabled.subscribe((isEnabled) => {
    if (!wasEnabled && isWanted.peek() && lostAt >= 0) void ask(false);
    wasEnabled = isEnabled;
  });
  inputState.signal.addEventListener('abort', () => {
    stop();
    stopResuming();
  });

  return {
    isHeld: hasMouse,
    isAwaited: () => !cover.hidden,
    isOffered: () => isWanted.peek() && !hasMouse(),
    request: () => void ask(true),
  };
}
