// boardgame.io's MCTSBot, set up to play well. Random playouts almost never carry a flame across the board, so it is
// given an objective that scores every position by how far each side's fire has come.
import { actionsOf } from '../../dist/games/king-of-the-apocalypse/rules/actions.js';
import { boardOf, NONE, stepsFrom } from '../../dist/games/king-of-the-apocalypse/rules/board.js';
import type { Move } from '../../dist/games/king-of-the-apocalypse/rules/moves.js';
import type { Config, Position } from '../../dist/games/king-of-the-apocalypse/rules/position.js';
import { isOver } from '../../dist/games/king-of-the-apocalypse/rules/turns.js';
import type { Peer, PeerBot } from './peer.ts';
import { type G, wrappedGame } from './wrapped-game.ts';

/** The bot ignores a score that is not positive, so this is what a level game is worth. */
const LEVEL = 1000;
const TORCH = 3;
const FLAME = 2;
/** What the units behind the leader count for. */
const FOLLOWERS = 0.25;
const ENEMY = 0.5;

/** In squares: how far a side has come. A carrier makes for the enemy base, and the others for the most useful fire. */
function progressOn({ map }: Config): (position: Position, side: number) => number {
  const board = boardOf(map);
  const far = board.width + board.height;
  const stepsTo = (cell: number): number[] => stepsFrom(board, [cell]).map((steps) => Math.min(steps, 2 * far));
  const toBase = board.bases.map(stepsTo);
  const toTorch = board.torches.map(stepsTo);
  const onwards = toTorch.map((steps) =>
    toBase.map((goal) => Math.min(...steps.map((near, cell) => near + goal[cell]!))),
  );
  return ({ units, torches, winner }, side) => {
    if (winner === side) return LEVEL / 2;
    const lit = torches.flatMap((owner, torch) => (owner === side ? [torch] : []));
    const comeBy = units.flatMap(({ cell, flame, side: owner }) => {
      if (owner !== side || cell === NONE) return [];
      if (flame) return [2 * far - toBase[1 - side]![cell]! + FLAME];
      const ways = lit.map((torch) => toTorch[torch]![cell]! + onwards[torch]![1 - side]!);
      return [2 * far - Math.min(toBase[side]![cell]! + far, ...ways)];
    });
    return Math.max(0, ...comeBy) + FOLLOWERS * comeBy.reduce((sum, each) => sum + each, 0) + TORCH * lit.length;
  };
}

export function mctsBot(peer: Peer, config: Config, seat: number, seed: number, iterations: () => number): PeerBot {
  const progress = progressOn(config);
  const movesIn = (position: Position): Move[] =>
    isOver(position, config)
      ? []
      : [...position.units.flatMap((_, unit) => actionsOf(position, unit, config)), { kind: 'end' }];
  return new peer.MCTSBot({
    // With no end, a win is scored by the objective too, and not by the bot's own 1, which is on another scale.
    game: { ...wrappedGame(peer, config, seed, 'copy'), endIf: undefined, disableUndo: true },
    seed,
    iterations,
    enumerate: ({ position }: G) => movesIn(position).map((move) => ({ move: 'play', args: [move] })),
    objectives: ({ position }: G) => ({
      progress: {
        checker: () => true,
        // Asked for twice a position but read once, so it is worked out late.
        get weight(): number {
          return LEVEL + progress(position, seat) - ENEMY * progress(position, 1 - seat);
        },
      },
    }),
  });
}
