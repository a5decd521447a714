// The page's end of the solo workers.
import { transfer } from 'comlink';
import { WorkerClient } from '../../kit/worker.ts';
import type { MatchLog } from '../../replay/log.ts';
import { serverMeta } from '../base.ts';
import type { FromRoom, SoloCall, ToRoom } from './solo-room.ts';
import type { SoloApi } from './solo-worker.ts';

export interface RunningRoom {
  post(message: ToRoom): void;
  stop(): void;
}

export const startWorker = (): WorkerClient<SoloApi> =>
  new WorkerClient(
    new Worker(new URL('./solo-worker.ts', import.meta.url), { type: 'module', name: serverMeta('games') }),
  );

export async function runRoom(call: SoloCall, onMessage: (message: FromRoom) => void): Promise<RunningRoom> {
  const worker = startWorker();
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }: MessageEvent<FromRoom>) => onMessage(data);
  try {
    await worker.call((api) => api.openRoom(call, transfer(port2, [port2])));
  } catch (error) {
    worker.terminate();
    throw error;
  }
  return { post: (message) => port1.postMessage(message), stop: () => worker.terminate() };
}

/**
 * It has a worker of its own, so that the next match need not wait. Undefined if it cannot be made, as when the rules
 * have changed since, or the match is too long for the format.
 */
export function replayOf(log: MatchLog): Promise<Uint8Array | undefined> {
  const worker = startWorker();
  return worker
    .call((api) => api.makeReplay(log))
    .catch(() => undefined)
    .finally(() => worker.terminate());
}
