import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fits } from '../../../src/engine/mover.ts';
import { between, createRandom, nextFloat } from '../../../src/engine/random.ts';
import { configure } from '../../../src/engine/settings.ts';
import { TickMatch } from '../../../src/table/tick-match.ts';
import { bots } from '../bots/bots.ts';
import { crownChase } from '../rules/game.ts';
import { IDLE } from '../rules/input.ts';
import { isReached, mapFaults, reachOf } from '../rules/reach.ts';
import { BUILD, stageOf, TALLEST_PERCH_METRES } from '../rules/stage.ts';
import { BALCONY, MIRROR, position, TRUNK } from './position.ts';

const RUN = { 0: { moveX: 1 } };
const LEAP = { 0: { moveX: 1, jump: true } };
const HOP = { 0: { jump: true } };

describe('a contestant', () => {
  test('is stopped by a trunk, jumps on to it, stands there, and falls off the far side', () => {
    const { cast, play } = position([{ x: TRUNK.x - 3, z: TRUNK.z }]);
    play(1, RUN);
    expect(cast[0]).toMatchObject({ x: expect.closeTo(TRUNK.x - 1.25), y: 0 });
    play(0.4, LEAP);
    play(2);
    expect(cast[0]).toMatchObject({ y: 0.85, isGrounded: true });
    play(1, RUN);
    expect(cast[0]).toMatchObject({ y: 0, isGrounded: true });
  });

  test('cannot jump again in mid-air, or straight after landing', () => {
    const { cast, play } = position([{}]);
    const takeOffs = new Set();
    for (let tick = 0; tick < 150; tick++) {
      play(0, HOP);
      takeOffs.add(cast[0].jumpedAt);
    }
    expect([...takeOffs]).toEqual([1, 67, 133]);
  });

  test('cannot land on tall furniture, even from above', () => {
    const { cast, play } = position([{ x: MIRROR.x - 1.2, y: 3, z: MIRROR.z, isGrounded: false }]);
    play(2, RUN);
    expect(cast[0]).toMatchObject({ x: expect.closeTo(MIRROR.x - 1.1), y: 0 });
  });

  test('climbs the stairs to a balcony, drops off its end, and can walk back under it', () => {
    const { cast, play } = position([{ x: BALCONY.x - 11, z: BALCONY.z }]);
    play(2.3, RUN);
    expect(cast[0].y).toBe(3);
    play(2, RUN);
    play(1.7, { 0: { moveX: -1 } });
    expect([cast[0].y, Math.abs(cast[0].x - BALCONY.x) < 3]).toEqual([0, true]);
  });

  test('clears a trail with a jump, but a jump out of one is slow', () => {
    function slowedTicks(from, jumpAt) {
      const { state, cast, play } = position([{ x: from, z: 0 }]);
      state.trail.push({ id: 0, seat: 1, x: 3, y: 0, z: 0, laidAt: 0 });
      return Array.from({ length: 70 }, (_, tick) => {
        play(0, tick === jumpAt ? LEAP : RUN);
        return cast[0].isSlowed;
      }).filter(Boolean).length;
    }
    expect(slowedTicks(0, 24)).toBe(0);
    expect(slowedTicks(0, -1)).toBeGreaterThan(15);
    expect(slowedTicks(3, 0)).toBeGreaterThan(30);
  });

  test('cannot be robbed on a balcony from below it', () => {
    const { state, play } = position([BALCONY, { ...BALCONY, y: 3 }], { holder: 1 });
    play(0.2, HOP);
    play(0.3, { 0: { swipe: true } });
    expect(state.crown.holder).toBe(1);
  });
});

describe.each(Object.keys(crownChase.maps))('on %s', (map) => {
  const tuning = { countdownSeconds: 0, makeupDrainPerSecond: 0 };
  const config = configure(crownChase, { map, players: 2, tuning });
  const stage = stageOf(config.map);

  test('bots can reach every place where a body can stand', () => {
    expect(mapFaults(config.map, config.tuning)).toEqual([]);
  });

  test('and wherever wild leaps at the speed of the frenzy land', () => {
    const { reached } = reachOf(config.map, config.tuning);
    const wild = configure(crownChase, { map, players: 2, tuning: { ...tuning, runMetresPerSecond: 11 } });
    const leap = (footing, seed) => {
      const [state, random] = [crownChase.setup(wild, 1), createRandom(seed)];
      const { x, y, z } = reached.footings[footing];
      const own = Object.assign(state.contestants[0], { x, y, z });
      let stick;
      for (let tick = 0; tick < 240; tick++) {
        if (tick % 30 === 0) stick = { moveX: between(random, -2, 2), moveZ: between(random, -2, 2) };
        crownChase.step(state, [{ ...IDLE, ...stick, jump: nextFloat(random) < 0.1 }, IDLE], wild);
        if (!fits(stage.world, BUILD, own) || (own.isGrounded && !isReached(reached, own))) return false;
      }
      return true;
    };
    fc.assert(fc.property(fc.nat(reached.footings.length - 1), fc.nat(), leap), { numRuns: 150 });
  });

  test('a bot really does rob a holder who waits on any piece of furniture or deck', () => {
    const perches = [...stage.props.filter(({ height }) => height <= TALLEST_PERCH_METRES), ...stage.decks]
      .map(({ x, y, z, height }) => ({ x, y: y + height, z }))
      .filter((perch) => fits(stage.world, BUILD, perch));
    const isSafe = (perch) => {
      const state = crownChase.setup(config, 1);
      Object.assign(state.contestants[0], perch);
      state.crown = { holder: 0, victim: undefined, takenAt: 0 };
      const match = new TickMatch({
        game: { ...crownChase, setup: () => state },
        bots,
        config,
        seed: 1,
        levels: ['easy', 'easy'],
      });
      while (state.crown.holder === 0 && match.seconds < 20) match.step([IDLE]);
      return state.crown.holder === 0;
    };
    expect(perches.length).toBeGreaterThan(10);
    expect(perches.filter(isSafe)).toEqual([]);
  });
});

test('a deck that only a long leap reaches is named as a fault', () => {
  const { config } = position([{}]);
  const map = {
    ...config.map,
    decks: [...config.map.decks, { x: BALCONY.x + 6, z: BALCONY.z, width: 2, depth: 2, height: 3 }],
  };
  expect(mapFaults(config.map, config.tuning)).toEqual([]);
  expect(mapFaults(map, config.tuning)).toEqual([expect.stringMatching(/no way to and from .* height of 3\.0/)]);
});

test('so is a start that nobody can climb back to, and a pedestal in mid-air is refused', () => {
  const { config } = position([{}]);
  const props = [
    { kind: 'pedestal', x: 0, y: 3, z: 0 },
    { kind: 'vanity', x: -6, z: -9.55 },
    { kind: 'vanity', x: 6, z: -9.55 },
  ];
  const file = { format: 1, game: 'crown-chase', name: 'Island', width: 20, depth: 20, startRadius: 2, props };
  const island = crownChase.mapSchema.parse({ ...file, decks: [{ x: 0, z: 0, width: 8, depth: 8, height: 3 }] });
  expect(mapFaults(island, config.tuning)[0]).toMatch(/no way to and from .* height of 0\.0/);
  expect(() => crownChase.mapSchema.parse(file)).toThrow('no room to start');
});
