// Replay support: the overview shows everyone's plan as it is made, and each night has a timeline marker.
import type { Moment, Replaying } from '../../../src/engine/replaying.ts';
import { zombieCount } from './combat/scenario.ts';
import { isOut, type State } from './state.ts';
import type { Config } from './town.ts';
import { type View, view } from './view.ts';

/** Far more than any tuning sends in a night. */
const MAX_ZOMBIES = 100_000;

function momentsIn({ day, phase, camps }: View, before: View): Moment[] {
  if (before.phase !== 'day' || (phase === 'day' && day.night === before.day.night)) return [];
  const falls = camps.flatMap((camp, seat) =>
    isOut(camp) && !isOut(before.camps[seat]!) ? [{ seat, text: 'is overrun', isMajor: true }] : [],
  );
  return [{ text: `Night ${before.day.night}` }, ...falls];
}

export const replaying: Replaying<State, View, Config> = {
  overview: (state, config) => ({ ...view(state, 'spectator', config), drafts: state.choices.map(({ plan }) => plan) }),
  isPossible: ({ day, camps }) =>
    [day.horde, ...day.candidates, ...camps.flatMap(({ lastNight }) => lastNight?.scenario ?? [])].every(
      (horde) => horde.zombies.every(({ count }) => count >= 0) && zombieCount(horde) <= MAX_ZOMBIES,
    ),
  watchMoments: () => momentsIn,
};
