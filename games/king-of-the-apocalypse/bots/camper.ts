// A probe that gathers its units round one square, and fights whoever comes near.
import type { TurnBots } from '../../../src/engine/bot.ts';
import { cached } from '../../../src/engine/cached.ts';
import type { Spot } from '../../../src/engine/vector.ts';
import { NONE, stepsFrom } from '../rules/board.ts';
import type { Move } from '../rules/moves.ts';
import type { Config } from '../rules/position.ts';
import { middleOf } from '../rules/telemetry.ts';
import type { View } from '../rules/view.ts';
import { thinkWithEffort } from './choose-turn.ts';
import type { EvaluatorFactory } from './evaluate.ts';
import { analysisOf, type MapAnalysis, stepsAround } from './map-analysis.ts';
import { PROBE_EFFORT, squashed } from './scripted.ts';

/** An enemy this many steps from the post is worth a fight. */
const NEAR = 3;
/** Values in steps of one unit from the post: an enemy who is near it, and a unit of its own that is away. */
const INTRUDER = 12;
const AWAY = 10;
/** How many of the squares that could cut a board in two are tried, which bounds the time on a large one. */
const MAX_TRIED = 60;

/** The square on a shortest road between the bases that lengthens the road most when it is shut. */
function narrowestOf({ board, doorsteps, stepsHome: [fromOne, fromOther] }: MapAnalysis): number | undefined {
  const length = Math.min(...doorsteps[1]!.map((cell) => fromOne![cell]!));
  const road = board.isOpen.flatMap((isOpen, cell) =>
    isOpen && fromOne![cell]! + fromOther![cell]! === length ? [cell] : [],
  );
  const offCentre = (cell: number): number => Math.abs(fromOne![cell]! - fromOther![cell]!);
  const tried = road.sort((a, b) => offCentre(a) - offCentre(b)).slice(0, MAX_TRIED);
  const lengths = tried.map((cell) => {
    const steps = stepsFrom({ next: board.next, isOpen: board.isOpen.with(cell, false) }, doorsteps[0]!);
    return Math.min(...doorsteps[1]!.map((goal) => steps[goal]!));
  });
  return tried[lengths.indexOf(Math.max(...lengths))];
}

/** The narrowest place, the square of each base that faces the enemy, and where the fallen return. */
const postsOf = cached((analysis: MapAnalysis): number[] => {
  const { board, doorsteps, stepsHome } = analysis;
  const fronts = doorsteps.map(
    (cells, side) => cells.toSorted((a, b) => stepsHome[1 - side]![a]! - stepsHome[1 - side]![b]!)[0],
  );
  const cells = [narrowestOf(analysis), ...fronts, board.returns[0]![0]];
  return [...new Set(cells)].filter((cell) => cell !== undefined);
});

function openCellNearest({ board }: MapAnalysis, { x, z }: Spot): number {
  const apart = board.isOpen.map((isOpen, cell) =>
    isOpen ? Math.abs(middleOf(board, cell).x - x) + Math.abs(middleOf(board, cell).z - z) : Number.POSITIVE_INFINITY,
  );
  return apart.indexOf(Math.min(...apart));
}

const campingAt =
  (post: Spot | undefined): EvaluatorFactory =>
  (analysis, start) => {
    const steps = stepsAround(analysis, post ? openCellNearest(analysis, post) : postsOf(analysis)[0]!);
    return ({ units }) => {
      let score = 0;
      for (const { side, cell } of units) {
        if (side === start.side) score -= cell === NONE ? AWAY : steps[cell]!;
        else if (cell !== NONE && steps[cell]! <= NEAR) score -= INTRUDER;
      }
      return squashed(score / 100);
    };
  };

export const camper: TurnBots<Move, View, Config> = {
  think: (view, brief) => thinkWithEffort(view, brief, PROBE_EFFORT, campingAt(brief.post)),
  posts(config) {
    const analysis = analysisOf(config);
    return postsOf(analysis).map((cell) => middleOf(analysis.board, cell));
  },
};
