// What Crown Chase remembers on this device.
import { readStored, sharedSetting } from '../../../src/kit/storage.ts';

/** 0 for anything that is not a look. */
export function readLook(stored: unknown): number {
  const look = (stored as { look?: unknown } | null)?.look;
  return typeof look === 'number' && Number.isInteger(look) && look > 0 && look <= 0xffff ? look : 0;
}

const isSet = (stored: unknown, key: string): boolean => (stored as Record<string, unknown> | null)?.[key] === true;

export const preferences = sharedSetting('crown-chase', (stored) => ({
  format: 1,
  look: readLook(stored),
  // Release 0.1 kept this among the arcade's preferences.
  hasSeenStory: isSet(stored, 'hasSeenStory') || isSet(readStored('preferences'), 'hasSeenPageantStory'),
}));
