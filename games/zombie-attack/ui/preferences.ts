// Stored on this device: the speed of fights, and the last night watched, so that a reload does not repeat it.
import { sharedSetting } from '../../../src/kit/storage.ts';

const SPEEDS = [0.5, 1, 2, 4];

const setting = sharedSetting('zombie-attack', (value) => {
  const stored: { speed?: unknown; watched?: unknown } = { ...(value as object) };
  return {
    format: 1,
    speed: SPEEDS.find((speed) => speed === stored.speed) ?? 1,
    watched: typeof stored.watched === 'string' ? stored.watched : '',
  };
});

export const preferences = setting.current;

export const remember = (changes: Partial<typeof preferences.value>): void =>
  setting.update((latest) => ({ ...latest, ...changes }));

export const nextSpeed = (): void =>
  remember({ speed: SPEEDS[(SPEEDS.indexOf(preferences.value.speed) + 1) % SPEEDS.length]! });
