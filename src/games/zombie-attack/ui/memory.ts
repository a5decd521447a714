// What this device remembers: the speed of fights, and the last night watched, so that a reload does not repeat it.
import { signal } from '@preact/signals';
import { readStored, writeStored } from '../../../kit/storage.ts';

export const SPEEDS = [0.5, 1, 2, 4];

const KEY = 'zombie-attack';
const stored: { speed?: unknown; watched?: unknown } = { ...(readStored(KEY) as object) };

export const memory = signal({
  format: 1,
  speed: SPEEDS.find((speed) => speed === stored.speed) ?? 1,
  watched: typeof stored.watched === 'string' ? stored.watched : '',
});

export function remember(changes: Partial<typeof memory.value>): void {
  memory.value = { ...memory.value, ...changes };
  writeStored(KEY, memory.value);
}

export const nextSpeed = (): void =>
  remember({ speed: SPEEDS[(SPEEDS.indexOf(memory.value.speed) + 1) % SPEEDS.length]! });
