import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { Archive } from '../../src/server/archive.ts';
import { Shift } from '../../src/server/shift.ts';

test('a job that never ends is stopped, one that is no longer wanted is not run, and the next is', async () => {
  const shift = new Shift(new URL('../support/endless.js', import.meta.url).href, 1);
  onTestFinished(() => shift.close());
  const answers = await Promise.allSettled([
    shift.run('for ever', { mostSeconds: 0.5 }),
    shift.run('for ever', { mostSeconds: 1000, isWanted: () => false }),
    shift.run('done', { mostSeconds: 60 }),
  ]);
  expect(answers.map(({ value, reason }) => value ?? reason.message)).toEqual([
    'It took more than 0.5 s.',
    'The job is no longer wanted.',
    'done',
  ]);
});

test('a journal is kept through two failures to make its replay, and given up at the third', async () => {
  const asked = [];
  const storage = { ask: async (name) => asked.push(name) && { replayOf: { game: 'g' } }[name] };
  const crew = { makeReplay: () => Promise.reject(new Error('The thread died.')) };
  const [outbox, space] = [{ logOf() {} }, { takesReplay: async () => true }];
  const archive = new Archive({ storage, outbox, space, crew, log: pino({ level: 'silent' }) });
  onTestFinished(() => archive.close());
  for (let time = 0; time < 2; time++) await expect(archive.replay('m')).rejects.toThrow('died');
  expect(asked).not.toContain('setReplay');
  expect([await archive.replay('m'), asked.at(-1)]).toEqual([undefined, 'setReplay']);
});
