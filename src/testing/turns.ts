// What must hold for every turn-based game.
import { quoted } from '../bots/answers.ts';
import type { GameConfig, Seat, TurnGame } from '../engine/game.ts';
import { createRandom, pick } from '../engine/random.ts';
import { type Checks, checkOutcome, checkRepeats, demand, watchViews } from './claims.ts';

const MAX_MOVES = 20_000;

/** Returns the last state. */
function playAtRandom(
  game: TurnGame,
  seed: number,
  config: GameConfig,
  onMove?: (state: unknown, seat: Seat) => void,
): unknown {
  const state = game.setup(config, seed);
  const random = createRandom(seed + 1);
  for (let moves = 0; !game.outcome(state, config); moves++) {
    demand(moves < MAX_MOVES, `With random moves, seed ${seed} had not ended after ${MAX_MOVES} of them.`);
    const seat = pick(random, game.waitingOn(state));
    demand(seat !== undefined, `Seed ${seed} has no outcome, and waits on nobody.`);
    const offers = game.offers(game.view(state, seat, config), config);
    demand(offers.length, `Seed ${seed} waits on seat ${seat}, and offers it no move.`);
    const offer = pick(random, offers);
    const { data: move, error } = game.moveSchema.safeParse(JSON.parse(JSON.stringify(offer)));
    const refusal = error ? 'It does not fit moveSchema.' : game.play(state, seat, move, config);
    if (refusal) throw new Error(`The offered move ${quoted(offer)} was refused, in seed ${seed}. ${refusal}`);
    onMove?.(state, seat);
  }
  return state;
}

/** A key whose value is undefined is dropped, and reads the same afterwards. */
function isJson(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (Array.isArray(value)) return value.every(isJson);
  if (value?.constructor === Object) return Object.values(value).every((part) => part === undefined || isJson(part));
  return value === null || typeof value === 'string' || typeof value === 'boolean';
}

export const TURN_CHECKS: Checks<TurnGame> = {
  'is a pure function of its seed and moves': (subject) =>
    checkRepeats(subject, (seed, config) => playAtRandom(subject.game, seed, config)),

  'accepts what it offers, keeps its invariants, and ends with everyone ranked'({ game, matches, isSound }) {
    for (const { seed, config } of matches(10)) {
      const end = playAtRandom(game, seed, config, (state) =>
        demand(isSound?.(state, config) !== false, `An invariant is broken in seed ${seed}.`),
      );
      checkOutcome(game, config, game.outcome(end, config)!);
    }
  },

  'hands out views that survive the wire, that later moves leave alone, and that leak no secret'(subject) {
    const { seed, config } = subject.matches(1)[0]!;
    const { look, checkUnchanged } = watchViews(subject);
    playAtRandom(subject.game, seed, config, (state, seat) => {
      for (const viewer of [seat, (seat + 1) % config.players, 'spectator'] as const)
        demand(
          isJson(look(state, viewer, config)),
          'A view holds something that JSON cannot, such as a Map or Infinity.',
        );
    });
    checkUnchanged();
  },
};
