// The jobs that run on worker threads, so that they hold up no tick.
import { availableParallelism } from 'node:os';
import type { Registry } from '../../registry/registry.ts';
import type { MatchLog } from '../../replay/log.ts';
import type { RoomServices } from '../../room/services.ts';
import type { daily } from './worker.ts';
import { WorkerPool } from './worker-pool.ts';

/** The same file from `src` and from `dist`. */
const WORKER = new URL('../../../dist/server/jobs/worker.js', import.meta.url).href;

export interface Jobs extends Pick<RoomServices, 'think' | 'checkDesign'> {
  makeReplay(log: MatchLog): Promise<Uint8Array>;
  checkReplay(bytes: Uint8Array): Promise<void>;
  checkDaily: typeof daily;
  close(): Promise<unknown>;
}

export function startJobs({ sources }: Registry): Jobs {
  // One core is left for the ticks.
  const bots = new WorkerPool(WORKER, Math.max(1, availableParallelism() - 1), { sources });
  const designs = new WorkerPool(WORKER, 1, { sources });
  const replays = new WorkerPool(WORKER, 1, { sources, isLowPriority: true });
  const dailies = new WorkerPool(WORKER, 1, { sources, isLowPriority: true });
  return {
    think: (question, isWanted) => bots.run(question, { name: 'think', maxSeconds: 120, isWanted }),
    checkDesign: (design) =>
      designs
        .run<string | undefined>(design, { name: 'checkDesign', maxSeconds: 20 })
        .catch(() => 'This map or these rules take too long to check. Make the map simpler.'),
    makeReplay: (log) => replays.run(log, { name: 'make', maxSeconds: 600 }),
    checkReplay: (bytes) => replays.run(bytes, { name: 'check', maxSeconds: 20 }),
    checkDaily: (claim) => dailies.run(claim, { name: 'daily', maxSeconds: 60 }),
    close: () => Promise.all([bots, designs, replays, dailies].map((pool) => pool.close())),
  };
}
