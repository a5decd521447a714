// What a player has chosen on this device, remembered between visits.
import { type ReadonlySignal, signal } from '@preact/signals';
import { readStored, writeStored } from './storage.ts';

const DEFAULTS = {
  format: 1,
  name: '',
  /** From 0 to 1. */
  musicVolume: 0.7,
  effectsVolume: 1,
  /** A click captures the mouse to steer the camera, in games where that is optional. Otherwise a drag steers it. */
  steersCamera: true,
  /** In games that have both views. */
  seesFirstPerson: false,
  /** Crown Chase's opening, which is shown once. */
  hasSeenPageantStory: false,
  /** Multiplies the turn from a mouse, a finger or a stick. */
  lookSensitivity: 1,
  /** In first person, across the longer side of the screen. */
  fieldOfViewDegrees: 90,
};

export type Preferences = Readonly<typeof DEFAULTS>;

/** A damaged value falls back to its default alone. Keys of a later version are kept. */
export function readPreferences(stored: unknown): Preferences {
  const found: Record<string, unknown> = typeof stored === 'object' ? { ...stored } : {};
  for (const [key, fallback] of Object.entries(DEFAULTS)) {
    if (typeof found[key] !== typeof fallback) found[key] = fallback;
  }
  return found as Preferences;
}

const current = signal(readPreferences(readStored('preferences')));

export const preferences: ReadonlySignal<Preferences> = current;

export function prefer(changes: Partial<Preferences>): void {
  current.value = { ...current.value, ...changes };
  writeStored('preferences', current.value);
}
