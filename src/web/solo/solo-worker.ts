// Runs a solo room off the page's thread. The first message says what to play, and is answered when the room is open.
import { openSoloRoom, type SoloCall, type ToRoom } from './solo-room.ts';

self.onmessage = async ({ data: call }: MessageEvent<SoloCall>): Promise<void> => {
  try {
    const room = await openSoloRoom(call, (message) => self.postMessage(message));
    self.onmessage = ({ data }: MessageEvent<ToRoom>) => room.post(data);
    self.postMessage('open');
  } catch (error) {
    // A rejection would stay in here, but the page must hear of it.
    reportError(error);
  }
};
