// The threads that keep long work away from the ticks.
import { availableParallelism } from 'node:os';
import type { Registry } from '../registry/registry.ts';
import type { MatchLog } from '../replay/log.ts';
import type { RoomServices } from '../room/services.ts';
import { Shift } from './shift.ts';

/** The same file from `src/server` and from `dist/server`. */
const JOBS = new URL('../../dist/server/chores.js', import.meta.url).href;

const MAX_SECONDS = { checking: 20, thinking: 120, making: 600 };

export interface Crew extends Pick<RoomServices, 'think' | 'vet'> {
  makeReplay(log: MatchLog): Promise<Uint8Array>;
  checkReplay(bytes: Uint8Array): Promise<void>;
  close(): Promise<unknown>;
}

export function hireCrew({ sources }: Registry): Crew {
  // One core is left for the ticks.
  const thinkers = new Shift(JOBS, Math.max(1, availableParallelism() - 1), { sources });
  const vets = new Shift(JOBS, 1, { sources });
  const chores = new Shift(JOBS, 1, { sources, isLowPriority: true });
  return {
    think: (question, isWanted) =>
      thinkers.run(question, { name: 'think', mostSeconds: MAX_SECONDS.thinking, isWanted }),
    vet: (design) =>
      vets
        .run<string | undefined>(design, { name: 'vet', mostSeconds: MAX_SECONDS.checking })
        .catch(() => 'This map or these rules take too long to check. Make the map simpler.'),
    makeReplay: (log) => chores.run(log, { name: 'make', mostSeconds: MAX_SECONDS.making }),
    checkReplay: (bytes) => chores.run(bytes, { name: 'check', mostSeconds: MAX_SECONDS.checking }),
    close: () => Promise.all([thinkers, vets, chores].map((each) => each.close())),
  };
}
