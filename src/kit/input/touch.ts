// Touch controls: a floating stick for the left thumb, and buttons and look for the right.
import type { Readout } from '../../engine/controller.ts';
import { setText } from '../hud/elements.ts';
import { addElement, addIcon } from './element.ts';
import { type InputState, pastDeadZone, press, releaseAll, turn } from './input-state.ts';
import type { ControlScheme } from './scheme.ts';

const STICK_RADIUS_PIXELS = 48;
const DEAD_ZONE = 0.15;
const RADIANS_PER_PIXEL = 0.006;

interface Finger {
  /** For the stick this is its middle, and otherwise where the finger last was. */
  x: number;
  y: number;
  /** The stick or button that it holds. */
  element: HTMLElement | undefined;
}

function addButtons(inputState: InputState, layer: HTMLElement): Map<HTMLElement, string> {
  const tray = addElement(layer, 'controls-buttons');
  const bindings = Object.entries(inputState.scheme.buttons).filter(([, { hasNoTouchButton }]) => !hasNoTouchButton);
  return new Map(
    bindings.map(([name, { label, icon }]) => {
      const button = addElement(tray, 'controls-button');
      button.setAttribute('role', 'button');
      button.dataset.button = name;
      if (icon) addIcon(button, icon);
      addElement(button, 'shout', label);
      return [button, name];
    }),
  );
}

export function showButtons(surface: HTMLElement, { buttons }: ControlScheme, states: Readout['buttons']): void {
  for (const button of surface.querySelectorAll<HTMLElement>('.controls-button')) {
    const name = button.dataset.button!;
    const label = states[name] || buttons[name]!.label;
    button.setAttribute('aria-disabled', String(states[name] === false));
    setText(button.lastElementChild!, label);
  }
}

export function watchTouch(inputState: InputState, surface: HTMLElement): void {
  const { signal } = inputState;
  const layer = addElement(surface, 'controls-touch');
  const stick = addElement(layer, 'controls-stick');
  const knob = addElement(stick, 'controls-knob');
  const buttons = addButtons(inputState, layer);
  const fingers = new Map<number, Finger>();
  const isHeld = (element: HTMLElement): boolean => [...fingers.values()].some((finger) => finger.element === element);

  function steer(finger: Finger, { pointerId, clientX, clientY }: PointerEvent): void {
    const pull = Math.max(1, Math.hypot(clientX - finger.x, clientY - finger.y) / STICK_RADIUS_PIXELS);
    const x = (clientX - finger.x) / pull;
    const y = (clientY - finger.y) / pull;
    // The stick trails a thumb that overshoots, so that turning back takes effect at once.
    finger.x = clientX - x;
    finger.y = clientY - y;
    stick.style.left = `${finger.x}px`;
    stick.style.top = `${finger.y}px`;
    knob.style.translate = `${x}px ${y}px`;
    const push = pastDeadZone(x / STICK_RADIUS_PIXELS, -y / STICK_RADIUS_PIXELS, DEAD_ZONE);
    inputState.heldInputs.set(`finger ${pointerId}`, { push });
  }

  function onDown(event: PointerEvent): void {
    if (event.pointerType === 'mouse') return;
    // Otherwise a tap is followed by a pretend mouse click.
    event.preventDefault();
    const { pointerId, clientX: x, clientY: y, target } = event;
    const [button, name] = [...buttons].find(([element]) => element === target) ?? [];
    const isStick = x < surface.clientWidth / 2 && !isHeld(stick);
    const finger = { x, y, element: button ?? (isStick ? stick : undefined) };
    fingers.set(pointerId, finger);
    finger.element?.classList.add('held');
    if (name !== undefined) {
      inputState.heldInputs.set(`finger ${pointerId}`, { buttons: [name] });
      press(inputState, [name]);
    } else if (isStick) steer(finger, event);
  }

  function onMove(event: PointerEvent): void {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    if (finger.element === stick) {
      steer(finger, event);
      return;
    }
    // A thumb on a button looks too, so that it can aim while it throws.
    turn(inputState, (event.clientX - finger.x) * RADIANS_PER_PIXEL, (finger.y - event.clientY) * RADIANS_PER_PIXEL);
    finger.x = event.clientX;
    finger.y = event.clientY;
  }

  function lift(pointerId: number): void {
    const element = fingers.get(pointerId)?.element;
    fingers.delete(pointerId);
    inputState.heldInputs.delete(`finger ${pointerId}`);
    element?.classList.toggle('held', isHeld(element));
    if (element !== stick) return;
    stick.style.left = '';
    stick.style.top = '';
    knob.style.translate = '';
  }

  inputState.onRelease.push(() => {
    for (const pointerId of fingers.keys()) lift(pointerId);
  });
  surface.addEventListener('pointerdown', onDown, { signal });
  addEventListener('pointermove', onMove, { signal, capture: true });
  addEventListener('pointerup', ({ pointerId }) => lift(pointerId), { signal, capture: true });
  addEventListener('pointercancel', () => releaseAll(inputState), { signal, capture: true });
  // Safari shows its magnifier on a long press whatever the style sheet says.
  surface.addEventListener('touchstart', (event) => event.cancelable && event.preventDefault(), {
    signal,
    passive: false,
  });
  const stop = inputState.device.subscribe((device) => {
    layer.hidden = device !== 'touch';
  });
  signal.addEventListener('abort', stop);
}
