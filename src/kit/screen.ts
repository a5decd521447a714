// The interface between the pages and a real-time game's screen. The page owns the clock, the network, the devices, the
// menus and the results table. The screen owns the scene, the HUD and the sounds.
import type { Readout } from '../engine/controller.ts';
import type { GameConfig, GameInput, GameView, Intent, Outcome, Seat } from '../engine/game.ts';
import type { Mixer } from './audio/mixer.ts';
import type { ControlScheme, Controls } from './input/controls.ts';
import type { Lesson } from './lesson.ts';
import type { Act } from './prelude.ts';

export interface Occupant {
  /** Text typed by a person: show it as text, never as markup. */
  name: string;
  /** `away` is a person for whom a bot is playing. */
  kind: 'person' | 'away' | 'bot';
  /** Present if he plays on a television, with his phone as the controller. */
  television?: number;
}

export interface ScreenContext<Config extends GameConfig> {
  /** An empty, positioned element that fills the window, or the player's pane of it. */
  root: HTMLElement;
  /** Another, which lies over the controls, for the few parts that take a click. */
  front: HTMLElement;
  /** Puts the menu away if it is open, but leaves a paused match paused. */
  foldMenu(): void;
  config: Config;
  controls: Controls;
  mixer: Mixer;
  /** On a split screen, which pane this is, from 0. Only the first player's choices are stored. */
  place?: number;
}

/** One of the players who share a television's picture. */
export interface LocalPlayer<View extends GameView> {
  seat: Seat;
  /** That of his phone. */
  colour: string;
  /** His predicted character, and the moment that it is shown at. There is none while a bot plays for him. */
  own: View['own'];
  ownTick: number;
}

export interface Frame<View extends GameView> {
  /**
   * Everyone else as they were a moment ago, blended between snapshots, so `tick` has a fraction.
   * `own` is the player's predicted character, and is absent for a spectator.
   */
  view: View;
  /**
   * The moment that `view.own` is shown at, which is ahead of `view.tick` and has a fraction too. What the player
   * does on the tick now under way already shows, so a stamp in `own` can be up to one tick later than this.
   */
  ownTick: number;
  /** It can change during a match, when a spectator takes a seat. */
  seat: Seat | undefined;
  /** By seat. */
  occupants: readonly Occupant[];
  /** Since the last frame, and at most 0.25. It is 0 while the match is paused. */
  seconds: number;
  /** `gathering` is the wait at tick 0 until everyone's page has loaded, and is through any prelude. */
  phase: 'gathering' | 'playing' | 'paused' | 'over';
  outcome: Outcome | undefined;
  /** Nobody is at the controls. `own` is as it was recorded, and so is where it looks. */
  isReplay?: boolean;
  /** With a shared camera: the players whom it must keep in the picture. The view is then a spectator's. */
  locals?: readonly LocalPlayer<View>[];
}

export interface Screen<Input extends GameInput = GameInput, View extends GameView = GameView> {
  /** What the player asks for now. Called before each frame and between frames; a press is reported once. */
  intent(): Intent<Input>;
  /** Frames may come at any rate and may skip seconds, so effects follow from changes in the view. */
  draw(frame: Frame<View>): void;
  /** A replay has jumped to another moment or another seat: forget what was seen. Without it, the screen is reopened. */
  cut?(): void;
  /** An image address for the character in a seat. */
  portrait(seat: Seat): string;
  /** What the bot in a seat goes by, where that depends on how she looks. */
  botName?(seat: Seat): string;
  /** For a ping: where a teammate was in the last frame, in pixels from the top left. It may be off the screen. */
  locate?(seat: Seat): { x: number; y: number } | undefined;
  /** Shown in order before the match, to a player who is there when it is called. */
  prelude?: readonly Act<View>[];
  /** Something to inspect during a pause. The menu offers it, and closes when it is opened. */
  study?: { label: string; open(): void };
  /** Frees everything: elements, listeners, sounds and GPU objects. */
  dispose(): void;
}

/** Turns one player's controls into his input, by the picture of a shared camera. */
export interface Steering<Input extends GameInput = GameInput, View extends GameView = GameView> {
  intent(): Intent<Input>;
  /** Called with each frame of his seat. */
  follow(frame: Frame<View>): void;
}

/** What a phone needs to be a controller. It must import nothing that draws the game. */
export interface ControllerUi {
  scheme: ControlScheme;
  lesson: Lesson;
  /** How to play, in three or four short lines. */
  tips: readonly string[];
}

export interface GameUi<
  Input extends GameInput = GameInput,
  View extends GameView = GameView,
  Config extends GameConfig = GameConfig,
> extends ControllerUi {
  /** The menu then offers a field of view. */
  isFirstPerson?: boolean;
  /** For a game with `hasSharedCamera`. */
  steer?(controls: Controls, config: Config): Steering<Input, View>;
  /** What the player's controller shows. The frame has an `own`. */
  readout?(frame: Frame<View>, config: Config): Readout;
  /** Rejects with a plain message for the player if this browser cannot show the game. */
  open(context: ScreenContext<Config>): Promise<Screen<Input, View>>;
}
