// The page's end of a solo room: a connection to it for each player at this screen.
import { Refusal } from '../../client/connection.ts';
import { DOWNLOAD_FAILED } from '../games.ts';
import type { Endpoint } from '../session.ts';
import { finishReplay, soloReplay } from './results.ts';
import type { FromRoom, SoloCall } from './solo-room.ts';
import { runRoom } from './workers.ts';

/** A room takes a moment to store its last tick. The next one must not read the save before that. */
const MAX_CLOSING_MILLISECONDS = 3000;
let closing: Promise<unknown> = Promise.resolve();

export interface SoloEvents {
  /** A reload should now go on with this save, or with none. */
  onSaved(id: string | undefined): void;
  /** Another tab has the match now. */
  onTaken(): void;
}

/** The room closes with its first player's connection. `call` may reject with a Refusal. */
export function soloEndpoint(call: Promise<SoloCall>, events: SoloEvents): Endpoint {
  const hearers: ((frame: Uint8Array) => void)[] = [];
  let lastReplay: { id: string; bytes: Promise<Uint8Array | undefined> } | undefined;
  let onClosed = (): void => {};

  function hear(message: FromRoom): void {
    if (message.type === 'frame') hearers[message.line]!(message.frame);
    else if (message.type === 'resumed') endpoint.companions = message.companions;
    else if (message.type === 'saved') events.onSaved(message.id);
    else if (message.type === 'ended') {
      lastReplay = { id: message.id, bytes: finishReplay(message.id, message.log) };
      // If this fails, the result goes with the next one, or when the history is opened.
      import('../history/solo.ts').then(
        ({ sendSoloResults }) => sendSoloResults(),
        () => {},
      );
    } else if (message.type === 'taken') events.onTaken();
    else onClosed();
  }

  const opening = Promise.all([call, closing]).then(([room]) =>
    runRoom(room, hear).catch(() => Promise.reject(new Refusal(DOWNLOAD_FAILED))),
  );

  const endpoint: Endpoint = {
    async connect(hello, { onFrame }) {
      const line = hearers.push(onFrame) - 1;
      const room = await opening;
      function close(): void {
        if (!line) {
          const closed = new Promise<void>((resolve) => {
            onClosed = resolve;
          }).then(room.stop);
          closing = Promise.race([closed, new Promise((resolve) => setTimeout(resolve, MAX_CLOSING_MILLISECONDS))]);
        }
        room.post({ line });
      }
      room.post({ line, hello });
      return { send: (frame) => room.post({ line, frame }), close };
    },
    async makeReplay(id) {
      const replay = await (lastReplay?.id === id ? lastReplay.bytes : soloReplay(id));
      if (!replay) throw new Error('The replay could not be made.');
      return replay;
    },
  };
  return endpoint;
}
