// One of the lab's worker threads. It gets the plan once, so that what a game derives from its map is built once.
import { readFileSync } from 'node:fs';
import { workerData } from 'piscina';
import { FileError } from '../engine/files/fault.ts';
import { type Batch, type BatchResult, playBatch } from '../lab/batch.ts';
import type { LabPlan } from '../lab/plan.ts';
import { loadRegistry } from '../registry/registry.ts';
import { replayPath } from './lab-files.ts';
import { type SaveFlags, save } from './saving.ts';

export interface LabJob extends SaveFlags {
  /** Of the registry. */
  sources: readonly string[];
  plans: readonly LabPlan[];
  /** Where replays go, if they are wanted. */
  folder: string | undefined;
}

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

const { sources, plans, folder, force } = workerData as LabJob;
const playable = await (await loadRegistry(sources)).loadPlayable(plans[0]!.game);
const clock = bestClock();

/** An error loses its class when it leaves a thread, so a failure to write a replay is returned as its message. */
export default function play(batch: Batch): BatchResult | string {
  const keep = (index: number, bytes: Uint8Array): void =>
    save(replayPath(folder!, plans, batch.variant ?? 0, index), bytes, { force });
  try {
    return playBatch(playable, plans[batch.variant ?? 0]!, batch, clock, folder === undefined ? undefined : keep);
  } catch (error) {
    if (error instanceof FileError) return error.message;
    throw error;
  }
}
