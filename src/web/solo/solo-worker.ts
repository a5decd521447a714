// Runs a solo room, or makes or analyses a replay, off the page's thread.
import { expose, proxy } from 'comlink';
import type { MatchLog } from '../../replay/log.ts';
import { manifestOf } from '../registry.ts';
import { openSoloRoom, type SoloCall, type ToRoom } from './solo-room.ts';

const api = {
  /** The port stands in for the room's sockets. */
  async openRoom(call: SoloCall, port: MessagePort): Promise<void> {
    const receive = await openSoloRoom(call, (message) => port.postMessage(message));
    port.onmessage = ({ data }: MessageEvent<ToRoom>) => receive(data);
  },
  async makeReplay(log: MatchLog): Promise<Uint8Array> {
    const [game, { makeReplay }] = await Promise.all([
      manifestOf(log.game).loadRules(),
      import('../../replay/make.ts'),
    ]);
    return makeReplay(game, log);
  },
  analysisJobs: async () => proxy((await import('../replay/analysis/work.ts')).jobs),
};

export type SoloApi = typeof api;

expose(api);
