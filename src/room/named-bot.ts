// A bot that the server's command line has named, in one seat of a room's match. The match never waits for it in real
// time, and one of the game's own bots takes over if it fails.
import { checkedInput, checkedMoves, illegalMove } from '../bots/answers.ts';
import type { Bot, BotBrief, Bots } from '../engine/bot.ts';
import type { GameInput, Outcome, RealTimeGame, Seat } from '../engine/game.ts';
import { inputRules } from '../protocol/inputs.ts';
import type { Playable } from '../registry/registry.ts';
import { stateAt } from '../table/position.ts';
import type { TurnMatch } from '../table/turn-match.ts';
import type { Think } from '../table/turn-table.ts';

export interface NamedBotService {
  /** What guests may choose from, by game. */
  names: Readonly<Record<string, readonly string[]>>;
  /** A ticket stands for one seat of one match. Resolves to the bot's unchecked answer. */
  ask(question: { ticket: string; game: string; name: string; view: unknown; brief: BotBrief }): Promise<unknown>;
  /** `fault` is why the bot was taken out of the match, for the host's terminal. */
  end(ticket: string, ending: { outcome?: Outcome; fault?: string }): void;
}

export class NamedBot {
  /** Undefined until it has one, and again once it has failed or a person has taken its seat. */
  seat: Seat | undefined;
  private hasNews = false;
  private hasEnded = false;

  constructor(
    readonly name: string,
    private readonly ticket: string,
    private readonly playable: Playable,
    private readonly service: NamedBotService,
  ) {}

  /** The game's bots, with this one in its seat. A game of turns asks through `thinking` instead. */
  get seated(): Playable {
    const { game, bots } = this.playable;
    if (game.clock === 'turns') return this.playable;
    return { game, bots: { create: (brief) => this.createBot(game, bots as Bots, brief) } };
  }

  thinking(think: Think, matchOf: () => TurnMatch): Think {
    return async (question, isWanted) => {
      const { view, brief } = question;
      try {
        if (brief.seat === this.seat) return allowedMoves(matchOf(), brief.seat, await this.ask(view, brief));
      } catch (error) {
        this.fail(error);
      }
      return think(question, isWanted);
    };
  }

  /** True once, after it has failed. */
  takeNews(): boolean {
    const { hasNews } = this;
    this.hasNews = false;
    return hasNews;
  }

  /** It keeps its seat, so that the match's result and replay name it. */
  end(ending: { outcome?: Outcome; fault?: string } = {}): void {
    if (!this.hasEnded) this.service.end(this.ticket, ending);
    this.hasEnded = true;
  }

  leaveSeat(fault?: string): void {
    this.end({ fault });
    this.seat = undefined;
  }

  private ask(view: unknown, brief: BotBrief): Promise<unknown> {
    return this.service.ask({ ticket: this.ticket, game: this.playable.game.id, name: this.name, view, brief });
  }

  private fail(error: unknown): void {
    if (this.hasEnded) return;
    this.hasNews = true;
    this.leaveSeat((error as Error).message);
  }

  /** It plays the newest answer that has come, and is shown a view whenever it is not busy with one. */
  private createBot(game: RealTimeGame, bots: Bots, brief: BotBrief): Bot {
    if (brief.seat !== this.seat) return bots.create(brief);
    const rules = inputRules(game.inputShape);
    let input: GameInput = game.idle;
    let isBusy = false;
    let standIn: Bot | undefined;
    const take = (answer: unknown): void => {
      input = checkedInput(game, answer);
      isBusy = false;
    };
    return {
      decide: (view) => {
        if (brief.seat !== this.seat) {
          standIn ??= bots.create(brief);
          return standIn.decide(view);
        }
        if (!isBusy)
          this.ask(view, brief)
            .then(take)
            .catch((error: unknown) => this.fail(error));
        isBusy = true;
        const played = input;
        input = rules.hold(input);
        return played;
      },
    };
  }
}

/** Tries the moves on a copy of the state, since a table takes a bot's refused move for a fault in the game. */
function allowedMoves(match: TurnMatch, seat: Seat, answer: unknown): unknown[] {
  const { game, config } = match.setup;
  const state = stateAt(match.position(), game, config);
  const moves = checkedMoves(game, answer);
  for (const move of moves) {
    if (game.outcome(state, config) || !game.waitingOn(state).includes(seat)) break;
    const refusal = game.play(state, seat, move, config);
    if (refusal) throw illegalMove(move, refusal);
  }
  return moves;
}
