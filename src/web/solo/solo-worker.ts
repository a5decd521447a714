// Runs a solo room, or makes a replay, off the page's thread. The first message is the job, and is answered when that
// has started.
import { type Job, startJob } from './jobs.ts';
import type { ToRoom } from './solo-room.ts';

self.onmessage = async ({ data: job }: MessageEvent<Job>): Promise<void> => {
  try {
    const take = await startJob(job, (message) => self.postMessage(message));
    self.onmessage = ({ data }: MessageEvent<ToRoom>) => take(data);
    self.postMessage('started');
  } catch (error) {
    // A rejection would stay in here, but the page must hear of it.
    reportError(error);
  }
};
