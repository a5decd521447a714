import { expect, test } from 'vitest';
import { configure } from '../../../src/engine/settings.ts';
import { playBatch } from '../../../src/lab/batch.ts';
import { runStudy } from '../../../src/lab/lab.ts';
import type { LabPlan } from '../../../src/lab/plan.ts';
import { bots } from '../bots/bots.ts';
import { boardOf, squaresApart } from '../rules/board.ts';
import { kingOfTheApocalypse as game } from '../rules/game.ts';
import { mapFaults } from '../rules/map-faults.ts';
import { MAPS } from '../rules/maps/maps.ts';
import type { Config } from '../rules/position.ts';
import { mapOf } from './position.ts';

test.each(Object.keys(MAPS))('%s can be played, says what it rewards, and fits on a page', (id) => {
  const { map, tuning } = configure<Config>(game, { map: id });
  expect(mapFaults(map, tuning)).toEqual([]);
  expect(map.about).toBeTruthy();
  expect(map.rows.length).toBeLessThanOrEqual(11);
  expect(map.rows[0]!.length).toBeLessThanOrEqual(19);
});

test.each(Object.entries(MAPS))('the ground of %s is the same for both sides', (_, { rows }) => {
  const ground = rows.join('').replace(/[ae]/g, '.').replace('E', 'A');
  expect([...ground].reverse().join('')).toBe(ground);
});

test.each(Object.keys(MAPS))('the fallen return within two squares of the centre of %s', (id) => {
  const board = boardOf(configure<Config>(game, { map: id }).map);
  const centre = (board.marks.length - 1) / 2;
  for (const [cell, mark] of [...board.marks].entries())
    if (mark === 'r') expect(squaresApart(board, cell, centre)).toBeLessThanOrEqual(2);
});

/** Of a map that `mapFaults` has nothing against. */
async function warningsOn(rows: string[], matches: number) {
  const config = { ...configure<Config>(game), map: game.mapSchema.parse(mapOf(rows)) };
  expect(mapFaults(config.map, config.tuning)).toEqual([]);
  const plan: LabPlan = { game: game.id, mapName: 'bad', config, levels: ['normal'], seed: 1, matches };
  const crew = { size: 1, play: (task) => playBatch({ game, bots }, task, { clock: () => 0 }) };
  return (await runStudy(game, [plan], crew)).warnings;
}

test('the lab names the side that a map favours', async () => {
  // Atlantis starts at its base and El Dorado far from its own, which is the only place to get a first flame.
  const rows = ['e#.a..........', 'e#aa..........', 'e#Aa.t...t...E', 'e#.a..........', 'e.....r.......'];
  expect(await warningsOn(rows, 12)).toEqual([expect.stringMatching(/^Atlantis is favoured/)]);
});

test('the lab warns of stalemates on a map whose only road is stopped up for good', async () => {
  const rows = ['.aa.#########.ee.', 'Aa...ooooooo...eE', '.aar#t#####t#ree.'];
  expect(await warningsOn(rows, 6)).toEqual(['100.0% of matches end in a stalemate.']);
});
