// Analyses the replay of a game of turns: the chance of winning through the match, and what choices and dice did to it.
import type { TurnBots } from '../engine/bot.ts';
import { setUp } from '../engine/chance.ts';
import { type GameConfig, type Outcome, type Seat, type TurnGame, winningSeats } from '../engine/game.ts';
import { hashOf } from '../engine/hash.ts';
import type { Judge } from '../engine/judge.ts';
import { movesIn, type PlayedMove } from './journal.ts';
import type { Playback } from './playback.ts';
import { pagesOf } from './read.ts';
import { rerun } from './rerun.ts';

/** The moves from one roll of the dice to the next. */
export interface Stretch {
  /** How many moves had been played when it began, and when it ended. */
  from: number;
  to: number;
  /** As it began, and as it ended. */
  state: unknown;
  after: unknown;
  movesBySeat: unknown[][];
}

/** Moves that would have given a seat a better chance than those that it played. */
export interface Alternative {
  seat: Seat;
  moves: unknown[];
  chance: number;
  /** In words: these moves, and those that were played. */
  better: string;
  played: string;
}

export interface JudgedStretch extends Omit<Stretch, 'after'> {
  name: string;
  /** By seat: the chance of winning at its start with the best moves, and with those that were played. */
  best: number[];
  chosen: number[];
  alternatives: Alternative[];
  /** By seat: what the dice did at its end, in words. */
  rolls: string[];
}

/** Cuts a match into stretches. Moves after the last roll of an unfinished match are left out. */
export function stretchesOf(
  game: TurnGame,
  judge: Judge,
  config: GameConfig,
  start: unknown,
  moves: Iterable<PlayedMove>,
): Stretch[] {
  const state = structuredClone(start);
  const stretches: Stretch[] = [];
  const noMoves = (): unknown[][] => Array.from({ length: config.players }, () => []);
  let open = { from: 0, state: start, movesBySeat: noMoves() };
  let to = 0;
  for (const [seat, move] of moves) {
    game.play(state, seat, move, config);
    open.movesBySeat[seat]!.push(move);
    to++;
    if (judge.rollOf(state) === judge.rollOf(open.state) && !game.outcome(state, config)) continue;
    const after = structuredClone(state);
    stretches.push({ ...open, to, after });
    open = { from: to, state: after, movesBySeat: noMoves() };
  }
  return stretches;
}

/** The better moves are the hard bot's, so they are chosen from no more than the player could see. */
export function judgeStretch(
  game: TurnGame,
  bots: TurnBots & { judge: Judge },
  config: GameConfig,
  { after, ...stretch }: Stretch,
): JudgedStretch {
  const { judge } = bots;
  const { state, movesBySeat, from } = stretch;
  const chosen = judge.chances(state, movesBySeat, config);
  const alternatives: Alternative[] = [];
  let bestMoves = movesBySeat;
  let best = chosen;
  for (const seat of game.waitingOn(state)) {
    const played = movesBySeat[seat]!;
    if (!played.length) continue;
    const moves = bots.think(game.view(state, seat, config), { config, seat, level: 'hard', seed: from });
    if (JSON.stringify(moves) === JSON.stringify(played)) continue;
    const chances = judge.chances(state, movesBySeat.with(seat, moves), config);
    if (chances[seat]! <= chosen[seat]!) continue;
    const describe = (some: unknown[]): string => judge.describeMoves(state, seat, some, config);
    alternatives.push({ seat, moves, chance: chances[seat]!, better: describe(moves), played: describe(played) });
    bestMoves = bestMoves.with(seat, moves);
    best = chances;
  }
  if (alternatives.length > 1) best = judge.chances(state, bestMoves, config);
  const rolls = movesBySeat.map((_, seat) => judge.describeRoll(after, seat, config));
  return { ...stretch, name: judge.nameOf(state, config), best, chosen, alternatives, rolls };
}

/** A seat's chance had it played these moves in a stretch, or undefined while they do not yet finish its part. */
export function chanceAfter(
  game: TurnGame,
  judge: Judge,
  config: GameConfig,
  { state, movesBySeat }: Pick<Stretch, 'state' | 'movesBySeat'>,
  seat: Seat,
  moves: readonly unknown[],
): number | undefined {
  const now = structuredClone(state);
  for (const [index, move] of moves.entries()) {
    game.play(now, seat, move, config);
    if (judge.rollOf(now) !== judge.rollOf(state) || game.outcome(now, config) || !game.waitingOn(now).includes(seat))
      return judge.chances(state, movesBySeat.with(seat, moves.slice(0, index + 1)), config)[seat];
  }
  return undefined;
}

/** By seat. A stalemate is shared by all, unless someone played alone. */
export function sharesOf(outcome: Outcome, players: number): number[] {
  const winners = winningSeats(outcome);
  const share = outcome.winners.length ? 1 / outcome.winners.length : 0;
  const stalemate = outcome.isStalemate && players > 1 ? 1 / players : 0;
  return Array.from({ length: players }, (_, seat) => (winners.includes(seat) ? share : stalemate));
}

/** Whether today's rules lead from a replay's moves to its last state, as they may under another `rulesVersion` too. */
function playsTheSame({ game, config, replay }: Playback): boolean {
  try {
    const state = setUp(game, config, replay.header);
    const steps = [...rerun(game, config, state, pagesOf(replay))].length;
    return steps === replay.header.steps && hashOf(state) === replay.header.hashes.at(-1);
  } catch {
    return false;
  }
}

/** Yields each stretch as it is judged. Throws an Error with a plain message if the match cannot be analysed. */
export function* analyse(playback: Playback, bots: TurnBots): Generator<JudgedStretch> {
  const { game, config, replay } = playback;
  const { judge } = bots;
  if (game.clock !== 'turns' || !judge) throw new Error('This game has no analysis.');
  if (!playsTheSame(playback)) {
    const isOld = replay.header.rulesVersion !== game.rulesVersion;
    throw new Error(
      isOld
        ? 'This match was played under other rules, so it cannot be analysed.'
        : 'The moves in this replay do not lead to its result.',
    );
  }
  const stretches = stretchesOf(game, judge, config, setUp(game, config, replay.header), movesIn(pagesOf(replay)));
  for (const stretch of stretches) yield judgeStretch(game, { ...bots, judge }, config, stretch);
}
