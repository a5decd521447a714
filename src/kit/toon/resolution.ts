// Dynamic resolution: chooses the share of the screen's pixels to draw, from the time between frames.
import { clamp, median } from '../../engine/maths.ts';

export const SLOW_MS = 24;
const BRISK_MS = 18;
/** A longer gap is a hidden tab or a pause, and says nothing about the device. */
export const BREAK_MS = 500;
const SAMPLE_MS = 1000;
const STEP = 0.82;
const LOWEST = 0.5;

export class Resolution {
  /** From LOWEST to 1, along each side of the picture. */
  scale = 1;
  private gaps: number[] = [];
  private sampledMs = 0;
  private briskSamples = 0;
  /** Doubles at each fall, so that a device on the edge settles instead of flickering between two scales. */
  private patience = 2;
  private gapAtFullScale = 0;
  private isCapped = false;

  record(gapMs: number): void {
    if (gapMs > BREAK_MS) return;
    this.gaps.push(gapMs);
    this.sampledMs += gapMs;
    if (this.sampledMs < SAMPLE_MS) return;
    this.judge(median(this.gaps));
    this.gaps = [];
    this.sampledMs = 0;
  }

  private judge(gapMs: number): void {
    if (this.scale === 1) {
      this.isCapped &&= gapMs < this.gapAtFullScale * 1.2;
      this.gapAtFullScale = gapMs;
    }
    this.briskSamples = gapMs < BRISK_MS ? this.briskSamples + 1 : 0;
    if (this.briskSamples >= this.patience) {
      this.briskSamples = 0;
      this.scale = clamp(this.scale / STEP, LOWEST, 1);
    } else if (gapMs > SLOW_MS && !this.isCapped) {
      // A 30 Hz screen, or a phone saving its battery, is no faster with fewer pixels, so it gets them back.
      this.isCapped = this.scale === LOWEST && gapMs < 36 && Math.abs(gapMs - this.gapAtFullScale) < 2;
      this.scale = this.isCapped ? 1 : clamp(this.scale * STEP, LOWEST, 1);
      this.patience = Math.min(this.patience * 2, 60);
    }
  }
}
