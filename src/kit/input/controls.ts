// Keyboard, mouse, touch and pads as one set of controls, so that a game never asks which the player has.
import type { ReadonlySignal } from '@preact/signals';
import './controls.css';
import type { Readout } from '../../engine/controller.ts';
import { preferences } from '../preferences.ts';
import { addElement } from './element.ts';
import {
  createInputState,
  type InputState,
  isDown,
  type LockState,
  type Look,
  type Push,
  releaseAll,
  takePress,
  totalPush,
  turn,
} from './input-state.ts';
import { watchKeyboard } from './keyboard.ts';
import { labelOn } from './labels.ts';
import { learnLayout } from './layout.ts';
import { type Cursor, watchCursor, watchMouse } from './mouse.ts';
import { watchPad } from './pad.ts';
import { watchStart } from './pads.ts';
import { type ControlScheme, type Device, type DeviceAssignment, EVERYTHING } from './scheme.ts';
import { showButtons, watchTouch } from './touch.ts';

export type { ControlScheme, Device };

export interface Controls {
  /** To the right and forward, with a length of at most 1. */
  move(): Push;
  isDown(button: string): boolean;
  /** True once for each press, even a tap shorter than a tick. */
  takePress(button: string): boolean;
  /** Radians since it was last taken, which should be every frame. Right and up are positive. */
  takeLook(): Look;
  /** For a game that aims with a pointer. Undefined until the mouse has moved, and while another device is in use. */
  cursor(): Cursor | undefined;
  /** To the right and forward. Undefined at rest. */
  rightStick(): Push | undefined;
  isLooking: ReadonlySignal<boolean>;
  lock: ReadonlySignal<LockState>;
  /** The one last used. A mouse counts as the keyboard. */
  device: ReadonlySignal<Device>;
  /** They are on the player's phone, so no touch controls lie over this screen. */
  isRemote?: boolean;
  /** What to call a button, `move` or `look` on the device in hand. Reactive. */
  labelOf(button: string): string;
  /** Off for a menu or a spectator: all is released and hidden, keys reach the page, and only watching is left. */
  setEnabled(isEnabled: boolean): void;
  /** Dims the touch buttons that would do nothing now, and labels the others with what they would do. */
  showButtons(states: Readout['buttons']): void;
  dispose(): void;
}

const PAD_RADIANS_PER_SECOND = { yaw: 3.4, pitch: 2.2 };
/** A long frame must not turn the view far. */
const LONGEST_FRAME_MILLISECONDS = 250;

/** The next match starts on the device that the last one ended on. */
let lastDevice: Device | undefined;

function watchPage(inputState: InputState): void {
  const { signal } = inputState;
  const release = (): void => releaseAll(inputState);
  // In each of these the browser stops reporting, so a release would go unseen.
  addEventListener('blur', release, { signal });
  document.addEventListener('visibilitychange', release, { signal });
  addEventListener('contextmenu', (event) => event.defaultPrevented || release(), { signal });

  function onPointerDown({ pointerType }: PointerEvent): void {
    inputState.device.value = pointerType === 'mouse' ? 'keyboard' : 'touch';
  }
  if (inputState.devices.hasKeyboard) addEventListener('pointerdown', onPointerDown, { signal, capture: true });
}

function firstDevice({ hasKeyboard }: DeviceAssignment): Device {
  if (!hasKeyboard || document.documentElement.hasAttribute('data-pad')) return 'pad';
  return lastDevice ?? (matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard');
}

/**
 * `root` is a positioned layer that fills the player's pane. The player with the keyboard has the top left pane.
 * `onMenu` is called for Esc or any pad's Start, even while the controls are disabled.
 */
export function createControls(
  root: HTMLElement,
  scheme: ControlScheme,
  onMenu: () => void,
  devices = EVERYTHING,
): Controls {
  const life = new AbortController();
  const inputState = createInputState(scheme, devices, firstDevice(devices), life.signal);
  const surface = addElement(root, scheme.isPointing ? 'controls pointing' : 'controls');
  let lookedAt = performance.now();
  let frameMilliseconds = 0;

  learnLayout(life.signal);
  watchPage(inputState);
  if (devices.hasKeyboard) {
    watchKeyboard(inputState, onMenu);
    watchStart(onMenu, life.signal);
    watchMouse(inputState, surface, () => frameMilliseconds);
    watchTouch(inputState, surface);
  }
  const cursor = watchCursor(inputState);
  const rightStick = watchPad(inputState);

  function takeLook(): Look {
    const now = performance.now();
    frameMilliseconds = Math.min(now - lookedAt, LONGEST_FRAME_MILLISECONDS);
    lookedAt = now;
    const { x, y } = rightStick() ?? { x: 0, y: 0 };
    // The turn grows with the square of the push, which leaves room for fine aim.
    const seconds = (Math.hypot(x, y) * frameMilliseconds) / 1000;
    turn(inputState, x * seconds * PAD_RADIANS_PER_SECOND.yaw, y * seconds * PAD_RADIANS_PER_SECOND.pitch);
    const { lookSensitivity, invertsLook } = preferences.peek();
    const look = {
      yaw: inputState.look.yaw * lookSensitivity,
      pitch: inputState.look.pitch * (invertsLook ? -lookSensitivity : lookSensitivity),
    };
    Object.assign(inputState.look, { yaw: 0, pitch: 0 });
    return look;
  }

  function setEnabled(isEnabled: boolean): void {
    if (isEnabled === inputState.isEnabled.peek()) return;
    surface.hidden = !isEnabled;
    inputState.isEnabled.value = isEnabled;
    releaseAll(inputState);
  }

  return {
    move: () => totalPush(inputState),
    isDown: (button) => isDown(inputState, button),
    takePress: (button) => takePress(inputState, button),
    takeLook,
    cursor: () => (inputState.device.peek() === 'keyboard' ? cursor() : undefined),
    rightStick,
    isLooking: inputState.isLooking,
    lock: inputState.lock,
    device: inputState.device,
    labelOf: (button) => labelOn(inputState.device.value, scheme, button),
    setEnabled,
    showButtons: (states) => showButtons(surface, scheme, states),
    dispose(): void {
      if (devices.hasKeyboard) lastDevice = inputState.device.peek();
      setEnabled(false);
      life.abort();
      surface.remove();
    },
  };
}
