// What help calls each control, on the device in hand.
import { letterOn } from './layout.ts';
import type { ControlScheme, Device } from './scheme.ts';

const PAD_BUTTONS = 'A B X Y LB RB LT RT Back Start L3 R3 ↑ ↓ ← →'.split(' ');
const MOUSE_BUTTONS = ['Click', 'Middle click', 'Right click'];
const KEY_NAMES: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  ControlLeft: 'Ctrl',
  ControlRight: 'Ctrl',
};
const LOOK: Record<Device, string> = { keyboard: 'Mouse', touch: 'Drag', pad: 'Right stick' };

const keyLabel = (code: string): string =>
  letterOn(code)?.toUpperCase() ?? KEY_NAMES[code] ?? code.replace(/^Digit|(?<!Bracket)(Left|Right)$/, '');

function moveLabel(device: Device): string {
  if (device === 'keyboard') return ['KeyW', 'KeyA', 'KeyS', 'KeyD'].map(keyLabel).join('');
  return device === 'pad' ? 'Left stick' : 'Stick';
}

/** Empty for a button that the device does not have. */
export function labelOn(device: Device, scheme: ControlScheme, button: string): string {
  const binding = scheme.buttons[button];
  if (!binding) return button === 'move' ? moveLabel(device) : button === 'look' ? LOOK[device] : '';
  if (device === 'touch') return binding.hasNoTouchButton ? '' : 'Tap';
  if (device === 'pad') return PAD_BUTTONS[binding.pad[0] ?? -1] ?? '';
  const [key] = binding.keys;
  return key ? keyLabel(key) : (MOUSE_BUTTONS[binding.mouse ?? -1] ?? '');
}
