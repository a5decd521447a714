import { expect, test } from 'vitest';
import { BOT_LEVELS, type BotLevel } from '../../../src/engine/bot.ts';
import { type Choices, configure } from '../../../src/engine/settings.ts';
import { playMatch } from '../../../src/library/play.ts';
import { TurnMatch } from '../../../src/table/turn-match.ts';
import { bots, EFFORTS, thinkWithEffort } from '../bots/bots.ts';
import { trainedEvaluator } from '../bots/evaluate.ts';
import { kingOfTheApocalypse as game } from '../rules/game.ts';
import { MAPS } from '../rules/maps/maps.ts';
import type { Config } from '../rules/position.ts';
import { mapOf } from './position.ts';

const configOf = (choices: Choices = {}) => configure<Config>(game, choices);
const matchOf = (config: Config, levels: BotLevel[], seed = 1) => new TurnMatch({ game, bots, config, levels, seed });

// A match throws if a bot's move is refused.
test.each(['standard', 'veiled', 'tabletop'])('bots play %s by the rules', (mode) => {
  expect(() => matchOf(configOf({ mode, map: 'forum' }), ['normal', 'normal']).playOut()).not.toThrow();
  expect(() => matchOf(configOf({ mode, tuning: { turnsEach: 2 } }), ['hard', 'hard']).playOut()).not.toThrow();
});

test.each([
  { fights: 'diagonals' },
  { dice: 4, dieSides: 12, 'ninja.points': 8, 'wizard.points': 8, telekinesisSquares: 4, 'ninja.flameTurns': 20 },
  { 'ninja.movePoints': 8, 'dragon.points': 1, 'zombie.awayTurns': 0 },
] as NonNullable<Choices['tuning']>[])('bots play by house rules: %j', (tuning) => {
  const config = configOf({ tuning: { ...tuning, turnsEach: 4 } });
  expect(() => matchOf(config, ['normal', 'easy']).playOut()).not.toThrow();
});

test('what a bot has thought about before never changes its moves', () => {
  const config = configOf({ map: 'forum' });
  const hashes = [config, config, { ...config }].map((each) => {
    const match = matchOf(each, ['normal', 'normal']);
    match.playOut();
    return match.hash();
  });
  expect(new Set(hashes).size).toBe(1);
});

test('a normal bot beats an easy one', () => {
  const config = configOf({ map: 'forum' });
  const winners = Array.from({ length: 10 }, (_, seed) => matchOf(config, ['normal', 'easy'], seed).playOut().winners);
  expect(winners.filter(([winner]) => winner === 0).length).toBeGreaterThanOrEqual(7);
});

test.each(BOT_LEVELS.flatMap((level) => ['standard', 'veiled', 'tabletop'].map((mode) => [level, mode])))(
  'the %s bot beats a seat that only ends its turn, in %s',
  (level, mode) => {
    for (const [seed, map] of Object.keys(MAPS).entries()) {
      if (seed % 3 !== ['standard', 'veiled', 'tabletop'].indexOf(mode)) continue;
      expect(playMatch({ game, bots }, { mode, map, seed, seats: [level, 'idle'] }).outcome.winners, map).toEqual([0]);
    }
  },
);

test('a bot solves a puzzle', () => {
  expect(matchOf(configOf({ mode: 'puzzles' }), ['hard']).playOut().winners).toEqual([0]);
});

test.each(BOT_LEVELS)('on the largest map, thick with blocks and torches, the %s bot keeps to its effort', (level) => {
  const rubble = Array.from({ length: 60 }, (_, row) => (row % 2 ? '.o.t' : 'o...').repeat(16));
  const rows = ['Aaaaaa'.padEnd(64, '.'), 'r'.padEnd(64, '.'), ...rubble, '.'.repeat(64), 'eeeeeE'.padStart(64, '.')];
  const config = { ...configOf({ tuning: { openingDice: 4 } }), map: game.mapSchema.parse(mapOf(rows)) };
  const state = game.setup(config, 1);
  const seat = state.position.side;
  let judged = 0;
  const moves = thinkWithEffort(
    game.view(state, seat, config),
    { config, seat, level, seed: 1 },
    EFFORTS[level],
    (...all) => {
      const evaluate = trainedEvaluator(...all, 1);
      return (position) => {
        judged++;
        return evaluate(position);
      };
    },
  );
  expect(judged).toBeLessThan(100 + EFFORTS[level].steps / 20);
  expect(moves.length).toBeGreaterThan(1);
  for (const move of moves) expect(game.play(state, seat, move, config)).toBeUndefined();
});
