// On a television: the controls of a player whose phone is his controller.
import { signal } from '@preact/signals';
import type { ControllerState } from '../../engine/controller.ts';
import type { Controls } from './controls.ts';
import { createInputState, isDown, press, releaseAll, takePress, totalPush, turn } from './input-state.ts';
import { labelOn } from './labels.ts';
import type { ControlScheme } from './scheme.ts';

/** Turns arrive in uneven bursts, so they are spread over time with this half-life. */
const LOOK_HALF_LIFE_MILLISECONDS = 12;

/** A phone that has been silent for this long holds nothing. */
const SILENCE_MILLISECONDS = 1000;

export interface RemoteControls extends Controls {
  receive(state: ControllerState): void;
}

export function createRemoteControls(scheme: ControlScheme): RemoteControls {
  const life = new AbortController();
  const inputState = createInputState(scheme, { hasKeyboard: false, hasPad: () => false }, 'touch', life.signal);
  const { look } = inputState;
  let lookedAt = performance.now();
  let silence: number | undefined;

  return {
    receive({ move: [x, y], look: [yaw, pitch], down, pressed }): void {
      inputState.heldInputs.set('phone', { push: { x, y }, buttons: down });
      press(
        inputState,
        pressed.filter((button) => Object.hasOwn(scheme.buttons, button)),
      );
      turn(inputState, yaw, pitch);
      clearTimeout(silence);
      silence = setTimeout(releaseAll, SILENCE_MILLISECONDS, inputState);
    },
    move: () => totalPush(inputState),
    isDown: (button) => isDown(inputState, button),
    takePress: (button) => takePress(inputState, button),
    takeLook() {
      const now = performance.now();
      const isLast = Math.hypot(look.yaw, look.pitch) < 1e-4;
      const share = isLast ? 1 : 1 - 0.5 ** ((now - lookedAt) / LOOK_HALF_LIFE_MILLISECONDS);
      const taken = { yaw: look.yaw * share, pitch: look.pitch * share };
      lookedAt = now;
      look.yaw -= taken.yaw;
      look.pitch -= taken.pitch;
      return taken;
    },
    cursor: () => undefined,
    rightStick: () => undefined,
    isLooking: inputState.isLooking,
    lock: signal('unwanted'),
    device: inputState.device,
    isRemote: true,
    labelOf: (button) => labelOn('touch', scheme, button),
    // The phone has the menu and the buttons.
    setEnabled(): void {},
    showButtons(): void {},
    dispose: () => clearTimeout(silence),
  };
}
