// What a screen may show before its match: a story, a character select, instructions. The page runs these acts in
// order, with the tabs, the timer and the Play button along the bottom, and holds the match until they are over.
import type { GameView, Seat } from '../engine/game.ts';
import type { NavDirection } from './input/menu-navigation.ts';
import type { Frame } from './screen.ts';

/** How long a whole prelude lasts for a player who gives no input, the first time and in a rematch. */
const IDLE_SECONDS = { first: 12, rematch: 3 };

/** A cutscene makes a first prelude longer, and does not shorten the acts after it. */
const MIN_ACT_SECONDS = { first: 5, rematch: 2 };

export interface Act<View extends GameView = GameView> {
  /** On its tab. */
  title: string;
  /**
   * The length of a cutscene, which only a click skips. Other acts share the rest of the idle time, and wait for a
   * player who has given any input.
   */
  seconds?: number;
  /** It teaches the game, so it stays until a player who keeps nobody waiting moves on. */
  isLesson?: boolean;
  /** The others are left out of a rematch, but for their tabs. */
  isForRematch?: boolean;
  /** `layer` is empty and fills the window, of which the page's bar takes the lowest `var(--prelude-bar)`. */
  open(layer: HTMLElement, seat: Seat): OpenAct<View>;
}

export interface OpenAct<View extends GameView = GameView> {
  /** Called in place of the screen's own `draw`, while the HUD is hidden. */
  draw(frame: Frame<View>, secondsOpen: number): void;
  nudge?(way: NavDirection): void;
  /** The page removes the layer. */
  close?(): void;
}

/** How long each act lasts for a player who touches nothing. One of 0 seconds is passed over. */
export function idleSecondsOf(acts: readonly Pick<Act, 'seconds' | 'isForRematch'>[], isRematch: boolean): number[] {
  const shown = acts.filter((act) => !isRematch || act.isForRematch);
  const time = isRematch ? 'rematch' : 'first';
  const spare = shown.reduce((left, { seconds = 0 }) => left - seconds, IDLE_SECONDS[time]);
  const share = Math.max(MIN_ACT_SECONDS[time], spare / shown.filter(({ seconds }) => seconds === undefined).length);
  return acts.map((act) => (shown.includes(act) ? (act.seconds ?? share) : 0));
}
