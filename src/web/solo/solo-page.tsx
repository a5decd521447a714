// `/play/GAME` and `/play/GAME/MODE`: a match against bots, run in this browser.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Dial, type Line, Refusal } from '../../client/line.ts';
import { preferences } from '../../kit/preferences.ts';
import { DOWNLOAD_FAILED, useGame } from '../games.ts';
import { Session } from '../session.ts';
import { SessionView } from '../session-view.tsx';
import type { SoloCall } from './solo-room.ts';

function inWorker(call: SoloCall, onFrame: (frame: Uint8Array) => void): Promise<Line> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(new URL('./solo-worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = (error) => {
      worker.terminate();
      reject(error);
    };
    worker.onmessage = ({ data: frame }: MessageEvent<Uint8Array>) => {
      resolve({ send: (outgoing) => worker.postMessage(outgoing), close: () => worker.terminate() });
      onFrame(frame);
    };
    worker.postMessage(call);
  });
}

/** Where workers are missing or blocked, the room runs on the page's own thread. */
const dialSolo =
  (game: string, mode: string | undefined): Dial =>
  (hello, { onFrame }) =>
    inWorker({ game, mode, hello }, onFrame)
      .catch(async () => (await import('./solo-room.ts')).openSoloRoom({ game, mode, hello }, onFrame))
      .catch(() => Promise.reject(new Refusal(DOWNLOAD_FAILED)));

export function SoloPage({ game, mode }: { game: string; mode: string | undefined }): VNode {
  const [session] = useState(() => new Session(dialSolo(game, mode), { name: preferences.peek().name || 'Player' }));
  useEffect(() => () => session.close(), [session]);
  // Starts the screen's download beside the worker's, instead of after it.
  useGame(game);
  return <SessionView session={session} />;
}
