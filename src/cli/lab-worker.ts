// One of the lab's worker threads. It gets the plan once, so that what a game derives from its map is built once.
import { readFileSync } from 'node:fs';
import { type MessagePort, workerData } from 'node:worker_threads';
import { type Endpoint, expose } from 'comlink';
import type { Agent } from '../bots/agent.ts';
import { FileError } from '../engine/files/fault.ts';
import { type Batch, type BatchResult, playBatch } from '../lab/batch.ts';
import type { LabPlan } from '../lab/plan.ts';
import { faultOf } from '../plugins/compile.ts';
import { OutsideBot, type TimeLimits } from '../programs/outside-bot.ts';
import { loadRegistry } from '../registry/registry.ts';
import { replayPath } from './lab-files.ts';
import { type SaveFlags, save } from './saving.ts';

export interface LabJob extends SaveFlags {
  /** Of the registry. */
  sources: readonly string[];
  plans: readonly LabPlan[];
  /** Where replays go, if they are wanted. */
  folder: string | undefined;
  /** By plan: the end of its replays' names. */
  suffixes: readonly string[];
  limits: TimeLimits;
  /** Some of its bots run in processes. */
  hasPrograms: boolean;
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

const { port, job } = workerData as { port: MessagePort & Endpoint; job: LabJob };
// An error in a game from outside then names its own file and line.
process.setSourceMapsEnabled(job.sources.length > 1);
const playable = await (await loadRegistry(job.sources)).loadPlayable(job.plans[0]!.game);
const clock = bestClock();
const outsideBots = new Map<string, OutsideBot>();
let isClosed = false;

/** Nothing is played or written after the run has stopped. */
function checkOpen(): void {
  if (isClosed) throw new FileError('The run has stopped.');
}

function openAgent(bot: string): Agent {
  checkOpen();
  if (!outsideBots.has(bot)) outsideBots.set(bot, new OutsideBot(bot, playable.game, job.limits));
  return outsideBots.get(bot)!.open();
}

const api = {
  /** An error loses its class when it leaves a thread, so a failure is returned as its message. */
  async play(batch: Batch): Promise<BatchResult | string> {
    const { variant = 0 } = batch;
    function keep(index: number, bytes: Uint8Array): void {
      checkOpen();
      save(replayPath(job, variant, index), bytes, job);
    }
    try {
      const tools = { clock, openAgent, keep: job.folder === undefined ? undefined : keep };
      return await playBatch(playable, job.plans[variant]!, batch, tools);
    } catch (error) {
      const { message, cause } = error as Error;
      return cause ? `${message} ${faultOf(cause)}` : message;
    }
  },
  async close(): Promise<void> {
    isClosed = true;
    await Promise.all([...outsideBots.values()].map((bot) => bot.close()));
  },
};

export type LabApi = typeof api;

expose(api, port);
