// `/play/GAME`, `/play/GAME/MODE` and `/play/GAME/draft`: a match against bots, run in this browser.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { preferences } from '../../kit/preferences.ts';
import { draft } from '../designer/draft.ts';
import { useGame } from '../games.ts';
import { Session } from '../session.ts';
import { SessionView } from '../session-view.tsx';
import type { SoloCall } from './solo-room.ts';
import { soloVenue } from './solo-venue.ts';

function callFor(game: string, mode: string | undefined): SoloCall {
  if (mode !== 'draft') return { game, mode, design: undefined };
  return { game, mode: undefined, design: draft()?.game === game ? draft() : undefined };
}

export function SoloPage({ game, mode }: { game: string; mode: string | undefined }): VNode {
  const [session] = useState(
    () => new Session(soloVenue(callFor(game, mode)), { name: preferences.peek().name || 'Player' }),
  );
  useEffect(() => () => session.close(), [session]);
  // Starts the screen's download beside the worker's, instead of after it.
  useGame(game);
  return <SessionView session={session} />;
}
