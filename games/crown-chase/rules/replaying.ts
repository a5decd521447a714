// Replay support. A spectator already sees everyone, so each seat adds only herself and her tasks.
import type { Moment, RealTimeReplaying } from '../../../src/engine/replaying.ts';
import { partOf } from '../../../src/engine/shape.ts';
import { isFrenzy } from './frenzy.ts';
import { inSight } from './makeup.ts';
import type { Config, State } from './state.ts';
import { type View, viewShape } from './view.ts';

function momentsIn({ crown, tick }: View, before: View, { tuning }: Config): Moment[] {
  const moments: Moment[] = [];
  if (crown.holder !== undefined && crown.holder !== before.crown.holder)
    moments.push({ seat: crown.holder, text: crown.victim === undefined ? 'takes the crown' : 'steals the crown' });
  if (isFrenzy(tick, tuning) && !isFrenzy(before.tick, tuning))
    moments.push({ text: 'The frenzy begins', isMajor: true });
  return moments;
}

export const replaying: RealTimeReplaying<State, View, Config> = {
  seatShape: partOf(viewShape, ['own', 'tasks']),
  seatView: ({ contestants, tallies }, seat) => ({ own: contestants[seat], tasks: tallies[seat]!.tasks }),
  narrow: (view, { tuning }) => ({
    ...view,
    rivals: inSight(view.own, view.rivals, tuning).filter(({ id }) => id !== view.own?.seat),
    trail: inSight(view.own, view.trail, tuning),
  }),
  watchMoments: (config) => (view, before) => momentsIn(view, before, config),
};
