// Reports each event once, on the frame when it is due.
import type { GameEvent } from '../../rules/events.ts';
import type { View } from '../../rules/view.ts';

export function watchEvents(): (view: View) => GameEvent[] {
  let answered = new Set<number>();
  return ({ tick, happenings, zombies }) => {
    // A zombie can leave an interpolated view before its kill event is due, and must not vanish in between.
    const isDue = ({ id, at, kind, which }: GameEvent): boolean =>
      at <= tick || answered.has(id) || (kind === 'kill' && !zombies.some((each) => each.id === which));
    const due = happenings.filter(isDue);
    const fresh = due.filter(({ id }) => !answered.has(id));
    answered = new Set(due.map(({ id }) => id));
    return fresh;
  };
}
