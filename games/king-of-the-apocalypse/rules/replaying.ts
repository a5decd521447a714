// Replay support: the overview reveals every unit's type, and fire and fights have timeline markers.
import type { Moment, Replaying } from '../../../src/engine/replaying.ts';
import type { Event } from './events.ts';
import type { Config } from './position.ts';
import type { State } from './state.ts';
import { type View, view } from './view.ts';

function momentOf(event: Event, { position: { units } }: View): Moment[] {
  if (event.kind === 'torch') return [{ seat: units[event.unit]!.side, text: 'lights a torch' }];
  if (event.kind === 'fight') return [{ seat: units[event.loser]!.side, text: 'loses a fight' }];
  if (event.kind === 'win') return [{ seat: units[event.unit]!.side, text: 'sets the base on fire', isMajor: true }];
  return [];
}

export const replaying: Replaying<State, View, Config> = {
  overview(state) {
    const seen = view(state, 'spectator');
    const { units, points } = state.position;
    return { ...seen, position: { ...seen.position, points, units: units.map((unit) => ({ ...unit })) } };
  },
  watchMoments: () => (seen, before) => {
    const lastId = before.log.at(-1)?.id ?? -1;
    return seen.log.filter(({ id }) => id > lastId).flatMap((event) => momentOf(event, seen));
  },
};
