// Runs a solo room off the page's thread. The first message says what to play, and the rest are frames.
import { openSoloRoom, type SoloCall } from './solo-room.ts';

self.onmessage = async ({ data: call }: MessageEvent<SoloCall>): Promise<void> => {
  try {
    const line = await openSoloRoom(call, (frame) => self.postMessage(frame));
    self.onmessage = ({ data: frame }: MessageEvent<Uint8Array>) => line.send(frame);
  } catch (error) {
    // A rejection would stay in here, but the page must hear of it.
    reportError(error);
  }
};
