// Shares a run among machines: batches go through a BullMQ queue in Redis to `rumpus worker` processes.
import { randomUUID } from 'node:crypto';
import { Queue, QueueEvents, UnrecoverableError, Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import { FileError } from '../engine/files/fault.ts';
import type { Game } from '../engine/game.ts';
import type { BatchResult, Task } from '../lab/batch.ts';
import type { LabPool } from '../lab/lab.ts';
import { connectRedis } from '../server/cluster/redis-connection.ts';
import type { ClosablePool } from './lab-pool.ts';
import { say } from './output.ts';
import { checkRedis } from './serve-flags.ts';
import { VERSION } from './version.ts';

/** Four batches for each of this many threads wait in the queue. */
const THREADS_FED = 64;

/** The batch of a worker that has died goes to another after about these two times together. */
const LEASE = { lockDuration: 6000, stalledInterval: 3000, maxStalledCount: 20 };

/** What a run that was killed has left in Redis goes after this long. */
const KEPT = { age: 600 };

/** JSON has no typed arrays. */
type SentResult = Omit<BatchResult, 'heat'> & { heat?: number[] };

/** Only a worker with the same release and the same rules gets a run's batches. */
const queueFor = ({ id, rulesVersion }: Game): string => `rumpus-${VERSION}-${id}-${rulesVersion}`;

/** After the first connection, it waits for Redis to come back. */
async function connect(url: string): Promise<Redis> {
  checkRedis(url);
  return (await connectRedis(url, { maxRetriesPerRequest: null })).on('error', () => {});
}

export async function openRedisPool(url: string, game: Game): Promise<ClosablePool> {
  const connection = await connect(url);
  const queue = new Queue<Task, SentResult>(queueFor(game), { connection }).on('error', () => {});
  const events = new QueueEvents(queue.name, { connection }).on('error', () => {});
  // Each batch that waits listens to both.
  for (const emitter of [queue, events]) emitter.setMaxListeners(0);
  await events.waitUntilReady();
  if (!(await queue.getWorkersCount()))
    say(`Waiting for a worker that has ${game.id}. Start one with: rumpus worker --redis URL`);
  const waiting = new Set<string>();
  return {
    size: THREADS_FED,
    async play(task) {
      const jobId = randomUUID();
      waiting.add(jobId);
      const job = await queue.add('batch', task, { jobId, removeOnComplete: KEPT, removeOnFail: KEPT });
      const { heat, ...result } = await job.waitUntilFinished(events).catch(({ message }: Error) => {
        throw new FileError(message);
      });
      await queue.remove(jobId);
      waiting.delete(jobId);
      return { ...result, heat: heat && Uint32Array.from(heat) };
    },
    async close() {
      if (connection.status === 'ready') await Promise.all([...waiting].map((id) => queue.remove(id)));
      await Promise.all([queue.close(), events.close()]);
      connection.disconnect();
    },
  };
}

/** `mayPlay` says whether this machine's command line has named a bot. Resolves to a function that stops it. */
export async function takeBatches(
  url: string,
  games: readonly Game[],
  pool: LabPool,
  mayPlay: (game: Game, bot: string) => boolean,
): Promise<() => Promise<void>> {
  const connection = await connect(url);
  const workers = games.map((game) => {
    async function play({ data: task }: { data: Task }): Promise<SentResult> {
      const unnamed = task.plan.levels.find((bot) => !mayPlay(game, bot));
      if (task.plan.game !== game.id) throw new UnrecoverableError('A batch is in the queue of another game.');
      if (unnamed !== undefined)
        throw new UnrecoverableError(`A worker was not started with --bot "${unnamed}", so it does not run that bot.`);
      const { heat, ...result } = await pool.play(task);
      return { ...result, heat: heat && [...heat] };
    }
    return new Worker<Task, SentResult>(queueFor(game), play, { connection, concurrency: pool.size, ...LEASE }).on(
      'error',
      () => {},
    );
  });
  await Promise.all(workers.map((worker) => worker.waitUntilReady()));
  return async () => {
    await Promise.all(workers.map((worker) => worker.close(true)));
    connection.disconnect();
  };
}
