// A turn-based screen is opened before its first frame comes, but is simpler to write with a frame in hand.
import type { TurnFrame, TurnScreen } from './turn-screen.ts';

export function startOnFirstFrame<Move, View>(
  start: (first: TurnFrame<Move, View>) => TurnScreen<Move, View>,
): TurnScreen<Move, View> {
  let running: TurnScreen<Move, View> | undefined;
  return {
    show(frame): void {
      running ??= start(frame);
      running.show(frame);
    },
    holdSeconds: () => running?.holdSeconds?.() ?? 0,
    dispose: () => running?.dispose(),
  };
}
