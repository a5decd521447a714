// The viewer's analysis of a game of turns. It is downloaded when it is first wanted, and then keeps its findings.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Seat } from '../../../engine/game.ts';
import type { Mistake } from '../../../replay/swings.ts';
import { showModal } from '../../settings/modal.tsx';
import type { TurnReplayPlayer } from '../turn-player.ts';
import { Analyser } from './analyser.ts';
import { AnalysisCard } from './card.tsx';
import { TrialBar } from './trial-bar.tsx';

/** What it shows: its card, a position to try, or nothing for now. */
export type Showing = 'card' | Mistake | 'nothing';

export interface AnalysisProps {
  bytes: Uint8Array;
  replayPlayer: TurnReplayPlayer;
  seat: Seat | undefined;
  /** The end of the viewer. */
  until: AbortSignal;
  showing: Showing;
  show(showing: Showing): void;
}

export function Analysis({ bytes, replayPlayer, seat, until, showing, show }: AnalysisProps): VNode | null {
  const { playback, ui, layers } = replayPlayer;
  const analyser = useMemo(() => new Analyser(bytes, playback, until), [playback]);
  const isTrying = typeof showing === 'object';
  useLayoutEffect(() => {
    if (showing !== 'card') return;
    let next: Showing = 'nothing';
    const onTry = (mistake: Mistake): void => {
      next = mistake;
      replayPlayer.seek(mistake.stretch.from);
      replayPlayer.suspend();
    };
    replayPlayer.isPlaying.value = false;
    showModal('Analysis', <AnalysisCard {...{ replayPlayer, analyser, seat, onTry }} />, () => show(next), until);
  }, [showing]);
  useLayoutEffect(() => (isTrying ? () => replayPlayer.resume() : undefined), [isTrying]);

  if (!isTrying) return null;
  const names = replayPlayer.names.peek();
  return (
    <TrialBar
      {...{ playback, ui, analyser, names }}
      mistake={showing}
      root={layers.scene}
      onBack={() => show('card')}
    />
  );
}
