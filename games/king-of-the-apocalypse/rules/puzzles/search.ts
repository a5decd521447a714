// Solves a puzzle by trying everything, a turn at a time. Its dice are fixed and its enemy stands still.
import { type Action, act, actionsOf } from '../actions.ts';
import { NONE } from '../board.ts';
import type { Move } from '../moves.ts';
import { type Config, copyOf, type Position } from '../position.ts';
import { fightInPuzzle } from '../state.ts';
import { beginTurn, endTurn, isOver } from '../turns.ts';

/**
 * The search gives up once its positions hold this many numbers in all, which bounds its time and its memory on a
 * board of any size. That is about 100,000 positions of a small puzzle, far more than any shipped one has.
 */
const MAX_NUMBERS = 2_000_000;

export interface Search {
  /** A win in the fewest turns. */
  moves: Move[] | undefined;
  /** The search was exhaustive, so finding no moves proves that there is no win. */
  isComplete: boolean;
}

interface SearchNode {
  position: Position;
  last?: { move: Move; before: SearchNode };
}

/** Within one turn, positions with the same key have the same future. Blocks are all alike. */
function keyOf({ units, blocks, torches, points }: Position): string {
  const codes = [points, ...torches, ...blocks.toSorted((a, b) => a - b)];
  for (const unit of units)
    codes.push(unit.cell, unit.flame, unit.spent * 2 + Number(unit.hasFreeStep), unit.awayTurns);
  return String.fromCharCode(...codes);
}

const movesOf = ({ last }: SearchNode): Move[] => (last ? [...movesOf(last.before), last.move] : []);

/** `isAllowed` leaves some actions out, to show that a puzzle cannot be won without them. */
export function searchPuzzle(
  start: Position,
  config: Config,
  isAllowed: (before: Position, action: Action, after: Position) => boolean = () => true,
): Search {
  const { puzzle } = config.map;
  if (!puzzle || isOver(start, config)) return { moves: undefined, isComplete: true };
  const hooks = { fight: fightInPuzzle(puzzle) };
  const ownUnits = start.units.flatMap(({ side }, unit) => (side === start.side ? [unit] : []));
  // A Map's iterator also visits entries added on the way, so this is both the queue and the visited set of one turn.
  let lines = new Map<string, SearchNode>();
  let numbers = 0;
  const reach = (position: Position, last?: SearchNode['last']): void => {
    const key = keyOf(position);
    if (lines.has(key)) return;
    lines.set(key, { position, last });
    numbers += key.length;
  };
  reach(start);
  for (let turn = start.turn; ; turn++) {
    for (const before of lines.values()) {
      if (before.position.winner !== NONE) return { moves: movesOf(before), isComplete: true };
      if (numbers > MAX_NUMBERS) return { moves: undefined, isComplete: false };
      for (const move of ownUnits.flatMap((unit) => actionsOf(before.position, unit, config))) {
        const position = copyOf(before.position);
        act(position, move, config, hooks);
        if (!isAllowed(before.position, move, position)) continue;
        if (position.winner !== NONE) return { moves: [...movesOf(before), move], isComplete: true };
        reach(position, { move, before });
      }
    }
    const points = puzzle.dice[turn]?.reduce((sum, die) => sum + die);
    if (points === undefined) return { moves: undefined, isComplete: true };
    const ended = lines;
    lines = new Map();
    for (const before of ended.values()) {
      const position = copyOf(before.position);
      endTurn(position, config, hooks);
      beginTurn(position, points, config, hooks);
      reach(position, { move: { kind: 'end' }, before });
    }
  }
}
