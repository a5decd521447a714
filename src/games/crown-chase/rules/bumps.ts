// Contestants cannot share a spot: they shoulder each other aside. Someone at a vanity stands firm.
import { overlapWith, slide } from '../../../sim/mover.ts';
import type { World } from '../../../sim/world.ts';
import { BUILD } from './stage.ts';
import type { Contestant } from './state.ts';

/** How much of an overlap she gives way by. */
export const giveWay = (isFirm: boolean, isOtherFirm: boolean): number =>
  isFirm === isOtherFirm ? 0.5 : isFirm ? 0 : 1;

export function bump(contestants: readonly Contestant[], world: World): void {
  for (let seat = 1; seat < contestants.length; seat++) {
    const one = contestants[seat]!;
    for (let otherSeat = 0; otherSeat < seat; otherSeat++) {
      const other = contestants[otherSeat]!;
      const overlap = overlapWith(BUILD, one, other);
      if (!overlap) continue;
      const share = giveWay(one.touchUp !== undefined, other.touchUp !== undefined);
      slide(world, BUILD, one, overlap.x * share, overlap.z * share);
      slide(world, BUILD, other, overlap.x * (share - 1), overlap.z * (share - 1));
    }
  }
}
