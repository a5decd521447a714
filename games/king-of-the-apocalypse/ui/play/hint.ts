// A hint as trails to draw and as a sentence, with directions as they are on the screen.
import { type Action, refusalOf } from '../../rules/actions.ts';
import type { Direction } from '../../rules/board.ts';
import type { Move } from '../../rules/moves.ts';
import type { Config, Position } from '../../rules/position.ts';
import { searchPuzzle } from '../../rules/puzzles/search.ts';
import type { View } from '../../rules/view.ts';
import { type Trail, trailsOf } from './history.ts';
import { followedBy, standingStill } from './options.ts';
import { NAMES } from './words.ts';

const WAYS = ['up', 'right', 'down', 'left'];
const DOING = { move: '', push: 'pushes a block ', pull: 'pulls a block ', lift: 'lifts a block ' };

export function readHint(
  moves: readonly Move[],
  view: View,
  config: Config,
  onScreen: (direction: Direction) => Direction,
): { trails: Trail[]; words: string } {
  const search = config.map.puzzle && searchPuzzle(view.position as Position, config);
  if (search?.isComplete && !search.moves) {
    const advice = view.canUndo ? 'Undo, or start again' : 'Start again';
    return { trails: [], words: `Hint: there is no win from here. ${advice} from the menu.` };
  }
  let option = standingStill(view, 0);
  for (const move of moves) {
    if (!('unit' in move) || refusalOf(option.after, move, config)) break;
    option = followedBy(option, move, config);
  }
  const runs: { action: Action; times: number }[] = [];
  for (const action of option.actions) {
    const last = runs.at(-1);
    if (last && JSON.stringify(last.action) === JSON.stringify(action)) last.times++;
    else runs.push({ action, times: 1 });
  }
  const phrases = runs.map(({ action: { unit, kind, direction }, times }, at) => {
    const going = `${DOING[kind]}${times} ${WAYS[onScreen(direction)]}`;
    if (runs[at - 1]?.action.unit === unit) return `, ${going}`;
    return `${at ? '; ' : ''}${NAMES[view.position.units[unit]!.type]} ${going}`;
  });
  return { trails: trailsOf(option.events), words: `Hint: ${phrases.join('') || 'end your turn'}.` };
}
