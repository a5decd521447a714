// The page's end of a solo room: lines to it for each player at this screen.
import { Refusal } from '../../client/line.ts';
import { DOWNLOAD_FAILED } from '../games.ts';
import type { Venue } from '../session.ts';
import type { FromRoom, SoloCall, SoloRoom } from './solo-room.ts';

function inWorker(call: SoloCall, onMessage: (message: FromRoom) => void): Promise<SoloRoom> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(new URL('./solo-worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = (error) => {
      worker.terminate();
      reject(error);
    };
    worker.onmessage = ({ data }: MessageEvent<FromRoom | 'open'>) => {
      if (data === 'open') resolve({ post: (message) => worker.postMessage(message), close: () => worker.terminate() });
      else onMessage(data);
    };
    worker.postMessage(call);
  });
}

/** The room closes with its first player's line. */
export function soloVenue(call: SoloCall): Venue {
  const hearers: ((frame: Uint8Array) => void)[] = [];
  const awaitingReplay: ((replay: Uint8Array | undefined) => void)[] = [];
  const hear = (message: FromRoom): void =>
    'replay' in message ? awaitingReplay.shift()!(message.replay) : hearers[message.line]!(message.frame);
  // Where workers are missing or blocked, the room runs on the page's own thread.
  const opening = inWorker(call, hear)
    .catch(async () => (await import('./solo-room.ts')).openSoloRoom(call, hear))
    .catch(() => Promise.reject(new Refusal(DOWNLOAD_FAILED)));

  return {
    async dial(hello, { onFrame }) {
      const line = hearers.push(onFrame) - 1;
      const room = await opening;
      room.post({ line, hello });
      return { send: (frame) => room.post({ line, frame }), close: () => (line ? room.post({ line }) : room.close()) };
    },
    async makeReplay() {
      const room = await opening;
      const replay = await new Promise<Uint8Array | undefined>((resolve) => {
        awaitingReplay.push(resolve);
        room.post('replay');
      });
      if (!replay) throw new Error('The replay could not be made.');
      return replay;
    },
  };
}
