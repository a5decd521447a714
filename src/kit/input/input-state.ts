// The state of the player's input. Every device writes to it, and the game reads from it.
import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { ControlScheme, Device, DeviceAssignment } from './scheme.ts';

/** To the right, and forward. */
export interface Push {
  x: number;
  y: number;
}

/** In radians. Right and up are positive. */
export interface Look {
  yaw: number;
  pitch: number;
}

/** What one key, finger or stick is holding. */
export interface HeldInput {
  buttons?: readonly string[];
  push?: Push;
}

/** The mouse is not wanted, is captured, may be captured by a click, or must be before play can go on. */
export type LockState = 'unwanted' | 'held' | 'offered' | 'awaited';

export interface InputState {
  readonly scheme: ControlScheme;
  readonly devices: DeviceAssignment;
  readonly device: Signal<Device>;
  readonly isEnabled: Signal<boolean>;
  readonly isLooking: ReadonlySignal<boolean>;
  readonly lock: Signal<LockState>;
  /** Aborts when the controls are disposed of, which removes every listener. */
  readonly signal: AbortSignal;
  /** By source, so that a button held with two keys stays down until both are up. */
  readonly heldInputs: Map<string, HeldInput>;
  /** Buttons pressed and not yet taken. */
  readonly presses: Map<string, number>;
  readonly look: Look;
  /** Each device's way to reset what it has in progress. */
  readonly onRelease: (() => void)[];
}

/** Presses that a game leaves untaken for a while must not play out long afterwards. */
const MAX_WAITING_PRESSES = 3;

export function createInputState(
  scheme: ControlScheme,
  devices: DeviceAssignment,
  device: Device,
  abort: AbortSignal,
): InputState {
  return {
    scheme,
    devices,
    device: signal(device),
    isEnabled: signal(true),
    isLooking: signal(scheme.look !== 'never'),
    lock: signal('unwanted'),
    signal: abort,
    heldInputs: new Map(),
    presses: new Map(),
    look: { yaw: 0, pitch: 0 },
    onRelease: [],
  };
}

export function press({ presses, scheme, isEnabled }: InputState, buttons: readonly string[] = []): void {
  for (const button of buttons) {
    if (!isEnabled.peek() && !scheme.buttons[button]?.isForWatching) continue;
    presses.set(button, Math.min((presses.get(button) ?? 0) + 1, MAX_WAITING_PRESSES));
  }
}

export function takePress({ presses }: InputState, button: string): boolean {
  const waiting = presses.get(button) ?? 0;
  if (waiting) presses.set(button, waiting - 1);
  return waiting > 0;
}

export const isDown = ({ heldInputs }: InputState, button: string): boolean =>
  [...heldInputs.values()].some(({ buttons }) => buttons?.includes(button));

export function turn(inputState: InputState, yaw: number, pitch: number): void {
  if (!inputState.isEnabled.peek() || !inputState.isLooking.peek()) return;
  inputState.look.yaw += yaw;
  inputState.look.pitch += pitch;
}

export function releaseAll(inputState: InputState): void {
  inputState.heldInputs.clear();
  inputState.presses.clear();
  Object.assign(inputState.look, { yaw: 0, pitch: 0 });
  for (const forget of inputState.onRelease) forget();
}

/** The sum of all movement inputs. Two keys for one direction count as one. */
export function totalPush({ heldInputs }: InputState): Push {
  const pushes = [...heldInputs.values()].flatMap(({ push }) => push ?? []);
  const along = (axis: keyof Push): number => {
    const amounts = pushes.map((push) => push[axis]);
    return Math.max(0, ...amounts) + Math.min(0, ...amounts);
  };
  const x = along('x');
  const y = along('y');
  const length = Math.max(1, Math.hypot(x, y));
  return { x: x / length, y: y / length };
}

/** A stick's push, which rises from nothing at the edge of its dead zone to 1 at its rim. */
export function pastDeadZone(x: number, y: number, deadZone: number): Push | undefined {
  const length = Math.hypot(x, y);
  if (!(length > deadZone)) return undefined;
  const scale = (Math.min(length, 1) - deadZone) / (1 - deadZone) / length;
  return { x: x * scale, y: y * scale };
}
