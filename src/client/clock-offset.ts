// Follows the offset between this machine's clock and the table's, from samples that the network has jittered.
import { clamp } from '../engine/maths.ts';

/** About three seconds of snapshots. */
const WINDOW = 60;

/** While it catches up, time runs this much faster or slower, which nobody notices. */
const SLEW = 0.06;

/** Until it has this many samples, it jumps straight to each new estimate. */
const SETTLING_SAMPLES = 10;

export class ClockOffset {
  /** In ticks. Undefined before the first sample. */
  value: number | undefined;
  private target = 0;
  private samples: number[] = [];
  private outlyingSince: number | undefined;

  /**
   * It follows this quantile of the recent samples. One that is out by more than `outlierTicks` is ignored as an
   * outlier. If samples stay that far out for that many ticks, one of the clocks has jumped, and it starts afresh.
   */
  constructor(
    private readonly quantile: number,
    private readonly outlierTicks: number,
  ) {}

  /** `now` is in ticks too. */
  sample(offset: number, now: number): void {
    if (this.value !== undefined && Math.abs(offset - this.value) > this.outlierTicks) {
      this.outlyingSince ??= now;
      if (now - this.outlyingSince < this.outlierTicks) return;
      this.forget();
    }
    const { samples } = this;
    this.outlyingSince = undefined;
    if (samples.push(offset) > WINDOW) samples.shift();
    this.target = samples.toSorted((a, b) => a - b)[Math.round((samples.length - 1) * this.quantile)]!;
    if (samples.length <= SETTLING_SAMPLES) this.value = this.target;
  }

  forget(): void {
    this.samples = [];
    this.value = undefined;
  }

  pass(ticks: number): void {
    if (this.value !== undefined) this.value += clamp(this.target - this.value, -ticks * SLEW, ticks * SLEW);
  }
}
