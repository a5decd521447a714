// The interface between the pages and a turn-based game's screen. The screen is told of each change, and handles its
// own timing and input.
import type { GameConfig, Outcome, Seat } from '../engine/game.ts';
import type { Mixer } from './audio/mixer.ts';
import type { Device } from './input/scheme.ts';
import type { KeyList, Lesson } from './lesson.ts';
import type { Occupant } from './screen.ts';

export interface TurnScreenContext<Move, Config extends GameConfig> {
  /** An empty, positioned element that fills the window. */
  root: HTMLElement;
  config: Config;
  mixer: Mixer;
  /** They are played in order, once each, even across a dropped connection. Ignored while `isSending`. */
  play(moves: readonly Move[]): void;
  /** The answer comes as a later `hint`. */
  askForHint(): void;
}

export interface TurnFrame<Move, View> {
  view: View;
  /** Whose view it is. On a shared device that is whoever is to move. A spectator has none. */
  seat: Seat | undefined;
  /** All the seats are played at this one device. */
  isShared: boolean;
  /** By seat. */
  occupants: readonly Occupant[];
  phase: 'gathering' | 'playing' | 'paused' | 'over';
  /** The seats whose move it is. A replay does not say. */
  awaited?: readonly Seat[];
  outcome: Outcome | undefined;
  /** The page's menu is open over the screen, which should leave the keys alone. */
  isCovered: boolean;
  /** Moves have gone out, and the table has not answered them all yet. */
  isSending: boolean;
  /** Why the last move sent was not played. It lasts until the next is sent. */
  refusal: string | undefined;
  /** What the strongest bot would play from this view. */
  hint: readonly Move[] | 'thinking' | undefined;
  /** When the turn timer runs out, on the clock of `performance.now()`. Absent with no timer, and while paused. */
  deadline: number | undefined;
  /** Only in a replay, where nobody can move: how many times faster than usual to act things out. */
  replaySpeed?: number;
}

export interface TurnScreen<Move = unknown, View = unknown> {
  /** Usually once for each move, but moves may be skipped, and the first view may be from the middle of a match. */
  show(standing: TurnFrame<Move, View>): void;
  /** For a replay: how long to look at what is shown now before the next move. Infinity while it is being acted out. */
  holdSeconds?(): number;
  /** An image address for a seat. */
  portrait?(seat: Seat): string;
  /** Frees everything: elements, listeners, timers and sounds. */
  dispose(): void;
}

export interface TurnUi<Move = unknown, View = unknown, Config extends GameConfig = GameConfig> {
  lesson: Lesson;
  /** How to play, in three or four short lines. */
  tips: readonly string[];
  /** For the lesson and the menu. */
  keys: Record<Device, KeyList>;
  /** Offered in the lobby and the menu. Each shows a `dialog` in `root`, and resolves when that is closed. */
  extras: readonly { label: string; open(root: HTMLElement, config: Config, mixer: Mixer): Promise<void> }[];
  open(context: TurnScreenContext<Move, Config>): Promise<TurnScreen<Move, View>>;
}
