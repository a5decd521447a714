// Telemetry for the balance lab: each side's steps, the fights, and who moved first.
import { discOf, type Landmark, landmarkOf, type Telemetry } from '../../../src/engine/telemetry.ts';
import type { Spot } from '../../../src/engine/vector.ts';
import { type Board, boardOf, columnOf, rowOf, SIDE_NAMES } from './board.ts';
import type { Config } from './position.ts';
import type { State } from './state.ts';
import { lastTurn } from './turns.ts';

const FIGHTS = SIDE_NAMES.length;

/** Where a square is on the heat maps. */
export const middleOf = (board: Board, cell: number): Spot => ({
  x: columnOf(board, cell) + (1 - board.width) / 2,
  z: rowOf(board, cell) + (1 - board.height) / 2,
});

function landmarksAt(spot: Spot, mark: string): Landmark[] {
  if (mark === '#') return [landmarkOf('wall', { ...spot, width: 1, depth: 1 })];
  if (mark === 'o') return [landmarkOf('area', { ...spot, width: 0.6, depth: 0.6 })];
  return 'tAE'.includes(mark) ? [discOf('goal', spot, mark === 't' ? 0.7 : 0.95, mark.toUpperCase())] : [];
}

export const surveying: Telemetry<State, Config> = {
  lengthUnit: 'turns',
  scoreUnit: 'torches',
  quickMatches: 100,
  layers: [...SIDE_NAMES.map((name) => `Where ${name} goes`), 'Fights'],
  ground({ map }) {
    const board = boardOf(map);
    return {
      width: board.width,
      depth: board.height,
      cell: 1,
      key: 'A and E are the bases, T is a torch, and a small square is where a block starts.',
      landmarks: [...board.marks].flatMap((mark, cell) => landmarksAt(middleOf(board, cell), mark)),
    };
  },
  watch(state, config, mark) {
    const board = boardOf(config.map);
    // The loser of a fight has left the board by the time that its event is read.
    const cells = state.position.units.map(({ cell }) => cell);
    const isDuel = config.players > 1;
    let lastId = -1;
    return {
      look() {
        for (const event of state.log) {
          if (event.id <= lastId) continue;
          lastId = event.id;
          if (event.kind === 'step' || event.kind === 'return') cells[event.unit] = event.to;
          if (event.kind === 'step') mark(state.position.units[event.unit]!.side, middleOf(board, event.to));
          if (event.kind === 'fight') mark(FIGHTS, middleOf(board, cells[event.defender]!));
        }
      },
      findings: () => ({
        length: Math.min(state.position.turn, lastTurn(config)),
        ...(isDuel && {
          scores: SIDE_NAMES.map((_, side) => state.position.torches.filter((owner) => owner === side).length),
          leadChanges: state.counts.leadChanges,
          firstMover: config.map.puzzle ? undefined : state.firstMover,
        }),
      }),
    };
  },
};
