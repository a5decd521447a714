// What every game is: plain state, and free functions that make a match a pure function of its seed and inputs.
import type * as z from 'zod';
import type { Group } from './groups.ts';
import type { RealTimeReplaying, Replaying } from './replaying.ts';
import type { Shape } from './shape.ts';
import type { Telemetry } from './telemetry.ts';
import type { TuningTable } from './tuning.ts';
import type { Vec3 } from './vector.ts';

/** Counted from 0. */
export type Seat = number;
export type Viewer = Seat | 'spectator';

/** People and bots alike get a view this often, or as near to it as whole ticks allow. */
export const VIEWS_PER_SECOND = 20;

export const ticksPerView = ({ clock }: Pick<RealTimeGame, 'clock'>): number =>
  Math.ceil(clock.ticksPerSecond / VIEWS_PER_SECOND);

export interface GameConfig<Tuning = unknown, Level = unknown> {
  mode: string;
  players: number;
  map: Level;
  tuning: Tuning;
}

export interface GameInput {
  /** How many ticks in the past the sender saw the others. Hits are judged against that moment. */
  lag: number;
}

/** What a person or a bot decides. The client and the table add the lag. */
export type Intent<Input extends GameInput> = Omit<Input, 'lag'>;

/** A view is a value: later ticks never change one that was handed out. */
export interface GameView<Own extends Vec3 = Vec3> {
  /** How many steps have been played. */
  readonly tick: number;
  /** The viewer's own character, in enough detail to predict it. A spectator has none. */
  readonly own: Own | undefined;
}

/** A team, or one seat where everyone plays alone. */
export interface Side {
  name: string;
  seats: Seat[];
}

export interface Outcome {
  /** Indexes into the game's sides. More than one is a shared win. */
  winners: number[];
  /** A limit ended the match before anyone reached its goal. */
  isStalemate: boolean;
  /** For a game that is played together, where who won says too little. */
  headline?: string;
  /** The results table. The first column decided the match. */
  columns: { label: string; unit?: 'seconds' }[];
  /** Best first. Seats that tie share a place. */
  standings: { seat: Seat; place: number; figures: number[] }[];
  /** In a game of teams: each side, with its score. */
  teams?: (Side & { score: number })[];
  /** Totals for the lab. */
  metrics: Record<string, number>;
}

export const winningSeats = ({ winners, teams }: Outcome): Seat[] =>
  winners.flatMap((side) => teams?.[side]?.seats ?? [side]);

export interface Range {
  min: number;
  max: number;
}

export interface Mode {
  id: string;
  name: string;
  /** The first is the default. */
  maps: readonly string[];
  defaultPlayers: number;
  /** Where it takes fewer than the game does. */
  players?: Range;
  /** Its maps are meant to be played in order, so winning one leads to the next. */
  isSeries?: boolean;
}

/** The fields that real-time and turn-based games share. */
interface GameBase<State, View, Config extends GameConfig> {
  id: string;
  /** Raised whenever the same seed and inputs would play out differently. */
  rulesVersion: number;
  players: Range;
  /** The first is the default. */
  modes: readonly Mode[];
  /** The shipped maps by id, as their files hold them. */
  maps: Readonly<Record<string, { name: string }>>;
  mapSchema: z.ZodType<Config['map']>;
  /** A sentence for each reason why a well-formed map cannot be played. */
  mapFaults?(map: Config['map'], tuning: Config['tuning']): string[];
  /** Why a mode cannot be played on this kind of map at all. */
  modeFault?(mode: string, map: Config['map']): string | undefined;
  tuning: TuningTable;
  /** What the lab can measure the worth of, by a plural noun such as `buffs`. */
  groups?: Readonly<Record<string, Group>>;
  surveying?: Telemetry<State, Config>;
  /** What the bot in a seat is called. */
  botName(seat: Seat): string;
  sides(config: Config): Side[];
  /** In a live match, `createRandom(seed)` and `deriveRandom(seed, use)` draw on its secret while this runs. */
  setup(config: Config, seed: number): State;
  /** Brings the state of a saved match up to date, where its shape has changed since `rulesVersion`. It may throw. */
  migrate?(state: unknown, rulesVersion: number, config: Config): State;
  /** What one viewer may see. Players and bots get nothing else from the state. */
  view(state: State, viewer: Viewer, config: Config): View;
  /**
   * Whether any seat now knows something that the others must not. While it does, no latecomer gets a seat. By default
   * a game of turns has secrets while a seat's view differs from a spectator's, and a real-time game has none.
   */
  hasSecrets?(state: State): boolean;
  outcome(state: State, config: Config): Outcome | undefined;
}

/** A game that advances by ticks, and takes one input from every seat on each tick. */
export interface RealTimeGame<
  State = unknown,
  Input extends GameInput = GameInput,
  View extends GameView = GameView,
  Config extends GameConfig = GameConfig,
> extends GameBase<State, View, Config> {
  clock: { ticksPerSecond: number };
  inputShape: Shape<Input>;
  viewShape: Shape<View>;
  replaying?: RealTimeReplaying<State, View, Config>;
  /** A television shows all its players in one picture. Otherwise it splits, for four at most. */
  hasSharedCamera?: boolean;
  /** The input of someone who touches nothing. */
  idle: Input;
  /** Plays one tick in place, with one input for each seat. */
  step(state: State, inputs: readonly Input[], config: Config): void;
  /** Plays `tick` in place for the viewer's own character alone, against the newest view that has arrived. */
  predict(own: NonNullable<View['own']>, input: Input, tick: number, view: View, config: Config): void;
}

/** A game that advances when a seat makes a move. Its moves and views are sent as JSON. */
export interface TurnGame<State = unknown, Move = unknown, View = unknown, Config extends GameConfig = GameConfig>
  extends GameBase<State, View, Config> {
  clock: 'turns';
  moveSchema: z.ZodType<Move>;
  replaying?: Replaying<State, View, Config>;
  /** The seats that may move now. */
  waitingOn(state: State): Seat[];
  /**
   * Every move that the viewer may make now. Where a move is a whole plan: those one change away from his own.
   * The `idle` probe plays the last, which should be the one that passes.
   */
  offers(view: View, config: Config): Move[];
  /** Plays a move in place. A move that is not allowed changes nothing, and the reason is returned. */
  play(state: State, seat: Seat, move: Move, config: Config): string | undefined;
  /** The turn timer, if there is one. It starts again when `turn` changes, and plays `move` for whoever is late. */
  timer(state: State, config: Config): TurnTimer<Move> | undefined;
}

export interface TurnTimer<Move> {
  turn: number;
  seconds: number;
  move: Move;
  /** The timer only keeps others from waiting, so it does not run when all players share one device. */
  isCourtesy?: boolean;
}

export type Game = RealTimeGame | TurnGame;

/** Ranks seats by their first figure, highest first. */
export function rank(figuresBySeat: readonly number[][]): Outcome['standings'] {
  return figuresBySeat
    .map((figures, seat) => ({
      seat,
      place: 1 + figuresBySeat.filter((other) => other[0]! > figures[0]!).length,
      figures,
    }))
    .sort((a, b) => a.place - b.place);
}
