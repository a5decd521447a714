// The low-quality setting, for a device that fewer pixels alone do not save: no shadow map, and half the particles.
// A game may thin out more by reading `quality.isLow`.
import { median } from '../../engine/maths.ts';
import type { Preferences } from '../preferences.ts';
import { BREAK_MS, SLOW_MS } from './resolution.ts';

/** At full resolution, only a frame longer than a 30 Hz screen's counts as slow. */
const VERY_SLOW_MS = 36;
const BLURRED_SCALE = 0.6;
const SAMPLE = { ms: 1000, frames: 10 };
const STRUGGLING_SAMPLES = 5;
/** One long gap between frames is a hidden tab, but this many in a row mean a very slow device. */
const CRAWLING_FRAMES = 15;

export class Quality {
  /** The player's. Only `auto` goes by the frames. */
  choice: Preferences['graphics'] = 'auto';
  /** Once on, it stays on for the match. The frames that it speeds up would otherwise turn it off again. */
  private hasStruggled = false;
  private gaps: number[] = [];
  private sampledMs = 0;
  private struggles = 0;
  private breaks = 0;

  get isLow(): boolean {
    return this.choice === 'auto' ? this.hasStruggled : this.choice === 'low';
  }

  /** Takes the gap since the last frame, and the resolution's scale. */
  record(gapMs: number, scale: number): void {
    this.breaks = gapMs > BREAK_MS ? this.breaks + 1 : 0;
    this.hasStruggled ||= this.breaks >= CRAWLING_FRAMES;
    if (this.hasStruggled || gapMs > BREAK_MS) return;
    this.gaps.push(gapMs);
    this.sampledMs += gapMs;
    if (this.sampledMs < SAMPLE.ms || this.gaps.length < SAMPLE.frames) return;
    const limitMs = scale < BLURRED_SCALE ? SLOW_MS : VERY_SLOW_MS;
    this.struggles = median(this.gaps) > limitMs ? this.struggles + 1 : 0;
    this.hasStruggled = this.struggles >= STRUGGLING_SAMPLES;
    this.gaps = [];
    this.sampledMs = 0;
  }

  reset(): void {
    Object.assign(this, new Quality());
  }
}

/** The tab's own, which its display keeps up to date. */
export const quality = new Quality();
