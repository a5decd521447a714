import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => void vi.unstubAllGlobals().resetModules());

async function memoryFrom(text) {
  vi.resetModules();
  vi.stubGlobal('localStorage', { getItem: (key) => (key === 'rumpus.zombie-attack' ? text : null) });
  return (await import('../ui/preferences.ts')).preferences.value;
}

test('what format 1 stored is read whole', async () => {
  const text = readFileSync('test/samples/browser/zombie-attack-1.json', 'utf8');
  expect(await memoryFrom(text)).toEqual(JSON.parse(text));
});

test.each(['{"speed": 99, "watched": 7}', '{"spe'])('%s gives the defaults', async (text) => {
  expect(await memoryFrom(text)).toEqual({ format: 1, speed: 1, watched: '' });
});
