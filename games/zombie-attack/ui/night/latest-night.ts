// The night that has just been fought, as a view tells of it.
import type { Seat } from '../../../../src/engine/game.ts';
import type { TurnFrame } from '../../../../src/kit/turn-screen.ts';
import type { Move } from '../../rules/moves.ts';
import type { Night } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';

/** A seat's fight on the latest night, if it was still in. */
export function latestNightOf({ camps, day, phase }: View, seat: Seat): Night | undefined {
  const { lastNight } = camps[seat]!;
  return lastNight?.number === (phase === 'day' ? day.night - 1 : day.night) ? lastNight : undefined;
}

/** It changes when a night has passed, or the view becomes another seat's. */
export const turnOf = ({ seat, view }: TurnFrame<Move, View>): string =>
  `${seat} ${view.day.night} ${view.phase === 'day'}`;
