// The one place that tells real-time games from turn-based ones.
import type { Bots, TurnBots } from '../sim/bot.ts';
import type { RealTimeGame, TurnGame } from '../sim/game.ts';
import type { Contest, Lineup } from './contest.ts';
import { Match } from './match.ts';
import { TurnMatch } from './turn-match.ts';

type Turns = { game: TurnGame; bots: TurnBots };
type Playable = { game: RealTimeGame; bots: Bots } | Turns;

const takesTurns = (playable: Playable): playable is Turns => playable.game.clock === 'turns';

export const openMatch = (playable: Playable, lineup: Lineup): Contest =>
  takesTurns(playable) ? new TurnMatch({ ...playable, ...lineup }) : new Match({ ...playable, ...lineup });
