// What a player has chosen on this device, remembered between visits.
import type { ReadonlySignal } from '@preact/signals';
import { sharedSetting } from './storage.ts';

export const TEXT_SCALES = { normal: 1, large: 1.15, largest: 1.3 };

const CHOICES = {
  textSize: ['normal', 'large', 'largest'],
  motion: ['system', 'full', 'reduced'],
  graphics: ['auto', 'low', 'high'],
} as const;

type Chosen = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

/** By game and then by action, the keys and buttons that replace the usual ones. */
type Remaps = Readonly<Record<string, Readonly<Record<string, readonly string[]>>>>;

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
  /** Multiplies the turn from a mouse, a finger or a stick. */
  lookSensitivity: 1,
  /** In first person, across the longer side of the screen. */
  fieldOfViewDegrees: 90,
  /** Up looks down. */
  invertsLook: false,
  /** A pad's right stick moves, and its left one looks. */
  swapsSticks: false,
  assistsAim: true,
  /** Other people's reactions and pings. */
  showsReactions: true,
};

export type Preferences = Readonly<typeof DEFAULTS & Chosen & { remaps: Remaps }>;

const entriesOf = (stored: unknown): [string, unknown][] =>
  typeof stored === 'object' ? Object.entries({ ...stored }) : [];

const isListOfText = (value: unknown): boolean =>
  Array.isArray(value) && value.every((each) => typeof each === 'string');

const readRemaps = (stored: unknown): unknown =>
  Object.fromEntries(
    entriesOf(stored).map(([game, actions]) => [
      game,
      Object.fromEntries(entriesOf(actions).filter(([, controls]) => isListOfText(controls))),
    ]),
  );

/** A damaged value falls back to its default alone. Keys of another version are kept. */
export function readPreferences(stored: unknown): Preferences {
  const found = Object.fromEntries(entriesOf(stored));
  for (const [key, fallback] of Object.entries(DEFAULTS)) {
    if (typeof found[key] !== typeof fallback) found[key] = fallback;
  }
  for (const [key, choices] of Object.entries(CHOICES)) {
    found[key] = choices.find((choice) => choice === found[key]) ?? choices[0];
  }
  return { ...found, remaps: readRemaps(found.remaps) } as Preferences;
}

const setting = sharedSetting('preferences', readPreferences);

export const preferences: ReadonlySignal<Preferences> = setting.current;

export const prefer = (changes: Partial<Preferences>): void => setting.update((latest) => ({ ...latest, ...changes }));
