import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { WorkerPool } from '../../src/server/jobs/worker-pool.ts';
import { ReplayStore } from '../../src/server/storage/replay-store.ts';

test('a job that never ends is stopped, one that is no longer wanted is not run, and the next is', async () => {
  const pool = new WorkerPool(new URL('../support/endless.js', import.meta.url).href, 1);
  onTestFinished(() => pool.close());
  const answers = await Promise.allSettled([
    pool.run('for ever', { maxSeconds: 0.5 }),
    pool.run('for ever', { maxSeconds: 1000, isWanted: () => false }),
    pool.run('done', { maxSeconds: 60 }),
  ]);
  expect(answers.map(({ value, reason }) => value ?? reason.message)).toEqual([
    'It took more than 0.5 s.',
    'The job is no longer wanted.',
    'done',
  ]);
});

test('a journal is kept through two failures to make its replay, and given up at the third', async () => {
  const asked = [];
  const storage = { query: async (name) => asked.push(name) && { replayOf: { game: 'g' } }[name] };
  const jobs = { makeReplay: () => Promise.reject(new Error('The thread died.')) };
  const [outbox, quota] = [{ logOf() {} }, { acceptsReplay: async () => true }];
  const replayStore = new ReplayStore({ storage, outbox, quota, jobs, log: pino({ level: 'silent' }) });
  onTestFinished(() => replayStore.close());
  for (let time = 0; time < 2; time++) await expect(replayStore.get('m')).rejects.toThrow('died');
  expect(asked).not.toContain('setReplay');
  expect([await replayStore.get('m'), asked.at(-1)]).toEqual([undefined, 'setReplay']);
});
