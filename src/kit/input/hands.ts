// What the player's hands are doing. Every device writes here, and the game reads from here.
import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { ControlScheme, Device, Holding } from './scheme.ts';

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
export interface Grip {
  buttons?: readonly string[];
  push?: Push;
}

/** The mouse is not wanted, is captured, may be captured by a click, or must be before play can go on. */
export type LockState = 'unwanted' | 'held' | 'offered' | 'awaited';

export interface Hands {
  readonly scheme: ControlScheme;
  readonly holding: Holding;
  readonly device: Signal<Device>;
  readonly isEnabled: Signal<boolean>;
  readonly isLooking: ReadonlySignal<boolean>;
  readonly lock: Signal<LockState>;
  /** Aborts when the controls are disposed of, which removes every listener. */
  readonly signal: AbortSignal;
  /** By source, so that a button held with two keys stays down until both are up. */
  readonly grips: Map<string, Grip>;
  /** Buttons pressed and not yet taken. */
  readonly presses: Map<string, number>;
  readonly look: Look;
  /** How each device forgets what it was in the middle of. */
  readonly onRelease: (() => void)[];
}

/** Presses that a game leaves untaken for a while must not play out long afterwards. */
const MAX_WAITING_PRESSES = 3;

export function createHands(scheme: ControlScheme, holding: Holding, device: Device, abort: AbortSignal): Hands {
  return {
    scheme,
    holding,
    device: signal(device),
    isEnabled: signal(true),
    isLooking: signal(scheme.look !== 'never'),
    lock: signal('unwanted'),
    signal: abort,
    grips: new Map(),
    presses: new Map(),
    look: { yaw: 0, pitch: 0 },
    onRelease: [],
  };
}

export function press({ presses, scheme, isEnabled }: Hands, buttons: readonly string[] = []): void {
  for (const button of buttons) {
    if (!isEnabled.peek() && !scheme.buttons[button]?.isForWatching) continue;
    presses.set(button, Math.min((presses.get(button) ?? 0) + 1, MAX_WAITING_PRESSES));
  }
}

export function turn(hands: Hands, yaw: number, pitch: number): void {
  if (!hands.isEnabled.peek() || !hands.isLooking.peek()) return;
  hands.look.yaw += yaw;
  hands.look.pitch += pitch;
}

export function releaseAll(hands: Hands): void {
  hands.grips.clear();
  hands.presses.clear();
  Object.assign(hands.look, { yaw: 0, pitch: 0 });
  for (const forget of hands.onRelease) forget();
}

/** Every push together. Two keys for one direction count as one. */
export function totalPush({ grips }: Hands): Push {
  const pushes = [...grips.values()].flatMap(({ push }) => push ?? []);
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
