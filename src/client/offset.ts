// Follows the offset between this machine's clock and the table's, from samples that the network has jittered.
import { clamp } from '../sim/maths.ts';

/** About three seconds of snapshots. */
const WINDOW = 60;

/** While it catches up, time runs this much faster or slower, which nobody notices. */
const SLEW = 0.06;

/** Until it has this many samples it is still finding its feet, and jumps at once. */
const SETTLING_SAMPLES = 10;

export class Offset {
  /** In ticks. Undefined before the first sample. */
  value: number | undefined;
  private target = 0;
  private readonly samples: number[] = [];
  private readonly quantile: number;
  private readonly jumpTicks: number;

  /** It follows this quantile of the recent samples, and jumps when it is out by more than `jumpTicks`. */
  constructor(quantile: number, jumpTicks: number) {
    this.quantile = quantile;
    this.jumpTicks = jumpTicks;
  }

  sample(offset: number): void {
    const { samples } = this;
    if (samples.push(offset) > WINDOW) samples.shift();
    this.target = samples.toSorted((a, b) => a - b)[Math.round((samples.length - 1) * this.quantile)]!;
    const isFarOut = this.value === undefined || Math.abs(this.target - this.value) > this.jumpTicks;
    if (isFarOut || samples.length <= SETTLING_SAMPLES) this.value = this.target;
  }

  pass(ticks: number): void {
    if (this.value !== undefined) this.value += clamp(this.target - this.value, -ticks * SLEW, ticks * SLEW);
  }
}
