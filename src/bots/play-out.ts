// Plays a match to its end, with agents in some of its seats. An agent that breaks the rules forfeits.
import type { GameInput, Seat } from '../engine/game.ts';
import { inputRules } from '../protocol/inputs.ts';
import type { Match } from '../table/match.ts';
import { TickMatch } from '../table/tick-match.ts';
import type { TurnMatch } from '../table/turn-match.ts';
import type { Agent } from './agent.ts';
import { BotError, checkedInput, checkedMoves, illegalMove } from './answers.ts';

/** Legal moves need not bring the end nearer, as with a move and its undo. */
const MAX_MOVES_BY_A_SEAT = 10_000;

/** A match that is longer than this has rules that never end it. */
const MAX_STEPS = { ticks: 2_000_000, moves: 200_000 };

function checkLength({ steps }: Match, unit: keyof typeof MAX_STEPS): void {
  if (steps >= MAX_STEPS[unit]) throw new Error(`It had no outcome after ${steps} ${unit}.`);
}

export interface Forfeit {
  seat: Seat;
  /** It goes on from the bot's name. */
  reason: string;
}

function forfeitFor(seat: Seat, error: unknown): Forfeit {
  if (error instanceof BotError) return { seat, reason: error.message };
  throw error;
}

async function playTicks(
  match: TickMatch,
  agents: ReadonlyMap<Seat, Agent>,
  look: () => void,
): Promise<Forfeit | undefined> {
  const { game } = match.setup;
  const rules = inputRules(game.inputShape);
  const seats = [...agents].map(([seat, agent]) => ({ seat, agent, brief: match.briefFor(seat) }));
  const inputs: GameInput[] = [];
  async function decide({ seat, agent, brief }: (typeof seats)[number]): Promise<Forfeit | undefined> {
    try {
      inputs[seat] = rules.round(checkedInput(game, await agent.ask(match.view(seat), brief)), 0);
      return undefined;
    } catch (error) {
      return forfeitFor(seat, error);
    }
  }
  while (!match.outcome) {
    if (seats.length && match.tick % match.ticksPerView === 0) {
      const forfeit = (await Promise.all(seats.map(decide))).find(Boolean);
      if (forfeit) return forfeit;
    } else for (const { seat } of seats) inputs[seat] = rules.hold(inputs[seat]!);
    checkLength(match, 'ticks');
    match.step(inputs);
    look();
  }
  return undefined;
}

/** Moves that come after the seat's turn has passed are dropped. Throws a BotError. */
export function playAnswer(match: TurnMatch, seat: Seat, answer: unknown): void {
  for (const move of checkedMoves(match.setup.game, answer)) {
    const refusal = match.waitingOn.includes(seat) && match.play(seat, move);
    if (refusal) throw illegalMove(move, refusal);
  }
  if (!match.outcome && match.movesBy[seat]! >= MAX_MOVES_BY_A_SEAT)
    throw new BotError(`made ${MAX_MOVES_BY_A_SEAT} moves, and the match had still not ended.`);
}

async function playTurns(
  match: TurnMatch,
  agents: ReadonlyMap<Seat, Agent>,
  look: () => void,
): Promise<Forfeit | undefined> {
  while (!match.outcome) {
    const [seat] = match.waitingOn;
    if (seat === undefined) throw new Error('It has no outcome, and waits on nobody.');
    checkLength(match, 'moves');
    const agent = agents.get(seat);
    try {
      if (agent) playAnswer(match, seat, await agent.ask(match.view(seat), match.briefFor(seat)));
      else match.step();
    } catch (error) {
      return forfeitFor(seat, error);
    }
    look();
  }
  return undefined;
}

/** The game's own bots play the other seats. `look` is called after each tick, or each answer in a game of turns. */
export async function playOut(
  match: Match,
  agents: ReadonlyMap<Seat, Agent>,
  look: () => void,
): Promise<Forfeit | undefined> {
  try {
    return await (match instanceof TickMatch
      ? playTicks(match, agents, look)
      : playTurns(match as TurnMatch, agents, look));
  } finally {
    for (const agent of agents.values()) agent.end(match.outcome);
  }
}
