// Replay support. A spectator sees all that any player does, including every plan, so that view is the overview.
import type { Moment, RealTimeReplaying } from '../../../src/engine/replaying.ts';
import { flatDistance, type Spot } from '../../../src/engine/vector.ts';
import type { GameEvent } from './events.ts';
import type { Config, State } from './state.ts';
import { NEAR_METRES, ownOf, type View } from './view.ts';
import { NAMES } from './words.ts';
import { worldOf } from './world.ts';

function momentOf({ kind, who, which }: GameEvent, { people, home }: View): Moment | undefined {
  const person = people.find(({ id }) => id === who);
  // As on the screen, a companion keeps his own name when a player takes him over.
  const about = (deed: string): Moment | undefined =>
    person &&
    (person.seat !== person.id ? { text: `${NAMES[person.name]} ${deed}` } : { seat: person.seat, text: deed });
  const major = (moment: Moment | undefined): Moment | undefined => moment && { ...moment, isMajor: true };
  if (kind === 'wave') return { text: `Wave ${which} rises` };
  if (kind === 'shieldDown') return which === home ? { text: 'The shield fails' } : undefined;
  if (kind === 'joined') return about('joins the group');
  if (kind === 'boarded') return about('boards the bus');
  if (kind === 'death') return major(about(person?.fate === 'starved' ? 'starves' : 'is eaten'));
  return kind === 'leaving' ? major({ text: 'The group makes for the bus' }) : undefined;
}

export const replaying: RealTimeReplaying<State, View, Config> = {
  seatView: (state, seat, config) => ({ own: ownOf(state.players[seat]!, worldOf(state, config)) }),
  narrow(view) {
    const { own, people, home } = view;
    if (!own || (own.body === 'person' && people.some(({ id, fate }) => id === own.id && fate === 'escaped')))
      return view;
    const isNear = (spot: Spot): boolean => flatDistance(own, spot) <= NEAR_METRES;
    return {
      ...view,
      people: people.filter((person) => person.home === home || isNear(person)),
      zombies: view.zombies.filter(isNear),
      loads: view.loads.filter(isNear),
      happenings: view.happenings.filter((event) => event.isNews || isNear(event)),
    };
  },
  watchMoments: () => (view, before) =>
    view.happenings
      .filter(({ id, isNews }) => isNews && !before.happenings.some((old) => old.id === id))
      .flatMap((event) => momentOf(event, view) ?? []),
};
