// What a game of turns tells the analysis after a match. A match is judged in stretches: the moves from one roll of the
// dice to the next. What happens within a stretch is the players' choice, and the roll that ends it is luck.
import type { GameConfig, Seat } from './game.ts';

/** It may read all of a state except the dice to come, and must not change it. */
export interface Judge<State = unknown, Move = unknown, Config extends GameConfig = GameConfig> {
  /** It changes whenever dice are rolled, and only then. */
  rollOf(state: State): number;
  /**
   * By seat, from 0 to 1: the chance of winning once each seat has played its moves, before the dice that they roll
   * are seen. The moves are those of one whole stretch. A shared win counts as a share.
   */
  chances(state: State, movesBySeat: readonly (readonly Move[])[], config: Config): number[];
  /** What the screen calls this point of the match, as in "Night 3". */
  nameOf(state: State, config: Config): string;
  /** One seat's moves of a stretch, as a sentence without its full stop. */
  describeMoves(state: State, seat: Seat, moves: readonly Move[], config: Config): string;
  /** In the same way, what the dice did for a seat as this state came about. */
  describeRoll(state: State, seat: Seat, config: Config): string;
}
