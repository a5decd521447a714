// Opens the kind of match or table that a game needs: real-time or turn-based.
import type { Bots, TurnBots } from '../engine/bot.ts';
import type { RealTimeGame, TurnGame } from '../engine/game.ts';
import type { Lineup, Match } from './match.ts';
import type { Table } from './table.ts';
import { TickMatch } from './tick-match.ts';
import { TickTable } from './tick-table.ts';
import { TurnMatch } from './turn-match.ts';
import { type Think, TurnTable } from './turn-table.ts';

type Turns = { game: TurnGame; bots: TurnBots };
type Playable = { game: RealTimeGame; bots: Bots } | Turns;

const takesTurns = (playable: Playable): playable is Turns => playable.game.clock === 'turns';

export const openMatch = (playable: Playable, lineup: Lineup): Match =>
  takesTurns(playable) ? new TurnMatch({ ...playable, ...lineup }) : new TickMatch({ ...playable, ...lineup });

/** `now` is in milliseconds. */
export const openTable = (
  playable: Playable,
  lineup: Lineup,
  { now, think, onTick }: { now(): number; think: Think; onTick?(ticksLate: number): void },
): Table =>
  takesTurns(playable)
    ? new TurnTable({ ...playable, ...lineup }, now, think)
    : new TickTable({ ...playable, ...lineup }, now, onTick);
