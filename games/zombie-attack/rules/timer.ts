// The turn timer of last-stand.
import type { TurnTimer } from '../../../src/engine/game.ts';
import type { Move } from './moves.ts';
import type { Config } from './town.ts';
import type { View } from './view.ts';

/** A day's timer includes time to watch the previous night. */
export function timer(
  { phase, day, camps }: Pick<View, 'phase' | 'day' | 'camps'>,
  { tuning }: Config,
): TurnTimer<Move> | undefined {
  if (!tuning.choosingSeconds || phase === 'over') return undefined;
  const fought = phase === 'day' ? day.night - 1 : day.night;
  const duels = Math.max(...camps.map(({ lastNight }) => (lastNight?.number === fought ? lastNight.duels : 0)));
  const watching = fought ? duels * tuning.watchingSecondsPerDuel : tuning.settlingSeconds;
  const seconds = watching + (phase === 'day' ? tuning.choosingSeconds : tuning.closingSeconds);
  return { turn: fought, seconds, move: { kind: 'hurry' }, isCourtesy: true };
}
