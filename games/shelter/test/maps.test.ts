import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readFile } from '../../../src/engine/files/reader.ts';
import { configure } from '../../../src/engine/settings.ts';
import { TickMatch } from '../../../src/table/tick-match.ts';
import { bots } from '../bots/bots.ts';
import { shelter } from '../rules/game.ts';
import { mapFaults, mapSchema } from '../rules/map-check.ts';

const text = readFileSync('test/samples/maps/lay-by-1.json', 'utf8');
const read = (source) => readFile(Buffer.from(source), 'lay-by.json', mapSchema);

test.each(Object.keys(shelter.maps))('%s has no faults', (id) => {
  expect(mapFaults(mapSchema.parse(shelter.maps[id]))).toEqual([]);
});

test.each(['classic', 'escape'])('bots play %s on a map of format 1, and are seldom stuck', (mode) => {
  const config = { ...configure(shelter, { mode, players: 2, tuning: { timeLimit: 90 } }), map: read(text) };
  const { metrics } = new TickMatch({ game: shelter, bots, config, seed: 1, levels: ['normal', 'hard'] }).playOut();
  expect(metrics.fuelDelivered).toBeGreaterThan(2);
  expect(metrics.stuckSeconds / metrics.agentSeconds).toBeLessThan(0.01);
});

test.each([
  ['"x": 32', '"x": 41', 'busStop.*off the map'],
  ['"x": -22', '"x": -35', '11 m or more from the edge'],
  ['"x": 22', '"x": -8', '21 m or more apart'],
])('%s changed to %s is refused', (before, after, message) => {
  expect(() => read(text.replace(before, after))).toThrow(new RegExp(message));
});

test('a place that nobody can walk to is named, and so is a town without fuel', () => {
  const map = read(text.replace('"x": 32, "z": -12', '"x": -18, "z": -14').replace('"fuel"', '"ammo"'));
  expect(mapFaults(map)).toEqual([
    'Nobody can walk from The Hut to the bus stop at x -18, z -14.',
    'No shop has fuel.',
  ]);
});
