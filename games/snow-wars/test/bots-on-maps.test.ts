import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readFile } from '../../../src/engine/files/reader.ts';
import { firstHit } from '../../../src/engine/ray.ts';
import { configure } from '../../../src/engine/settings.ts';
import { raised } from '../../../src/engine/vector.ts';
import { TickMatch } from '../../../src/table/tick-match.ts';
import { bots } from '../bots/bots.ts';
import { navMapOf, OPEN, upsideDown } from '../bots/nav-map.ts';
import { EYE_METRES, fieldOf, mapSchema } from '../rules/field.ts';
import { snowWars } from '../rules/game.ts';

const matchOf = (config, seed, levelOf = () => 'normal') =>
  new TickMatch({
    game: snowWars,
    bots,
    config,
    seed,
    levels: Array.from({ length: config.players }, (_, seat) => levelOf(seat)),
  });

const FIELDS = snowWars.modes.flatMap(({ id: mode, maps }) => maps.map((map) => ({ mode, map })));

test('each mode has three fields, and no two fields share a theme', () => {
  expect(snowWars.modes.map(({ maps }) => maps.length)).toEqual([3, 3]);
  expect(new Set(FIELDS.map((field) => configure(snowWars, field).map.theme)).size).toBe(FIELDS.length);
});

describe.each(FIELDS)('$map', (field) => {
  const config = configure(snowWars, { ...field, tuning: { teamWinningScore: 3, soloWinningScore: 2 } });

  test('every present can be walked to, and nowhere traps a snowman', () => {
    const {
      field: { places, presents },
      graph,
      paths,
      cells,
    } = navMapOf(config.map);
    const [start] = places;
    const open = graph.footings.filter(({ cell }) => cells[cell] === OPEN);
    expect(presents.filter((present) => !Number.isFinite(paths.metresBetween(start, present)))).toEqual([]);
    expect(open.filter((footing) => !Number.isFinite(paths.metresBetween(footing, start)))).toEqual([]);
  });

  test('hard bots beat easy ones to the winning score, and nobody gets stuck', () => {
    const match = matchOf(config, 1, (seat) => (seat % 2 ? 'hard' : 'easy'));
    const { winners, isStalemate, metrics } = match.playOut();
    expect([winners[0] % 2, isStalemate]).toEqual([1, false]);
    expect(metrics.stuckSeconds).toBeLessThan((0.01 * config.players * match.tick) / 60);
  });
});

describe.each(snowWars.modes)('$name', ({ id: mode }) => {
  test('a match goes the same way whatever was played on the map before', () => {
    const short = configure(snowWars, { mode, tuning: { timeLimitSeconds: 25 } });
    const hashes = [short, { ...short, map: structuredClone(short.map) }].map((each) => {
      const match = matchOf(each, 2);
      match.playOut();
      return match.hash();
    });
    expect(hashes[0]).toBe(hashes[1]);
  });
});

test('on Frozen Gate, nobody in the far half can see a spawn point', () => {
  const { field, posts } = navMapOf(configure(snowWars).map);
  const eyes = [...posts, ...field.presents].filter((post) => post?.x > 0).map((post) => raised(post, EYE_METRES));
  const head = raised(field.bases[0], EYE_METRES);
  expect(eyes.filter((eye) => firstHit(field.world, eye, head) === undefined)).toEqual([]);
});

test('on a twinned field, a chart read upside down gives one team the very routes of the other', () => {
  const chart = navMapOf(configure(snowWars).map);
  const [west, east] = chart.field.bases;
  const { x, z } = chart.paths.waypoint(west, east);
  expect(upsideDown(chart).paths.waypoint(east, west)).toMatchObject({ x: -x, z: -z });
});

test('a map file of version 1 opens, and bots fight on it', () => {
  const map = readFile(readFileSync('test/samples/maps/duck-pond-1.json'), 'duck-pond-1.json', mapSchema);
  expect(fieldOf(map).presents).toHaveLength(3);
  const config = { ...configure(snowWars, { players: 4, tuning: { teamWinningScore: 2 } }), map };
  expect(matchOf(config, 1).playOut().isStalemate).toBe(false);
});
