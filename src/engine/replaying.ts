// A game's hooks for replays: the view with every secret, each seat's part of that view, and the key moments.
import type { Seat } from './game.ts';
import type { ShapeNode } from './shape.ts';

/** Something worth a mark on the seek bar. */
export interface Moment {
  /** Whose name goes before the text. */
  seat?: Seat;
  text: string;
  /** It is drawn larger, and kept first when there are too many. */
  isMajor?: boolean;
}

/** Declared as a method, whose parameters are bivariant, so that a game with any view type is a `Game`. */
type MomentFinder<View> = { spot(view: View, before: View): Moment[] }['spot'];

export interface Replaying<State, View, Config> {
  /** The view that shows every secret. Without it, that is a spectator's. */
  overview?(state: State, config: Config): View;
  /** Gives a function that is shown each overview of one match with the one before it. */
  watchMoments(config: Config): MomentFinder<View>;
  /**
   * Rejects a recorded view that would hang the screen, by returning false or throwing. JSON views have no shape to
   * check.
   */
  isPossible?(view: View): boolean;
  /** Brings a view that an earlier release recorded up to date, where a field has been renamed or has changed its sense. */
  upgrade?(view: View, rulesVersion: number): View;
}

export interface RealTimeReplaying<State, View, Config> extends Replaying<State, View, Config> {
  /** The fields of a view that are recorded for each seat. Without it, that is `own`, as precise as on the wire. */
  seatShape?: ShapeNode;
  /** Those fields alone, where that is quicker than the seat's whole view. */
  seatView?(state: State, seat: Seat, config: Config): Partial<View>;
  /** Takes the overview with a seat's fields laid over it, and leaves out what that seat was not shown. */
  narrow?(view: View, config: Config): View;
}
