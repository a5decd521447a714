// The limits that keep any map cheap enough to play. `npm run bench -- extremes` times the same maps.
import { describe, expect, test } from 'vitest';
import { readFile } from '../../src/engine/files/reader.ts';
import { fileText } from '../../src/engine/files/writer.ts';
import { configure } from '../../src/engine/settings.ts';
import { openMatch } from '../../src/table/kinds.ts';
import { loadPlayable } from '../support/games.ts';
import { extremeMaps } from './extremes.ts';

describe.each(Object.entries(extremeMaps()))('%s', async (id, { within, beyond }) => {
  const playable = await loadPlayable(id);
  const read = (map) => readFile(Buffer.from(fileText(map)), 'map.json', playable.game.mapSchema);

  test('bots can play on the largest and densest maps that are accepted', () => {
    for (const map of within) {
      const config = { ...configure(playable.game), map: read(map) };
      const match = openMatch(playable, { config, seed: 1, levels: Array(config.players).fill('normal') });
      for (let step = 0; step < 6; step++) match.step();
      expect(match.steps).toBeGreaterThanOrEqual(6);
    }
  });

  test('a map past a limit is refused, and told the limit', () => {
    for (const [map, message] of beyond) expect(() => read(map)).toThrow(message);
  });

  test('a map that is cut off, too large or of a newer format is refused', () => {
    const [map] = Object.values(playable.game.maps);
    const readText = (text) => () => readFile(Buffer.from(text), 'map.json', playable.game.mapSchema);
    expect(readText(fileText(map).slice(0, -5))).toThrow(/cut off/);
    expect(readText(fileText(map).padEnd(1_000_001))).toThrow(/The limit is 1 MB/);
    expect(() => read({ ...map, format: 2, lava: [] })).toThrow(/format 2.*A newer Rumpus is needed/);
  });
});
