// What the conformance suite is told about a game, and what its checks are handed.
import type { Bots, TurnBots } from '../engine/bot.ts';
import type { Game, GameConfig, Outcome, Viewer } from '../engine/game.ts';
import { hashOf } from '../engine/hash.ts';
import type { Choices } from '../engine/settings.ts';

export interface Claims<State = unknown, Config = GameConfig> {
  /** Tuning for a short match. */
  quick?: Choices['tuning'];
  /** Whether the invariants hold. It is asked after every step. */
  isSound?(state: State, config: Config): boolean;
  /** Changes, in a copy of the state, everything that the viewer may not know. */
  disturbSecrets?(state: State, viewer: Viewer, config: Config): void;
}

export interface Subject<OwnGame extends Game = Game> extends Claims {
  game: OwnGame;
  bots: Bots | TurnBots;
  mode: string;
  /** The seeds and configs of this many short matches. They have the usual number of players, the most, the fewest, and others. */
  matches(count: number): { seed: number; config: GameConfig }[];
}

/** Each throws if the game does not do as its name says. */
export type Checks<OwnGame extends Game = Game> = Record<string, (subject: Subject<OwnGame>) => void | Promise<void>>;

export function demand(holds: unknown, fault: string): asserts holds {
  if (!holds) throw new Error(fault);
}

export function checkRepeats({ matches }: Subject, play: (seed: number, config: GameConfig) => unknown): void {
  for (const { seed, config } of matches(2)) {
    const first = hashOf(play(seed, config));
    demand(
      hashOf(play(seed, config)) === first,
      `Seed ${seed} ended in two different states. Take chance only from createRandom(seed), and keep all else in the state.`,
    );
  }
}

export function checkOutcome(game: Game, config: GameConfig, { standings, winners, metrics }: Outcome): void {
  const seats = new Set(standings.map(({ seat }) => seat));
  demand(
    standings.length === config.players && seats.size === config.players,
    'The standings must list each seat once.',
  );
  demand(
    winners.every((side) => side in game.sides(config)),
    'A winner is not an index into the sides.',
  );
  demand(Object.values(metrics).every(Number.isFinite), 'A metric is not a finite number.');
}

/** Takes views during a match, and checks that each holds no secret and stays as it was. */
export function watchViews({ game, disturbSecrets }: Subject): {
  look(state: unknown, viewer: Viewer, config: GameConfig): unknown;
  checkUnchanged(): void;
} {
  const views: [view: unknown, hash: string][] = [];
  return {
    look(state, viewer, config) {
      const view = game.view(state, viewer, config);
      const disturbed = structuredClone(state);
      disturbSecrets?.(disturbed, viewer, config);
      const hash = hashOf(view);
      demand(hashOf(game.view(disturbed, viewer, config)) === hash, `The view of ${viewer} shows a secret.`);
      views.push([view, hash]);
      return view;
    },
    checkUnchanged: () =>
      demand(
        views.every(([view, hash]) => hashOf(view) === hash),
        'A later step changed a view. A view must copy what the rules go on to change.',
      ),
  };
}
