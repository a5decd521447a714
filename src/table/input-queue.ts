// One person's inputs, waiting for their ticks. Exactly one comes out for each tick, so sending more gains nothing.
import type { Batch } from '../protocol/batches.ts';
import { type InputRules, inputRules } from '../protocol/inputs.ts';
import type { GameInput, RealTimeGame } from '../sim/game.ts';

/** Inputs for ticks further ahead than this are dropped, which bounds the queue. */
const MOST_SECONDS_AHEAD = 2;

/** After this long without an input, a bot minds the seat. */
const SILENCE_SECONDS = 2;

export class InputQueue {
  private readonly rules: InputRules<GameInput>;
  private readonly ticksPerSecond: number;
  private readonly waiting: { tick: number; input: GameInput }[] = [];
  private last: GameInput;
  private newestTick = 0;
  private heardAt: number;

  constructor(game: RealTimeGame, tick: number) {
    this.rules = inputRules(game.inputShape);
    this.ticksPerSecond = game.clock.ticksPerSecond;
    this.last = game.idle;
    this.heardAt = tick;
  }

  add({ firstTick, inputs }: Batch, now: number): void {
    for (let index = 0; index < inputs.length; index++) {
      const input = inputs[index]!;
      const tick = firstTick + index;
      if (tick <= this.newestTick || tick > now + MOST_SECONDS_AHEAD * this.ticksPerSecond) continue;
      this.newestTick = tick;
      this.heardAt = now;
      // A late input was aimed at a moment that is that much further back by the time it is played.
      const lag = input.lag + Math.max(0, now + 1 - tick);
      const before = this.waiting.at(-1);
      const admitted = this.rules.admit(input, lag);
      if (before && tick <= now + 1) before.input = this.rules.merge(before.input, admitted);
      else this.waiting.push({ tick, input: admitted });
    }
  }

  isSilent(now: number): boolean {
    return now - this.heardAt > SILENCE_SECONDS * this.ticksPerSecond;
  }

  /** When nothing has come for this tick, the last input is held. */
  take(tick: number): GameInput {
    const isDue = this.waiting.length > 0 && this.waiting[0]!.tick <= tick;
    this.last = isDue ? this.waiting.shift()!.input : this.rules.hold(this.last);
    return this.last;
  }
}
