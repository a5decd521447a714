// Plays a whole match for another program, with its own bots in any of the seats.
import { BotError, checkedInput, checkNotPromise } from '../bots/answers.ts';
import { playAnswer } from '../bots/play-out.ts';
import { type BotLevel, type Bots, levelFor, type TurnBots } from '../engine/bot.ts';
import { ChoiceError } from '../engine/choice-error.ts';
import type { Game, Outcome, Seat } from '../engine/game.ts';
import { botPlayer } from '../replay/log.ts';
import { makeReplay } from '../replay/make.ts';
import { TickMatch } from '../table/tick-match.ts';
import { TurnMatch } from '../table/turn-match.ts';
import { type Box, type PlayOptions, readBot, readOptions } from './options.ts';

export interface MatchOptions<OwnBots> extends PlayOptions {
  /** By seat: a level of the game's own bots, the name of a probe, or bots of yours. The rest are `normal`. */
  seats?: readonly (BotLevel | (string & {}) | OwnBots)[];
}

export interface PlayedMatch {
  outcome: Outcome;
  /** Of the last state. */
  hash: string;
  /** The bytes of a `.rumpus` file. */
  replay(): Uint8Array;
}

function inSeat<Result>(seat: Seat, play: () => Result): Result {
  try {
    return play();
  } catch (error) {
    throw error instanceof BotError ? new BotError(`The bot in seat ${seat} ${error.message}`) : error;
  }
}

/**
 * Throws a ChoiceError for an option that the game does not have, and a BotError for an answer that the rules do not
 * allow.
 */
export function playMatch<OwnBots extends Bots | TurnBots>(
  box: Box<Game, OwnBots>,
  options: MatchOptions<NoInfer<OwnBots>> = {},
): PlayedMatch {
  const { game } = box;
  const { seats = [] } = options;
  const { config, mapName, seed } = readOptions(game, options, ['seats']);
  if (seats.length > config.players)
    throw new ChoiceError(`This match has ${config.players} seats, not ${seats.length}. Set \`players\` for more.`);
  const seated = Array.from({ length: config.players }, (_, seat) => readBot(box, seats[seat] ?? 'normal'));
  const lineup = { config, seed, levels: seated.map(({ name, own }) => (own ? 'normal' : levelFor(name))) };
  const botsIn = (seat: Seat): Bots & TurnBots => (seated[seat]!.own ?? box.bots) as never;
  /** A view may share objects with the state, which a bot of the caller's could otherwise edit. */
  const shown = <View>(seat: Seat, view: View): View => (seated[seat]!.own ? structuredClone(view) : view);

  const checkedBots: Bots = {
    create(brief) {
      const { seat } = brief;
      const bot = botsIn(seat).create(brief);
      inSeat(seat, () => checkNotPromise(bot));
      return { decide: (view) => inSeat(seat, () => checkedInput(game as never, bot.decide(shown(seat, view)))) };
    },
  };
  const match =
    game.clock === 'turns'
      ? new TurnMatch({ game, bots: box.bots as TurnBots, ...lineup })
      : new TickMatch({ game, bots: checkedBots, ...lineup });
  const journal = match.record();
  while (!match.outcome) {
    if (match instanceof TickMatch) match.step();
    else {
      const seat = match.waitingOn[0]!;
      inSeat(seat, () =>
        playAnswer(match, seat, botsIn(seat).think(shown(seat, match.view(seat)), match.briefFor(seat))),
      );
    }
  }
  const [hash, page] = [match.hash(), journal.turnPage()];
  const players = seated.map(({ name, own }, seat) => (own ? { name, isBot: true } : botPlayer(game, seat, name)));
  const log = { game: game.id, mapName, config, seed, players, pages: page ? [page] : [], hash };
  return { outcome: match.outcome, hash, replay: () => makeReplay(game, log) };
}
