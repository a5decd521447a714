// Plays a whole match for another program, with its own bots in any of the seats.
import { BOT_LEVELS, type BotBrief, type BotLevel, type Bots, type TurnBots } from '../engine/bot.ts';
import { ChoiceError } from '../engine/choice-error.ts';
import type { Game, Outcome } from '../engine/game.ts';
import { type Choices, configure, type Design, withDefaults } from '../engine/settings.ts';
import type { Playable } from '../registry/registry.ts';
import { makeReplay } from '../replay/make.ts';
import { openMatch } from '../table/kinds.ts';

/** A game's rules with its own bots, shipped or not. */
export interface Box<OwnGame extends Game = Game, OwnBots extends Bots | TurnBots = Bots | TurnBots> {
  game: OwnGame;
  bots: OwnBots;
}

export interface MatchOptions<OwnBots> extends Choices {
  /** 1 by default. The same options always give the same match. */
  seed?: number;
  /** By seat: a level of the game's own bots, or bots of yours. The rest are `normal`. */
  seats?: readonly (BotLevel | OwnBots)[];
  /** A map as its file holds it, in place of a shipped one. */
  ownMap?: unknown;
}

export interface PlayedMatch {
  outcome: Outcome;
  /** Of the last state. */
  hash: string;
  /** The bytes of a `.rumpus` file. */
  replay(): Uint8Array;
}

/** Throws a ChoiceError for an option that the game does not have. */
export function playMatch<OwnBots extends Bots | TurnBots>(
  { game, bots }: Box<Game, OwnBots>,
  { seed = 1, seats = [], ownMap, ...choices }: MatchOptions<NoInfer<OwnBots>> = {},
): PlayedMatch {
  const design: Design = { game: game.id, name: 'own map', map: ownMap };
  const config = configure(game, choices, design);
  const unknown = seats.find((seat) => typeof seat === 'string' && !BOT_LEVELS.includes(seat));
  if (unknown) throw new ChoiceError(`There is no level "${unknown}". The levels are: ${BOT_LEVELS.join(', ')}.`);
  if (seats.length > config.players)
    throw new ChoiceError(`This match has ${config.players} seats, not ${seats.length}. Set \`players\` for more.`);
  const levels = Array.from({ length: config.players }, (_, seat) => {
    const sitter = seats[seat];
    return typeof sitter === 'string' ? sitter : 'normal';
  });
  const botsOf = ({ seat }: BotBrief): Bots & TurnBots =>
    (typeof seats[seat] === 'object' ? seats[seat] : bots) as never;
  const mixed: Bots & TurnBots = {
    create: (brief) => botsOf(brief).create(brief),
    think: (view, brief) => botsOf(brief).think(view, brief),
  };
  const match = openMatch({ game, bots: mixed } as Playable, { config, seed, levels });
  const journal = match.record();
  const outcome = match.playOut();
  const [hash, page] = [match.hash(), journal.turnPage()];
  const players = levels.map((level, seat) => ({ name: game.botName(seat), isBot: true, level }));
  const mapName = ownMap === undefined ? withDefaults(game, choices).map : design.name;
  const log = { game: game.id, mapName, config, seed, players, pages: page ? [page] : [], hash };
  return { outcome, hash, replay: () => makeReplay(game, log) };
}
