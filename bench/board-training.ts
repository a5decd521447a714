// `npx tsx bench/board-training.ts ROUNDS [MATCHES]` trains the network of King of the Apocalypse further, and writes its
// weights. In each round the normal bot plays the rusher and itself, on shipped boards and new ones.
import { writeFileSync } from 'node:fs';
import { network, oddsFrom, safetyOf, trainedEvaluator } from '../games/king-of-the-apocalypse/bots/evaluate.ts';
import { Describer, ENEMY_RUSHES } from '../games/king-of-the-apocalypse/bots/features.ts';
import { analysisOf } from '../games/king-of-the-apocalypse/bots/map-analysis.ts';
import { bestOf, extended, startOf } from '../games/king-of-the-apocalypse/bots/plan.ts';
import { searchTurn } from '../games/king-of-the-apocalypse/bots/turn-search.ts';
import type { Action } from '../games/king-of-the-apocalypse/rules/actions.ts';
import { kingOfTheApocalypse as game } from '../games/king-of-the-apocalypse/rules/game.ts';
import type { Move } from '../games/king-of-the-apocalypse/rules/moves.ts';
import { type Config, copyOf, type Position } from '../games/king-of-the-apocalypse/rules/position.ts';
import type { State } from '../games/king-of-the-apocalypse/rules/state.ts';
import { generator } from '../games/king-of-the-apocalypse/tools/generator/generator.ts';
import { createRandom, deriveSeed, pick } from '../src/engine/random.ts';
import { type Episode, fitNetwork, type Sample } from './board-fitting.ts';
import { matchOf, SETTINGS } from './board-matches.ts';

const WEIGHTS = new URL('../games/king-of-the-apocalypse/bots/weights.json', import.meta.url);
/** Each fit uses the matches of this many of the latest rounds. */
const REMEMBERED_ROUNDS = 5;
const PASSES = 10;
const RATE = 0.001;

function sampleOf(position: Position, config: Config, enemyRushes: number): Sample {
  const analysis = analysisOf(config);
  const describer = new Describer(analysis, position);
  describer.describe(position);
  const { units, movers, board, pressures } = describer;
  board[ENEMY_RUSHES] = enemyRushes;
  const plainOdds = oddsFrom(pressures[position.side]!, pressures[1 - position.side]!);
  return { units, movers, board, plainOdds, safety: safetyOf(position, analysis), enemyLuck: 0 };
}

/** How much more of a chance an action's fights gave the mover than he could expect. */
function luckOf(before: Position, action: Action, after: Position, config: Config, enemyRushes: number): number {
  const analysis = analysisOf(config);
  const { branches = [] } = extended(startOf(before), action, analysis);
  let luck = 0;
  for (const { chance, position } of branches) {
    const evaluate = trainedEvaluator(analysis, before, enemyRushes);
    const search = { analysis, evaluate, noise: 0, focus: 2, optimism: 0, seed: 0, steps: 4000 };
    const { value } = bestOf(searchTurn(position, 1, search).flat(), 1)[0]!;
    const hasHappened = position.units.every(({ cell }, unit) => cell === after.units[unit]!.cell);
    luck += ((Number(hasHappened) - chance) * Math.min(1, value)) / 2;
  }
  return luck;
}

function episodeOf(config: Config, seats: readonly string[], seed: number): Episode {
  const match = matchOf(config, seats, seed);
  const now = (): Position => match.inspect((state) => copyOf((state as State).position));
  const samples: Sample[] = [];
  let lastMover = 0;
  while (!match.outcome) {
    const seat = match.waitingOn[0]!;
    const enemyRushes = Number(seats[1 - seat] === 'rusher') - Number(seats[seat] === 'rusher');
    for (const move of match.setup.bots.think(match.view(seat), match.briefFor(seat)) as Move[]) {
      const before = now();
      match.playForBot(seat, move);
      const last = samples.at(-1);
      if ('unit' in move && last) last.enemyLuck += luckOf(before, move, now(), config, enemyRushes);
      if (move.kind !== 'end') continue;
      samples.push(sampleOf(before, config, enemyRushes));
      lastMover = seat;
    }
  }
  const { isStalemate, winners } = match.outcome;
  return { samples, result: isStalemate ? 0.5 : Number(winners[0] === lastMover) };
}

const [rounds = 1, matches = 600] = process.argv.slice(2).map(Number);
const random = createRandom(1);
const unveiled = SETTINGS.filter(({ mode }) => mode !== 'veiled');
let episodes: Episode[] = [];
for (let round = 0; round < rounds; round++) {
  for (let index = 0; index < matches; index++) {
    const seed = deriveSeed(round, index);
    const { config, mode } = pick(random, unveiled);
    const map = index % 4 ? config.map : game.mapSchema.parse(generator.draft(seed, mode));
    const other = index % 5 ? 'rusher' : 'normal';
    episodes.push(episodeOf({ ...config, map }, index % 2 ? ['normal', other] : [other, 'normal'], seed));
  }
  episodes = episodes.slice(-REMEMBERED_ROUNDS * matches);
  const errors = fitNetwork(episodes, PASSES, RATE, random).map((error) => error.toFixed(3));
  writeFileSync(WEIGHTS, `${JSON.stringify([...network.weights].map((weight) => Number(weight.toFixed(3))))}\n`);
  console.log(`Round ${round + 1}: errors ${errors.join(', ')}`);
}
