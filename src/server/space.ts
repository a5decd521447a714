// How much room is left for replays, on the database's disk and under the host's cap. Uploads are the first to go without.
import { statfs } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Health } from './health.ts';
import { SHARE } from './storage/cap.ts';
import type { Usage } from './storage/retention-queries.ts';

/** Of the disk. The rest is for results and rooms, which are small. */
const MIN_FREE_BYTES = { uploads: 200_000_000, replays: 50_000_000 };

const LARGE_REPLAY_BYTES = 1_000_000;
const MEASURE_MILLISECONDS = 5000;

export class Space {
  /** Under a cap: what is stored, as of the last sweep. */
  usage: Usage = { matches: 0, uploads: 0, history: 0 };
  private readonly file: string | undefined;
  private readonly maxBytes: number;
  private readonly health: Health;
  private readonly timer: NodeJS.Timeout;
  private free = Number.POSITIVE_INFINITY;

  /** `file` is the database, if it is on this machine's disk. */
  constructor(file: string | undefined, mostMegabytes: number | undefined, health: Health) {
    this.file = file;
    this.maxBytes = (mostMegabytes ?? Number.POSITIVE_INFINITY) * 1e6;
    this.health = health;
    this.timer = setInterval(() => void this.measure(), MEASURE_MILLISECONDS);
  }

  /** A new replay may not be kept. */
  get isShort(): boolean {
    return this.free < MIN_FREE_BYTES.replays || !this.hasRoomFor(LARGE_REPLAY_BYTES);
  }

  /** Under the cap, with nothing pushed out. */
  hasRoomFor(bytes: number): boolean {
    return this.usage.matches + bytes <= this.maxBytes * SHARE.replays;
  }

  async takesReplay(bytes: number): Promise<boolean> {
    await this.measure();
    return this.free - bytes >= MIN_FREE_BYTES.replays;
  }

  /** An upload never pushes anything out. One that is taken counts from now. */
  async takesUpload(bytes: number): Promise<boolean> {
    await this.measure();
    const [matches, uploads] = [this.usage.matches + bytes, this.usage.uploads + bytes];
    const fitsCap = this.hasRoomFor(bytes) && uploads <= this.maxBytes * SHARE.uploads;
    if (!fitsCap || this.free - bytes < MIN_FREE_BYTES.uploads) return false;
    this.usage = { ...this.usage, matches, uploads };
    return true;
  }

  async measure(): Promise<void> {
    // A folder that is gone is the database's fault to report.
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
