// What a player can send: an action, an undo, or the end of the turn.
import * as z from 'zod';
import type { Seat } from '../../../src/engine/game.ts';
import { type Action, act, refusalOf } from './actions.ts';
import { DIRECTIONS, NONE } from './board.ts';
import { type Config, copyOf } from './position.ts';
import { hooksOf, type LoggedEvent, rollForTurn, type State } from './state.ts';
import { endTurn, isOver } from './turns.ts';

export type Move = Action | { kind: 'undo' } | { kind: 'end' };

const action = { unit: z.int(), direction: z.literal(DIRECTIONS) };

export const moveSchema: z.ZodType<Move> = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['move', 'push', 'pull']), ...action }),
  z.strictObject({ kind: z.literal('lift'), ...action, block: z.int() }),
  z.strictObject({ kind: z.literal('undo') }),
  z.strictObject({ kind: z.literal('end') }),
]);

const thisTurn = (log: LoggedEvent[]): LoggedEvent[] => log.slice(log.findLastIndex(({ kind }) => kind === 'turn'));

/** Counted once a turn is over, so that what was undone does not count. */
function countTurn(state: State): void {
  const { counts, position, log } = state;
  for (const { kind } of thisTurn(log)) {
    if (kind === 'block') counts.blocksMoved++;
    if (kind === 'fight') counts.combats++;
    if (kind === 'torch') counts.torchesTurned++;
  }
  const lead = position.torches.reduce((sum, side) => sum + (side === NONE ? 0 : side ? -1 : 1), 0);
  const leader = lead === 0 ? state.leader : lead > 0 ? 0 : 1;
  if (state.leader !== NONE && leader !== state.leader) counts.leadChanges++;
  state.leader = leader;
}

function passTurn(state: State, config: Config): void {
  countTurn(state);
  state.log = thisTurn(state.log);
  state.undo = [];
  endTurn(state.position, config, hooksOf(state, config));
  if (!isOver(state.position, config)) rollForTurn(state, config);
}

function takeBack(state: State): string | undefined {
  const before = state.undo.pop();
  if (!before) return 'There is nothing to undo since the last die was rolled or something was revealed.';
  state.position = before.position;
  state.log.length = before.logLength;
  return undefined;
}

export function play(state: State, seat: Seat, move: Move, config: Config): string | undefined {
  const { position, log } = state;
  if (isOver(position, config)) return 'The game is over.';
  if (seat !== position.side) return 'It is not your turn.';
  if (move.kind === 'undo') return takeBack(state);
  if (move.kind === 'end') return void passTurn(state, config);
  const refusal = refusalOf(position, move, config);
  if (refusal) return refusal;

  const logLength = log.length;
  state.undo.push({ position: copyOf(position), logLength });
  act(position, move, config, hooksOf(state, config));
  if (log.slice(logLength).some(({ kind }) => kind === 'fight' || kind === 'reveal')) state.undo = [];
  if (position.winner !== NONE) countTurn(state);
  return undefined;
}
