// One of the lab's worker threads.
import { readFileSync } from 'node:fs';
import { type MessagePort, workerData } from 'node:worker_threads';
import { type Endpoint, expose } from 'comlink';
import type { Agent } from '../bots/agent.ts';
import { FileError } from '../engine/files/fault.ts';
import type { Game } from '../engine/game.ts';
import { type BatchResult, playBatch, type Task } from '../lab/batch.ts';
import { faultOf } from '../plugins/compile.ts';
import { OutsideBot, type TimeLimits } from '../programs/outside-bot.ts';
import { loadRegistry } from '../registry/registry.ts';
import { replayPath } from './lab-files.ts';
import { type SaveFlags, save } from './saving.ts';

export interface LabJob extends SaveFlags {
  /** Of the registry. */
  sources: readonly string[];
  /** Where replays go, if they are wanted. */
  folder?: string;
  limits: TimeLimits;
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
const registry = await loadRegistry(job.sources);
const clock = bestClock();
const outsideBots = new Map<string, OutsideBot>();
let isClosed = false;

/** Nothing is played or written after the run has stopped. */
function checkOpen(): void {
  if (isClosed) throw new FileError('The run has stopped.');
}

function openAgent(game: Game, bot: string): Agent {
  checkOpen();
  const key = `${game.id} ${bot}`;
  if (!outsideBots.has(key)) outsideBots.set(key, new OutsideBot(bot, game, job.limits));
  return outsideBots.get(key)!.open();
}

const api = {
  /** An error loses its class when it leaves a thread, so a failure is returned as its message. */
  async play(task: Task): Promise<BatchResult | string> {
    function keep(index: number, bytes: Uint8Array): void {
      checkOpen();
      save(replayPath(job.folder!, task.plan, index), bytes, job);
    }
    try {
      const playable = await registry.loadPlayable(task.plan.game);
      const tools = {
        clock,
        openAgent: openAgent.bind(undefined, playable.game),
        keep: job.folder === undefined ? undefined : keep,
      };
      return await playBatch(playable, task, tools);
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
