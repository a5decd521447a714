import { describe, expect, test } from 'vitest';
import { configure } from '../../../src/engine/settings.ts';
import { TickMatch } from '../../../src/table/tick-match.ts';
import { fieldOf, mapSchema } from '../rules/field.ts';
import { snowWars } from '../rules/game.ts';
import { IDLE } from '../rules/input.ts';
import { ARCHWAY, buffs, duel, position, WATER } from './position.ts';

const THROW = { 0: { throw: true } };
const IN_WATER = { x: WATER.x - 1, y: -0.55, z: WATER.z };

describe('water', () => {
  test('takes 40 health a second, from a bot as from a person', () => {
    const { state, config } = duel(IN_WATER, { ...IN_WATER, x: WATER.x - 2.5 });
    const bots = { create: () => ({ decide: () => IDLE }) };
    const match = new TickMatch({
      game: { ...snowWars, setup: () => state },
      bots,
      config,
      seed: 1,
      levels: ['hard', 'hard'],
    });
    for (let tick = 0; tick < 60; tick++) match.step([IDLE]);
    expect(state.snowmen[0].health).toBeCloseTo(60);
    expect(state.snowmen[1].health).toBe(state.snowmen[0].health);
  });

  test('spares whoever is on a bridge over it', () => {
    const match = position([{ x: WATER.x + 3, z: WATER.z - 7 }]);
    match.play(3, { 0: { moveZ: 1 } });
    expect(match.men[0]).toMatchObject({ health: 100, z: expect.closeTo(WATER.z + 7.7, 0) });
  });
});

describe('the spikes', () => {
  test('drop on anyone near or under the archway for 60, and then reset', () => {
    const match = position([ARCHWAY, { ...ARCHWAY, x: ARCHWAY.x - 3 }, { ...ARCHWAY, x: ARCHWAY.x + 4 }]);
    const { spikeDropSeconds, spikeResetSeconds } = match.config.tuning;
    match.play(spikeDropSeconds + spikeResetSeconds);
    expect(match.men.map(({ health }) => health)).toEqual([40, 40, 100]);
    match.play(spikeDropSeconds + 0.1);
    expect(match.state.deaths.map(({ cause }) => cause)).toEqual(['spikes', 'spikes']);
  });

  test('catch someone who walks through', () => {
    const match = position([{ ...ARCHWAY, x: ARCHWAY.x - 6 }], { tuning: { regrowthMetresPerHealth: 100 } });
    match.play(3, { 0: { moveX: 1 } });
    expect(match.men[0].health).toBeCloseTo(40, 0);
  });
});

describe('credit', () => {
  test.each([
    ['water', IN_WATER, 3, 0],
    ['spikes', ARCHWAY, 3, 0],
    ['water', IN_WATER, 5, undefined],
    ['spikes', ARCHWAY, 5, undefined],
  ])('for %s at %j, %i s after a hit, goes to seat %s', (cause, place, seconds, killer) => {
    const match = duel({}, { health: 30 });
    match.play(seconds, THROW);
    Object.assign(match.men[1], place);
    match.play(1);
    expect(match.state.deaths).toMatchObject([{ victim: 1, killer, cause }]);
    expect(match.scores()).toEqual([killer === undefined ? 0 : 1, 0]);
  });
});

describe('a snowman who falls to pieces', () => {
  test('can do nothing for 3 s, and then is whole at his base, without buffs', () => {
    const match = duel({}, { health: 5, buffs: buffs('speedBoost') });
    match.play(0.2, THROW);
    const { diedAt } = match.view(0).scene.figures[1];
    match.play(3 - (match.state.tick - diedAt + 1) / 60, { 1: { moveZ: 1, throw: true } }, { held: true });
    expect(match.men[1]).toMatchObject({ diedAt, z: 0, lastThrow: undefined });
    match.play(0);
    expect(match.men[1]).toMatchObject({ diedAt: undefined, health: 100, buffs: [] });
    expect(Math.hypot(match.men[1].x - 50, match.men[1].z + 10)).toBeLessThan(5);
  });

  test('stops no snowballs', () => {
    const match = position([
      { x: 0, z: 0 },
      { x: 3, z: 0, diedAt: 0 },
      { x: 6, z: 0 },
    ]);
    match.play(0.5, THROW);
    expect(match.men[2].health).toBe(85);
  });
});

describe('team deathmatch', () => {
  test('is four a side and first to 10, and takes sixteen a side', () => {
    const config = configure(snowWars);
    expect([config.mode, config.tuning.teamWinningScore]).toEqual(['team-deathmatch', 10]);
    expect(snowWars.sides(config).map(({ seats }) => seats.length)).toEqual([4, 4]);
    const { snowmen } = snowWars.setup(configure(snowWars, { players: 32 }), 1);
    expect(new Set(snowmen.map(({ x, z }) => `${x},${z}`)).size).toBe(32);
  });

  test('takes a score below zero for killing a teammate', () => {
    const match = position(
      [
        { x: 0, z: 0 },
        { x: 0, z: 9 },
        { x: 4, z: 0, health: 5 },
      ],
      { tuning: { timeLimitSeconds: 5 } },
    );
    match.play(5, THROW);
    const { teams, winners, isStalemate, metrics } = match.outcome();
    expect(teams.map(({ score }) => score)).toEqual([-1, 0]);
    expect([winners, isStalemate, metrics.teamKills, metrics.kills]).toEqual([[1], true, 1, 0]);
  });

  test("ends when a team's kills together reach the winning score", () => {
    const match = position([
      { x: 0, z: 0 },
      { x: 4, z: 0, health: 5 },
      { x: 0, z: 9 },
    ]);
    match.state.tallies[2].score = 9;
    expect(match.outcome()).toBeUndefined();
    match.play(0.5, THROW);
    expect(match.outcome()).toMatchObject({ winners: [0], isStalemate: false });
  });
});

describe('free-for-all', () => {
  const mode = 'free-for-all';

  test('is eight players, first to 5, with everyone an enemy', () => {
    expect(configure(snowWars, { mode }).players).toBe(8);
    const match = position(
      [
        { x: 0, z: 0 },
        { x: 0, z: 9 },
        { x: 4, z: 0, health: 5 },
      ],
      { mode },
    );
    match.state.tallies[0].score = 4;
    match.play(0.5, THROW);
    expect(match.outcome()).toMatchObject({ winners: [0], teams: undefined });
  });

  test("draws spawn points over the whole level, and each is its snowman's own", () => {
    const config = configure(snowWars, { mode });
    const snowmen = [1, 2, 3, 4, 5].flatMap((seed) => snowWars.setup(config, seed).snowmen);
    expect(new Set(snowmen.map(({ x, z }) => `${x < 0},${z < 0}`)).size).toBe(4);
    expect(new Set(snowmen.map(({ x, z }) => `${x},${z}`)).size).toBeGreaterThan(30);
    for (const { x, z, home } of snowmen) expect(home).toMatchObject({ x, z });
  });
});

describe('the levels', () => {
  test.each(snowWars.modes)('$id has its own, with hills, cover, water and presents', ({ id }) => {
    const { world, patches, presents, archway } = fieldOf(configure(snowWars, { mode: id }).map);
    expect(Math.max(...world.terrain.heights)).toBeGreaterThan(2);
    expect([world.solids.length > 20, presents.length > 4]).toEqual([true, true]);
    expect(patches.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['water', 'ice', 'stone']));
    expect(archway !== undefined).toBe(id === 'team-deathmatch');
  });

  test.each([
    [{ bases: [{ x: 0, z: 0 }] }, /two bases or none/],
    [{ presents: [{ x: 50, z: 0 }] }, /off the field/],
    [{ props: [{ kind: 'cabin', x: 1, z: 1 }], presents: [{ x: 1, z: 1 }] }, /nobody can reach/],
    [{ isTwinned: true, props: [{ kind: 'archway', x: 9, z: 0 }] }, /at most one archway/],
    [{ patches: [{ kind: 'water', x: 0, z: 0, radius: 30 }] }, /too little open ground/],
  ])('refuse %j', (changes, message) => {
    const map = { format: 1, game: 'snow-wars', name: 'Bad', width: 40, depth: 40, ...changes };
    expect(mapSchema.safeParse(map).error.issues[0].message).toMatch(message);
  });
});
