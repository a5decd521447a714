import { describe, expect, test } from 'vitest';
import type { BotLevel } from '../../../src/engine/bot.ts';
import { bots } from '../bots/bots.ts';
import { camper } from '../bots/camper.ts';
import { dangerTo } from '../bots/danger.ts';
import { guessPosition } from '../bots/guess.ts';
import { analysisOf } from '../bots/map-analysis.ts';
import { rusher, waller } from '../bots/scripted.ts';
import { boardOf } from '../rules/board.ts';
import { middleOf } from '../rules/telemetry.ts';
import { position } from './position.ts';

type Scene = ReturnType<typeof position>;

function playOnce(scene: Scene, level: BotLevel, player = bots) {
  const moves = player.think(scene.view(0), { config: scene.config, seat: 0, level, seed: 1 });
  for (const move of moves) expect(scene.attempt(move)).toBeUndefined();
  return moves;
}

/** El Dorado does nothing, and Atlantis always rolls the same. */
function playTurns(scene: Scene, level: BotLevel, turns: number, player = bots) {
  const { points } = scene.state.position;
  for (let turn = 0; turn < turns && !scene.outcome(); turn++) {
    while (scene.state.position.side === 0 && !scene.outcome()) playOnce(scene, level, player);
    scene.attempt({ kind: 'end' });
    scene.state.position.points = points;
  }
}

describe.each(['normal', 'hard'] as const)('a %s bot', (level) => {
  test('takes a win that is there, and plays nothing after it', () => {
    const scene = position(['N...E', '.....'], { flames: { N: 1 } });
    expect(playOnce(scene, level)).toHaveLength(3);
    expect(scene.outcome()?.winners).toEqual([0]);
  });

  test('goes out of its way to a torch when its flame would not last', () => {
    const scene = position(['AZ.........E', '............', '.....t......']);
    playTurns(scene, level, 8);
    expect(scene.state.position.torches).toEqual([0]);
    expect(scene.outcome()?.winners).toEqual([0]);
  });

  test('relays a flame: one unit lights a torch, and another carries it on', () => {
    const scene = position(['.D.#....', '##t.N..E'], { flames: { D: 8 } });
    playTurns(scene, level, 3);
    expect(scene.outcome()?.winners).toEqual([0]);
    expect(scene.unit('N').flame).toBeGreaterThan(0);
  });

  test('intercepts a carrier who is about to win, and stops to see the dice', () => {
    const scene = position(['A..z....t..E', '............', '......N.....'], { flames: { z: 3 } });
    expect(playOnce(scene, level).at(-1)?.kind).toBe('move');
    expect(scene.fights()).toHaveLength(1);
  });

  test('shuts a carrier out with a block', () => {
    const scene = position(['A..z...t..E', '#o#########', '#B#########'], {
      flames: { z: 1 },
      tuning: { robot: { points: 1, movePoints: 1, blockPoints: 1, combatBonus: 0, flameTurns: 8, awayTurns: 2 } },
    });
    playOnce(scene, level);
    expect(scene.picture()[0]).toBe('Ao.z...t..E');
  });

  test('has its wizard lift a block out of the way of its runner', () => {
    const scene = position(['##.##', 'N.o.E', '##W##'], { flames: { N: 1 } });
    playOnce(scene, level);
    expect(scene.outcome()?.winners).toEqual([0]);
  });

  test('pulls down a wall round the enemy base', () => {
    const scene = position(['A.....o', 'B..t.oE', '......o']);
    playTurns(scene, level, 8);
    expect(scene.outcome()?.winners).toEqual([0]);
  });
});

test('a runner who can beat the one guard and walk over its square is a danger, and so is one who can push a block', () => {
  const dangerIn = (rows, flames) => {
    const { state, config } = position(rows, { flames });
    return dangerTo(state.position, analysisOf(config));
  };
  expect(dangerIn(['AZ.z', '####'], { z: 2 })).toBeCloseTo(0.5);
  expect(dangerIn(['#A##', '.ob#'], { b: 2 })).toBeGreaterThan(0.9);
});

test.each(['easy', 'normal', 'hard'] as const)(
  'against an enemy who waits, the %s bot goes round a dragon',
  (level) => {
    const scene = position(['A.N.t.....d.E', '...r.........', '.........t...', '.............'], { flames: { N: 3 } });
    scene.state.position.turn = 11;
    playTurns(scene, level, 8);
    expect(scene.outcome()?.winners).toEqual([0]);
    expect(scene.state.counts.combats).toBe(0);
  },
);

test('under the veil, a bot takes an enemy who ran three squares for the ninja', () => {
  const scene = position(['Z#n....', '##z...d'], { mode: 'veiled', flames: { n: 3 } });
  scene.attempt({ kind: 'end' });
  scene.state.position.points = 8;
  scene.walk('n', 'east', 'east', 'east');
  scene.attempt({ kind: 'end' });
  expect(scene.view(0).position.units[1]!.type).toBe('veiled');
  for (let seed = 0; seed < 10; seed++)
    expect(guessPosition(scene.view(0), analysisOf(scene.config), seed).units[1]!.type).toBe('ninja');
});

test('the waller stops up its own doorstep', () => {
  const scene = position(['A..oB..t....E', '#######r#####']);
  playTurns(scene, 'normal', 3, waller);
  expect(scene.picture()[0]).toMatch(/^Ao/);
});

test('the rusher runs on and leaves a carrier alone', () => {
  const scene = position(['A..z.N..t....E', '..............'], { flames: { z: 3, N: 3 } });
  playOnce(scene, 'normal', rusher);
  expect(scene.fights()).toEqual([]);
  expect(scene.state.position.torches).toEqual([0]);
});

test('the camper finds the one gap in a wall, goes there, and fights whoever comes near', () => {
  const scene = position(['A.Z.#....E', '....#.....', '..........', '....#r....']);
  expect(camper.posts!(scene.config)[0]).toEqual(middleOf(boardOf(scene.config.map), 24));
  playTurns(scene, 'normal', 3, camper);
  expect(scene.unit('Z').cell).toBe(24);
  const held = position(['A...#....E', '....#.....', '....Z..n..', '....#r....']);
  playOnce(held, 'normal', camper);
  expect(held.fights()).toHaveLength(1);
});

test('the camper holds the post that it is given', () => {
  const scene = position(['A.Z.#....E', '..........', '....#r....']);
  const post = middleOf(boardOf(scene.config.map), 20);
  playTurns(scene, 'normal', 3, { think: (view, brief) => camper.think(view, { ...brief, post }) });
  expect(scene.unit('Z').cell).toBe(20);
});

test('a probe with one unit wins with it, and moves no other', () => {
  const scene = position(['AN....t.....E', '.Z...........', 'r............']);
  playTurns(scene, 'normal', 10, bots.probes!['only-zombie']);
  expect(scene.outcome()?.winners).toEqual([0]);
  expect(scene.unit('N').cell).toBe(1);
});
