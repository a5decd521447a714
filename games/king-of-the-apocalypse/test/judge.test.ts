import { expect, test } from 'vitest';
import { createRandom } from '../../../src/engine/random.ts';
import { configure } from '../../../src/engine/settings.ts';
import { judgeStretch, stretchesOf } from '../../../src/replay/analysis.ts';
import { mistakesIn } from '../../../src/replay/swings.ts';
import { bots } from '../bots/bots.ts';
import { kingOfTheApocalypse as game } from '../rules/game.ts';
import { position } from './position.ts';

const END = { kind: 'end' };
const step = (unit, direction) => ({ kind: 'move', unit, direction });

/** Atlantis plays these moves. */
const judged = ({ state, config }, moves) =>
  stretchesOf(
    game,
    bots.judge,
    config,
    state,
    moves.map((move) => [0, move]),
  ).map((stretch) => judgeStretch(game, bots, config, stretch));

const threatened = () =>
  position(['A..z....t..E', '............', '......N.....', 'r...........'], { flames: { z: 3 } });

test('leaving a carrier to win is a blunder, and the better move attacks him', () => {
  const [mistake] = mistakesIn(judged(threatened(), [step(1, 1), END]), 0);
  expect(mistake.stretch.chosen[0]).toBeLessThan(0.01);
  expect(mistake.chance).toBeGreaterThan(0.2);
  expect([mistake.played, mistake.better]).toEqual([
    'Ninja moves 1',
    expect.stringMatching(/^Ninja .*attacks the zombie$/),
  ]);
});

test('passing up a win is a blunder', () => {
  const scene = position(['A.z.N...E', 'r........'], { flames: { N: 1, z: 2 } });
  expect(mistakesIn(judged(scene, [END]), 0)).toMatchObject([
    { chance: 1, played: 'End the turn', better: 'Ninja moves 3 and wins' },
  ]);
});

test('an attack is judged the same whether the dice win it or lose it', () => {
  const attack = [step(1, 0), step(1, 3), step(1, 3), step(1, 3)];
  const stretches = [1, 2, 3, 4, 5, 6].map((seed) => {
    const scene = threatened();
    scene.state.random = createRandom(seed);
    return judged(scene, attack)[0];
  });
  expect(new Set(stretches.map(({ rolls }) => rolls[0]))).toEqual(
    new Set(["Atlantis's ninja beat the zombie", "Atlantis's ninja lost to the zombie"]),
  );
  expect(new Set(stretches.map(({ chosen }) => chosen[0])).size).toBe(1);
  expect(stretches[0].chosen[0]).toBeGreaterThan(0.2);
});

test('what was undone is neither judged nor told', () => {
  const [plain, undone] = [
    [step(1, 1), END],
    [step(1, 3), { kind: 'undo' }, step(1, 1), END],
  ].map((moves) => judged(threatened(), moves)[0]);
  expect(undone.chosen).toEqual(plain.chosen);
  expect(undone.alternatives[0].played).toBe('Ninja moves 1');
});

test('in a puzzle, the mistake is the turn after which it could no longer be won', () => {
  const config = configure(game, { mode: 'puzzles', map: 'pass-it-on' });
  const stretches = judged(
    { state: game.setup(config, 1), config },
    config.map.puzzle.dice.map(() => END),
  );
  expect(stretches.length).toBeGreaterThan(1);
  expect(mistakesIn(stretches, 0)).toMatchObject([{ cost: 1, stretch: { name: 'Turn 1' } }]);
});

test('a runner who has no turn left to arrive is worth a stalemate', () => {
  const scene = position(['A.z...N..E', 'r.........'], { flames: { N: 3 }, points: 0 });
  expect(judged(scene, [END])[0].chosen[0]).toBeGreaterThan(0.9);
  scene.state.position.turn = 119;
  expect(judged(scene, [END])[0].chosen[0]).toBe(0.5);
});
