// A grid of where others' trails lie, so that a bot can test a place with one look-up.
import { ticksIn } from '../../../src/engine/ticks.ts';
import { CELL_METRES, cellAt, type Footing, type Grid } from '../../../src/engine/walks.ts';
import { BALCONY } from '../rules/stage.ts';
import type { Tuning } from '../rules/tuning.ts';
import type { View } from '../rules/view.ts';

/** A power of two, and more than most trails have dabs. */
const DABS_REMEMBERED = 1024;

export class TrailMap {
  private readonly wetUntil: Int32Array;
  /** The ids of the dabs that are on the grid, each at its last bits. Passing over them saves about 3% of a lab run. */
  private readonly noted = new Int32Array(DABS_REMEMBERED).fill(-1);
  private newestDab = -1;

  constructor(
    private readonly grid: Grid,
    private readonly tuning: Tuning,
  ) {
    this.wetUntil = new Int32Array(grid.columns * grid.rows * 2);
  }

  note({ trail, own }: View): void {
    const { grid, tuning, wetUntil, noted } = this;
    // With poor sight, old dabs come into view as well as new ones.
    const known = own!.makeup < tuning.lowMakeup ? -1 : this.newestDab;
    const reach = tuning.trailRadiusMetres - CELL_METRES / 2;
    for (let index = trail.length - 1; index >= 0 && trail[index]!.id > known; index--) {
      const dab = trail[index]!;
      if (noted[dab.id & (DABS_REMEMBERED - 1)] === dab.id) continue;
      noted[dab.id & (DABS_REMEMBERED - 1)] = dab.id;
      if (dab.seat === own!.seat) continue;
      const until = dab.laidAt + ticksIn(tuning.trailSeconds);
      const first = this.storeyOf(dab) + cellAt(grid, dab.x - reach, dab.z - reach);
      const last = this.storeyOf(dab) + cellAt(grid, dab.x + reach, dab.z + reach);
      const across = (last - first) % grid.columns;
      for (let row = first; row <= last; row += grid.columns) {
        for (let cell = row; cell <= row + across; cell++) wetUntil[cell] = Math.max(wetUntil[cell]!, until);
      }
    }
    this.newestDab = trail.length ? trail[trail.length - 1]!.id : this.newestDab;
  }

  isWet(footing: Footing, tick: number): boolean {
    return this.wetUntil[this.storeyOf(footing) + footing.cell]! > tick;
  }

  /** The balconies' cells are stored after the floor's. */
  private storeyOf({ y }: { y: number }): number {
    return y >= BALCONY.minHeight ? this.grid.columns * this.grid.rows : 0;
  }
}
