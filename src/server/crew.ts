// The threads that keep long work away from the ticks. Each starts when it is first needed.
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { MatchLog } from '../replay/log.ts';
import type { RoomServices } from '../room/services.ts';

/** The same files from `src/server` and from `dist/server`. */
const built = (path: string): string => new URL(`../../dist/${path}.js`, import.meta.url).href;

const IDLE_MILLISECONDS = 300_000;

/** A thread that passes these is ended, and the next job gets a new one. */
const MOST_SECONDS = { vetting: 20, thinking: 120 };
const MOST_HEAP_MEGABYTES = 1024;

export interface Crew extends Pick<RoomServices, 'think' | 'vet'> {
  makeReplay(log: MatchLog): Promise<Uint8Array>;
  checkReplay(bytes: Uint8Array): Promise<void>;
  close(): Promise<unknown>;
}

export function hireCrew(): Crew {
  const pool = (path: string, maxThreads: number): Piscina =>
    new Piscina({
      filename: built(path),
      minThreads: 0,
      maxThreads,
      idleTimeout: IDLE_MILLISECONDS,
      recordTiming: false,
      resourceLimits: { maxOldGenerationSizeMb: MOST_HEAP_MEGABYTES },
      // A thread that fails between jobs is replaced, and must not end the process.
    }).on('error', () => {});
  // One core is left for the ticks.
  const thinkers = pool('catalog/thinker', Math.max(1, availableParallelism() - 1));
  const [vets, chores] = [pool('server/vet', 1), pool('server/chores', 1)];
  const within = (seconds: number): { signal: AbortSignal } => ({ signal: AbortSignal.timeout(seconds * 1000) });
  return {
    think: (question) => thinkers.run(question, within(MOST_SECONDS.thinking)),
    vet: (design) =>
      vets
        .run(design, within(MOST_SECONDS.vetting))
        .catch(() => 'This map or these rules take too long to check. Try again, or make the map simpler.'),
    makeReplay: (log) => chores.run(log, { name: 'make' }),
    checkReplay: (bytes) => chores.run(bytes, { name: 'check' }),
    close: () => Promise.all([thinkers, vets, chores].map((each) => each.destroy())),
  };
}
