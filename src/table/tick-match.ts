// One real-time match with no clock and no network: the rules, and a bot in every seat that no person is playing.
import type { Bot, BotBrief, Bots } from '../engine/bot.ts';
import { botChance, setUp } from '../engine/chance.ts';
import {
  type GameInput,
  type GameView,
  type Outcome,
  type RealTimeGame,
  type Seat,
  ticksPerView,
  type Viewer,
} from '../engine/game.ts';
import { hashOf } from '../engine/hash.ts';
import { withKey } from '../engine/random.ts';
import { type InputRules, inputRules } from '../protocol/inputs.ts';
import { type Journal, TickJournal, ticksIn } from '../replay/journal.ts';
import type { Lineup, Match } from './match.ts';
import { type Position, positionOf, stateAt } from './position.ts';

export type TickMatchSetup = Lineup & { game: RealTimeGame; bots: Bots };

export class TickMatch implements Match {
  /** A view goes out on each tick that is a multiple of this. */
  readonly ticksPerView: number;
  tick = 0;
  outcome: Outcome | undefined;
  private state: unknown;
  private readonly rules: InputRules<GameInput>;
  private readonly inputs: GameInput[];
  private readonly bots: (Bot | undefined)[] = [];
  private journal: TickJournal | undefined;

  constructor(readonly setup: TickMatchSetup) {
    const { game, config } = setup;
    this.ticksPerView = ticksPerView(game);
    this.state = setUp(game, config, setup);
    this.rules = inputRules(game.inputShape);
    this.inputs = Array.from({ length: config.players }, () => game.idle);
  }

  get seconds(): number {
    return this.tick / this.setup.game.clock.ticksPerSecond;
  }

  get steps(): number {
    return this.tick;
  }

  /** Plays one tick. Bots play the seats that have no input here. */
  step(given: readonly (GameInput | undefined)[] = []): void {
    const { game, config } = this.setup;
    for (let seat = 0; seat < config.players; seat++) {
      const input = given[seat];
      if (input) this.bots[seat] = undefined;
      this.inputs[seat] = input ?? this.botInput(seat);
    }
    this.journal?.add(this.inputs);
    game.step(this.state, this.inputs, config);
    this.tick++;
    this.outcome = game.outcome(this.state, config);
  }

  playOut(): Outcome {
    while (!this.outcome) this.step();
    return this.outcome;
  }

  inspect<Result>(read: (state: unknown) => Result): Result {
    return read(this.state);
  }

  record(): Journal {
    this.journal = new TickJournal(this.setup.game);
    return this.journal;
  }

  replay(pages: Iterable<Uint8Array>): void {
    for (const inputs of ticksIn(pages, this.setup.game, this.setup.config.players)) this.step(inputs);
  }

  hasSecrets(): boolean {
    return this.setup.game.hasSecrets?.(this.state) ?? false;
  }

  position(): Position {
    return positionOf(this.setup.game, this.state, this.tick);
  }

  resume(position: Position): void {
    const { game, config } = this.setup;
    this.state = stateAt(position, game, config);
    this.tick = position.steps;
    this.outcome = game.outcome(this.state, config);
  }

  view(viewer: Viewer): GameView {
    return this.setup.game.view(this.state, viewer, this.setup.config);
  }

  hash(): string {
    return hashOf(this.state);
  }

  briefFor(seat: Seat): BotBrief {
    const { config, levels } = this.setup;
    return { config, seat, level: levels[seat]!, seed: botChance(this.setup, seat, this.tick, seat).seed };
  }

  private botInput(seat: Seat): GameInput {
    if (this.tick % this.ticksPerView !== 0) return this.rules.hold(this.inputs[seat]!);
    this.bots[seat] ??= this.createBot(seat);
    return this.rules.round(this.bots[seat].decide(this.view(seat)), 0);
  }

  private createBot(seat: Seat): Bot {
    const { seed, key } = botChance(this.setup, seat, this.tick, seat);
    return withKey(seed, key, () => this.setup.bots.create(this.briefFor(seat)));
  }
}
