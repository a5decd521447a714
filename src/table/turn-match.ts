// One turn-based match with no clock and no network.
import type { BotBrief, TurnBots } from '../engine/bot.ts';
import { botChance, setUp } from '../engine/chance.ts';
import type { Outcome, Seat, TurnGame, Viewer } from '../engine/game.ts';
import { hashOf } from '../engine/hash.ts';
import { type Journal, movesIn, TurnJournal } from '../replay/journal.ts';
import type { Lineup, Match } from './match.ts';
import { type Position, positionOf, stateAt } from './position.ts';

export type TurnMatchSetup = Lineup & { game: TurnGame; bots: TurnBots };

export class TurnMatch implements Match {
  readonly seconds = 0;
  /** How many moves have been played, in all and by seat. */
  moves = 0;
  movesBy: number[];
  outcome: Outcome | undefined;
  private state: unknown;
  private journal: TurnJournal | undefined;

  constructor(readonly setup: TurnMatchSetup) {
    this.state = setUp(setup.game, setup.config, setup);
    this.movesBy = Array(setup.config.players).fill(0);
  }

  get steps(): number {
    return this.moves;
  }

  get waitingOn(): Seat[] {
    return this.outcome ? [] : this.setup.game.waitingOn(this.state);
  }

  get timer(): ReturnType<TurnGame['timer']> {
    return this.setup.game.timer(this.state, this.setup.config);
  }

  /** Returns the reason if the move is refused. */
  play(seat: Seat, move: unknown): string | undefined {
    const { game, config } = this.setup;
    const refusal = game.play(this.state, seat, move, config);
    if (refusal) return refusal;
    this.journal?.add(seat, move);
    this.moves++;
    this.movesBy[seat]!++;
    this.outcome = game.outcome(this.state, config);
    return undefined;
  }

  /** A bot's move that is refused is a fault in the bot, which would otherwise stall the match for ever. */
  playForBot(seat: Seat, move: unknown): void {
    const refusal = this.play(seat, move);
    if (refusal) throw new Error(`The bot in seat ${seat} played ${JSON.stringify(move)}. ${refusal}`);
  }

  briefFor(seat: Seat): BotBrief {
    const { config, levels } = this.setup;
    // It needs no key, since a turn-based bot gets a new seed each time that it thinks.
    const { seed } = botChance(this.setup, seat, this.moves, this.moves);
    return { config, seat, level: levels[seat]!, seed };
  }

  /** Lets the first seat that is waited on think once, and plays and returns its moves. */
  step(): unknown[] {
    const seat = this.waitingOn[0]!;
    const moves = this.setup.bots.think(this.view(seat), this.briefFor(seat));
    if (!moves.length) throw new Error(`The bot in seat ${seat} has no move.`);
    for (const move of moves) if (this.waitingOn.includes(seat)) this.playForBot(seat, move);
    return moves;
  }

  playOut(): Outcome {
    while (!this.outcome) this.step();
    return this.outcome;
  }

  inspect<Result>(read: (state: unknown) => Result): Result {
    return read(this.state);
  }

  record(): Journal {
    this.journal = new TurnJournal();
    return this.journal;
  }

  replay(pages: Iterable<Uint8Array>): void {
    for (const [seat, move] of movesIn(pages)) this.playForBot(seat, move);
  }

  hasSecrets(): boolean {
    const { game } = this.setup;
    if (game.hasSecrets) return game.hasSecrets(this.state);
    const common = JSON.stringify(this.view('spectator'));
    return this.movesBy.some((_, seat) => JSON.stringify(this.view(seat)) !== common);
  }

  position(): Position {
    return { ...positionOf(this.setup.game, this.state, this.moves), movesBy: [...this.movesBy] };
  }

  resume(position: Position): void {
    const { game, config } = this.setup;
    this.state = stateAt(position, game, config);
    this.moves = position.steps;
    this.movesBy = [...position.movesBy!];
    this.outcome = game.outcome(this.state, config);
  }

  view(viewer: Viewer): unknown {
    return this.setup.game.view(this.state, viewer, this.setup.config);
  }

  hash(): string {
    return hashOf(this.state);
  }
}
