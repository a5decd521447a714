// How much space is left for replays, on the database's disk and under `--most-megabytes`. Uploads are refused first.
import { statfs } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Health } from '../health.ts';
import { SHARE } from './cap.ts';
import type { Usage } from './queries/retention.ts';

/** What must stay free on the disk. It is kept for results and rooms, which are small. */
const MIN_FREE_BYTES = { uploads: 200_000_000, replays: 50_000_000 };

const LARGE_REPLAY_BYTES = 1_000_000;
const MEASURE_MILLISECONDS = 5000;

export class Quota {
  /** What was stored at the last sweep. It is measured only if there is a cap. */
  usage: Usage = { matches: 0, uploads: 0, history: 0 };
  private readonly maxBytes: number;
  private readonly timer: NodeJS.Timeout;
  private free = Number.POSITIVE_INFINITY;

  /** `file` is the database, if it is on this machine's disk. */
  constructor(
    private readonly file: string | undefined,
    maxMegabytes: number | undefined,
    private readonly health: Health,
  ) {
    this.maxBytes = (maxMegabytes ?? Number.POSITIVE_INFINITY) * 1e6;
    this.timer = setInterval(() => void this.measure(), MEASURE_MILLISECONDS);
  }

  /** There may be no space for the next replay. */
  get isShort(): boolean {
    return this.free < MIN_FREE_BYTES.replays || !this.hasRoomFor(LARGE_REPLAY_BYTES);
  }

  /** Whether that much more fits under the cap, with nothing removed. */
  hasRoomFor(bytes: number): boolean {
    return this.usage.matches + bytes <= this.maxBytes * SHARE.replays;
  }

  async acceptsReplay(bytes: number): Promise<boolean> {
    await this.measure();
    return this.free - bytes >= MIN_FREE_BYTES.replays;
  }

  /** Nothing is ever removed to fit an upload. One that is accepted counts as used at once. */
  async acceptsUpload(bytes: number): Promise<boolean> {
    await this.measure();
    const [matches, uploads] = [this.usage.matches + bytes, this.usage.uploads + bytes];
    const fitsCap = this.hasRoomFor(bytes) && uploads <= this.maxBytes * SHARE.uploads;
    if (!fitsCap || this.free - bytes < MIN_FREE_BYTES.uploads) return false;
    this.usage = { ...this.usage, matches, uploads };
    return true;
  }

  async measure(): Promise<void> {
    // If the folder is gone, the database reports that.
    const disk = this.file ? await statfs(dirname(this.file)).catch(() => undefined) : undefined;
    if (!disk?.blocks) return;
    this.free = disk.bavail * disk.bsize;
    const isLow = this.free < MIN_FREE_BYTES.uploads;
    this.health.report('space', isLow ? new Error(`${Math.floor(this.free / 1e6)} MB are free`) : undefined);
  }

  close(): void {
    clearInterval(this.timer);
  }
}
