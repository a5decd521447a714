// One of the lab's worker threads. It gets the plan once, so that what a game derives from its map is built once.
import { readFileSync } from 'node:fs';
import { workerData } from 'piscina';
import { loadPlayable } from '../catalog/catalog.ts';
import { type Batch, type BatchResult, playBatch } from '../lab/batch.ts';
import type { LabPlan } from '../lab/plan.ts';

/** Linux gives a thread's user and system time in the 14th and 15th fields, in hundredths of a second. */
function threadSeconds(): number {
  const status = readFileSync('/proc/thread-self/stat', 'latin1');
  const fromThird = status.slice(status.lastIndexOf(')') + 2).split(' ');
  return (Number(fromThird[11]) + Number(fromThird[12])) / 100;
}

/** Node 20 cannot tell one thread's CPU time. Elapsed time is the same only while the thread has a core to itself. */
function bestClock(): () => number {
  try {
    threadSeconds();
    return threadSeconds;
  } catch {
    return () => performance.now() / 1000;
  }
}

const plan = workerData as LabPlan;
const playable = await loadPlayable(plan.game);
const clock = bestClock();

export default (batch: Batch): BatchResult => playBatch(playable, plan, batch, clock);
