// The horde moves on every second tick, and less often where nobody looks. No player should be able to tell.
import { expect, test } from 'vitest';
import { configure } from '../../../src/engine/settings.ts';
import { flatDistance, yawTowards } from '../../../src/engine/vector.ts';
import { shelter } from '../rules/game.ts';
import { Flow } from '../rules/ground/flow.ts';
import { townOf } from '../rules/town.ts';
import { NEAR_METRES } from '../rules/view.ts';
import { walk } from '../rules/zombies/steering.ts';
import { position } from './position.ts';

const CROWD = { 'horde.start': 150, 'horde.max': 150, 'grab.damage': 0, 'grab.damagePerSecond': 0 };

const missedBy = ({ state, view }) => {
  const { own, zombies } = view();
  return state.zombies.filter((zombie) => flatDistance(zombie, own) < NEAR_METRES).length - zombies.length;
};

test('a player who runs across the town sees every zombie that is near', () => {
  const run = position('escape', [], { tuning: { ...CROWD, 'zombie.smellMetres': 0 } });
  run.put(run.me, { x: -55, z: -20 });
  for (let tick = 0; tick < 600; tick++) {
    run.press({ moveX: 1 });
    expect(missedBy(run)).toBe(0);
  }
  expect(run.state.zombies.filter(({ isAhead }) => isAhead).length).toBeGreaterThan(50);
});

test('so does one who takes over a companion far away', () => {
  const run = position('classic', ['scavenger'], { tuning: { ...CROWD, takeOverSeconds: 0 } });
  run.put(run.me, { x: -55, z: 38 });
  run.zombie({ x: -55, z: 37 }, { thinksAt: 90 });
  run.until(() => run.state.players[0].id === 1);
  expect(missedBy(run)).toBe(0);
});

test('zombies cover as much ground unseen as they do in view', () => {
  function metresWalked(eye) {
    const run = position('escape', [], { tuning: { 'zombie.smellMetres': 0, 'zombie.drift': 0 } });
    run.put(run.me, eye);
    const zombies = Array.from({ length: 40 }, (_, at) =>
      run.zombie({ x: -52 + (at % 8) * 2, z: -32 + (at >> 3) * 2 }),
    );
    const starts = zombies.map(({ x, z }) => ({ x, z }));
    run.play(6);
    // One that is ahead has already walked some of its next seconds.
    const early = ({ isAhead, thinksAt, pace }) => (isAhead ? ((thinksAt - 1 - run.state.tick) * pace) / 30 : 0);
    return zombies.reduce((sum, zombie, at) => sum + flatDistance(zombie, starts[at]) - early(zombie), 0);
  }
  expect(metresWalked({ x: 55, z: 38 }) / metresWalked({ x: -45, z: -34 })).toBeCloseTo(1, 1);
});

test('a zombie that walks for many ticks at once passes through neither a wall nor a shut gate', () => {
  const run = position('escape');
  for (const way of [
    { x: 1, z: 0 },
    { x: 0, z: 1 },
  ]) {
    const zombie = run.dummy(
      { x: way.x * 9, z: way.z * 9 },
      { headingX: -way.x, headingZ: -way.z, pace: 8, isAhead: true },
    );
    walk(zombie, 16, run.world);
    expect(flatDistance(zombie, { x: 0, z: 0 })).toBeCloseTo(7.7, 1);
  }
});

test.each([1, 2, 3, 4, 8, 9])('a shot that has a lag of %i hits a running zombie where it was drawn', (lag) => {
  for (const [now, aside] of [40, 41].flatMap((tick) => [
    [tick, -0.45],
    [tick, 0.45],
  ])) {
    const run = position('classic');
    run.put(run.me, { x: 20, z: 5 });
    const zombie = run.dummy({ x: 10, z: 11 }, { headingX: 1, headingZ: 0, vx: 8, pace: 8 });
    run.play((now - 1) / 30);
    // Near the edge of a hit, so that a position from one tick sooner or later is missed.
    const drawn = { x: 10 + (8 * (now - lag)) / 30 + aside, z: 11 };
    run.press({ shoot: true, lag, aim: yawTowards(run.me, drawn) });
    expect(zombie.health).toBe(2);
  }
});

test.each([1, 2])('a zombie that is killed on tick %i is gone from the view at once', (tick) => {
  const run = position('classic');
  run.put(run.me, { x: 12, z: 12 });
  run.dummy({ x: 16, z: 12 }, { health: 1 });
  run.play((tick - 1) / 30);
  run.press({ shoot: true });
  expect(run.view().zombies).toEqual([]);
});

test('a path does not depend on which paths were asked for before', () => {
  const { clearance, wanderSpots } = townOf(configure(shelter, { mode: 'classic', map: 'outpost' }));
  const used = new Flow(clearance);
  for (let trip = 0; trip < 500; trip++) {
    const [from, to] = [
      wanderSpots[trip % wanderSpots.length],
      { x: ((trip * 7) % 79) - 39, z: ((trip * 11) % 53) - 26 },
    ];
    const fresh = trip % 5 ? used : new Flow(clearance);
    expect([used.metres(from, to), used.next(from, to)]).toEqual([fresh.metres(from, to), fresh.next(from, to)]);
  }
});
