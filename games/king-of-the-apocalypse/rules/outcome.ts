// A match ends when fire reaches a base, or in a stalemate when the turns run out.
import type { Outcome } from '../../../src/engine/game.ts';
import { NONE } from './board.ts';
import type { Config } from './position.ts';
import type { State } from './state.ts';
import { isOver, lastTurn } from './turns.ts';

export function outcome({ position, firstMover, counts }: State, config: Config): Outcome | undefined {
  if (!isOver(position, config)) return undefined;
  const { winner, torches } = position;
  const standings = Array.from({ length: config.players }, (_, seat) => ({
    seat,
    place: winner === NONE || winner === seat ? 1 : 2,
    figures: [torches.filter((side) => side === seat).length],
  }));
  return {
    winners: winner === NONE ? [] : [winner],
    isStalemate: winner === NONE,
    columns: [{ label: 'Torches' }],
    standings: standings.sort((a, b) => a.place - b.place),
    metrics: {
      firstMoverWins: Number(winner === firstMover),
      ...counts,
      turns: Math.min(position.turn, lastTurn(config)),
    },
  };
}
