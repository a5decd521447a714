// Detects events for the renderer and the HUD: jumps, landings, steals, tasks done and the start of the frenzy.
import type { Seat } from '../../../src/engine/game.ts';
import type { Vec3 } from '../../../src/engine/vector.ts';
import { watchStamps } from '../../../src/kit/audio/stamps.ts';
import type { Frame } from '../../../src/kit/screen.ts';
import { frenzyTick } from '../rules/frenzy.ts';
import type { Task } from '../rules/tasks.ts';
import type { Tuning } from '../rules/tuning.ts';
import type { View } from '../rules/view.ts';

export interface FrameEvents {
  jumps: (Vec3 & { id: Seat })[];
  landings: (Vec3 & { id: Seat })[];
  isCrownTaken: boolean;
  /** The player's own. */
  tasksDone: Task[];
  isFrenzyNew: boolean;
}

export function watchEvents(tuning: Tuning): (frame: Frame<View>) => FrameEvents {
  const isNews = watchStamps();
  let before: { seat: Seat | undefined; tasks: readonly Task[] } | undefined;
  return ({ view, ownTick, seat }) => {
    const { own, rivals, tick, tasks, crown } = view;
    const everyone = own ? [{ ...own, id: own.seat }, ...rivals] : rivals;
    const whoJust = (stamp: 'jumpedAt' | 'landedAt'): FrameEvents['jumps'] =>
      everyone.filter((who) => isNews(`${stamp} ${who.id}`, who[stamp], who.id === seat ? ownTick : tick));
    const wereOpen = before && before.seat === seat ? before.tasks : [];
    before = { seat, tasks };
    return {
      jumps: whoJust('jumpedAt'),
      landings: whoJust('landedAt'),
      isCrownTaken: isNews('crown', crown.takenAt, tick),
      tasksDone: wereOpen.filter(({ id }) => !tasks.some((task) => task.id === id)),
      isFrenzyNew: tick > frenzyTick(tuning) && isNews('frenzy', frenzyTick(tuning), tick),
    };
  };
}
