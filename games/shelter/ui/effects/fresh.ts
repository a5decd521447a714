// Picks out each happening once, on the frame of its moment.
import type { Happening } from '../../rules/happenings.ts';
import type { View } from '../../rules/view.ts';

export function watchFresh(): (view: View) => Happening[] {
  let answered = new Set<number>();
  return ({ tick, happenings, zombies }) => {
    // A zombie can leave a blended view before its kill is due, and must not blink out in between.
    const isDue = ({ id, at, kind, which }: Happening): boolean =>
      at <= tick || answered.has(id) || (kind === 'kill' && !zombies.some((each) => each.id === which));
    const due = happenings.filter(isDue);
    const fresh = due.filter(({ id }) => !answered.has(id));
    answered = new Set(due.map(({ id }) => id));
    return fresh;
  };
}
