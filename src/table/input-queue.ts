// One person's inputs, waiting for their ticks. Exactly one comes out for each tick, so sending more gains nothing.
import type { GameInput, RealTimeGame } from '../engine/game.ts';
import type { Batch } from '../protocol/batches.ts';
import { type InputRules, inputRules } from '../protocol/inputs.ts';

/** Inputs for ticks further ahead than this are dropped, which bounds the queue. */
const MAX_SECONDS_AHEAD = 2;

/** After this long without an input, a bot plays the seat. */
const SILENCE_SECONDS = 2;

export class InputQueue {
  private readonly rules: InputRules<GameInput>;
  private readonly ticksPerSecond: number;
  /** A ring buffer, with a slot for each tick that an input can be for. */
  private readonly waiting: (GameInput | undefined)[];
  private last: GameInput;
  private newestTick = 0;
  private heardAt: number;

  constructor(game: RealTimeGame, tick: number) {
    this.rules = inputRules(game.inputShape);
    this.ticksPerSecond = game.clock.ticksPerSecond;
    this.waiting = Array(Math.ceil(MAX_SECONDS_AHEAD * this.ticksPerSecond)).fill(undefined);
    this.last = game.idle;
    this.heardAt = tick;
  }

  add({ firstTick, inputs }: Batch, now: number): void {
    for (let index = 0; index < inputs.length; index++) {
      const input = inputs[index]!;
      const tick = firstTick + index;
      if (tick <= this.newestTick || tick > now + MAX_SECONDS_AHEAD * this.ticksPerSecond) continue;
      this.newestTick = tick;
      this.heardAt = now;
      // A late input was aimed at a moment that is that much further back by the time it is played.
      const playedAt = Math.max(tick, now + 1);
      const admitted = this.rules.admit(input, input.lag + (playedAt - tick));
      const place = playedAt % this.waiting.length;
      const before = this.waiting[place];
      this.waiting[place] = before ? this.rules.merge(before, admitted) : admitted;
    }
  }

  isSilent(now: number): boolean {
    return now - this.heardAt > SILENCE_SECONDS * this.ticksPerSecond;
  }

  /** When nothing has come for this tick, the last input is held. */
  take(tick: number): GameInput {
    const place = tick % this.waiting.length;
    this.last = this.waiting[place] ?? this.rules.hold(this.last);
    this.waiting[place] = undefined;
    return this.last;
  }
}
