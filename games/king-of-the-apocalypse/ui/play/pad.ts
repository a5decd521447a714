// What each button of a pad does on the player's turn.
import { DIRECTIONS, NONE } from '../../rules/board.ts';
import type { Game } from './game.ts';

export const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];

/** The next of his units on the board, one way or the other. */
function selectNext({ hand, standing }: Game, way: number): void {
  const { view, seat } = standing.value;
  const own = view.position.units.flatMap(({ side, cell }, index) => (side === seat && cell !== NONE ? [index] : []));
  const at = own.indexOf(hand.selected.value ?? NONE);
  hand.select(own.at(at < 0 ? Math.min(way, 0) : (at + way) % own.length));
}

export function padCommandOf(game: Game, name: string, held: readonly string[]): (() => void) | undefined {
  const { hand, layout } = game;
  const armed = hand.armed.value;
  const orSelect = (command: () => void) => (): void =>
    hand.selected.value === undefined ? selectNext(game, 1) : command();
  const direction = DIRECTIONS.find((each) => ARROWS[layout.value.onScreen(each)] === name);
  if (direction !== undefined) return orSelect(() => hand.steer(direction, held.includes('LT')));
  const commands: Record<string, () => void> = {
    A: orSelect(() => armed && hand.choose(armed)),
    B: () => (hand.armed.value || hand.held.value !== undefined ? hand.relax() : hand.undo()),
    X: () => hand.holdNext(),
    Y: () => hand.end(),
    LB: () => selectNext(game, -1),
    RB: () => selectNext(game, 1),
    RT: () => hand.hint(),
  };
  return commands[name];
}
