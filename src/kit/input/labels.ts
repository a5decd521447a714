// What help calls each control, on the device in hand.
import { preferences } from '../preferences.ts';
import { bindingsOf, type Control, isOnPad, MOVES } from './bindings.ts';
import { letterOn } from './layout.ts';
import type { ControlScheme, Device } from './scheme.ts';

const PAD_BUTTONS = 'A B X Y LB RB LT RT Back Start L3 R3 ↑ ↓ ← →'.split(' ');
const NAMES: Record<Control, string> = {
  ...Object.fromEntries(PAD_BUTTONS.map((name, index) => [`Pad${index}`, name])),
  ...{ Mouse0: 'Click', Mouse1: 'Middle click', Mouse2: 'Right click' },
  ...{ ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→', ControlLeft: 'Ctrl', ControlRight: 'Ctrl' },
};

/** Reactive. */
export const nameOf = (control: Control): string =>
  letterOn(control)?.toUpperCase() ?? NAMES[control] ?? control.replace(/^Digit|(?<!Bracket)(Left|Right)$/, '');

function boundLabel(device: Device, scheme: ControlScheme, action: string): string {
  const control = bindingsOf(scheme)[action]?.find((each) => isOnPad(each) === (device === 'pad'));
  return control ? nameOf(control) : '';
}

const stickLabel = (isLeft: boolean): string =>
  isLeft === preferences.value.swapsSticks ? 'Right stick' : 'Left stick';

function moveLabel(device: Device, scheme: ControlScheme): string {
  if (device !== 'keyboard') return device === 'pad' ? stickLabel(true) : 'Stick';
  const keys = Object.keys(MOVES).map((action) => boundLabel(device, scheme, action));
  return keys.join(keys.every((key) => key.length === 1) ? '' : ' ');
}

/** For a button, `move` or `look`. Empty for a button that the device does not have. Reactive. */
export function labelOn(device: Device, scheme: ControlScheme, button: string): string {
  const binding = scheme.buttons[button];
  if (binding) return device === 'touch' ? (binding.hasNoTouchButton ? '' : 'Tap') : boundLabel(device, scheme, button);
  if (button === 'move') return moveLabel(device, scheme);
  return button === 'look' ? { keyboard: 'Mouse', touch: 'Drag', pad: stickLabel(false) }[device] : '';
}
