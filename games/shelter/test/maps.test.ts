import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readFile } from '../../../src/engine/files/reader.ts';
import { configure } from '../../../src/engine/settings.ts';
import { TickMatch } from '../../../src/table/tick-match.ts';
import { bots } from '../bots/bots.ts';
import { shelter } from '../rules/game.ts';
import { mapFaults, mapSchema } from '../rules/map-check.ts';
import { addZombie } from '../rules/spawning.ts';
import { townOf } from '../rules/town.ts';
import { worldOf } from '../rules/world.ts';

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

test('nobody walks through water, but a round flies over it', () => {
  const map = read(text.replace('"graves"', '"waters": [{ "x": -8, "z": 14, "width": 4, "depth": 10 }], "graves"'));
  const config = { ...configure(shelter, { tuning: { 'horde.start': 0, 'group.defenders': 0 } }), map };
  const state = shelter.setup(config, 1);
  const me = Object.assign(state.people[0], { x: -12, z: 14 });
  const zombie = Object.assign(addZombie(worldOf(state, config), { x: -3, z: 14 }), { thinksAt: Infinity });
  const input = { ...shelter.idle, moveX: 1, aim: Math.PI / 2, shoot: true };
  while (state.tick < 60) shelter.step(state, [input], config);
  expect(me.x).toBeCloseTo(-10.4, 1);
  expect(zombie.health).toBeLessThan(0);
});

test('someone who is pressed against the end of a fence is led round it, and not into it', () => {
  const map = { ...read(text), fences: [{ x: 10, z: 9, to: { x: 10, z: 24 } }], houses: [], props: [] };
  const { flow } = townOf({ map, mode: 'classic' });
  for (const from of [9, 9.4, 9.8].map((z) => ({ x: 9.3, z })))
    expect(flow.clearance.isClear(from, flow.next(from, { x: 24, z: 22 }))).toBe(true);
});
