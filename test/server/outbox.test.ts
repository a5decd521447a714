import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Outbox } from '../../src/server/storage/outbox.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const page = (index) => ({ code: 'BRWN', pages: [{ match: 'm', index, bytes: new Uint8Array(700) }], results: [] });
const result = (id) => ({ code: 'BRWN', record: { json: id }, pages: [], results: [{ id, log: { pages: [] } }] });

function setUp(maxBytes = undefined) {
  const state = { answer: async () => {}, stored: [], health: [], dropped: { pages: 0, results: 0 } };
  const store = (writes) => state.answer().then(() => void state.stored.push(...writes));
  const onHealth = (fault) => state.health.push(fault?.message);
  const onDropped = (kind, count) => Object.assign(state.dropped, { [kind]: state.dropped[kind] + count });
  return Object.assign(state, { outbox: new Outbox({ store, onHealth, onDropped }, maxBytes) });
}
const refusing = () => Promise.reject(new Error('Disk full'));

test('while storage refuses, nobody waits, and all is stored in order when it returns', async () => {
  const state = Object.assign(setUp(), { answer: refusing });
  const acknowledged = [];
  for (const [index, write] of [page(0), result('first'), page(1), result('second')].entries()) {
    state.outbox.add(write, () => acknowledged.push(index));
    await vi.advanceTimersByTimeAsync(700);
    expect(acknowledged).toHaveLength(index + 1);
  }
  state.answer = async () => {};
  await vi.advanceTimersByTimeAsync(1000);
  const [pages, results] = [
    [{ index: 0 }, { index: 1 }],
    [{ id: 'first' }, { id: 'second' }],
  ];
  expect(state.stored).toMatchObject([{ record: { json: 'second' }, pages, results }]);
  expect([state.health, state.outbox.bytes]).toEqual([['Disk full', undefined], 0]);
});

test('a write that gets no answer is waited for three seconds', async () => {
  const state = Object.assign(setUp(), { answer: () => new Promise(() => {}) });
  const onStored = vi.fn();
  state.outbox.add(page(0), onStored);
  await vi.advanceTimersByTimeAsync(2900);
  expect(onStored).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(200);
  expect([onStored.mock.calls.length, state.health]).toEqual([1, ['A write has had no answer.']]);
});

test('a full buffer drops journals before results, and then the oldest results', async () => {
  const state = Object.assign(setUp(100_000), { answer: refusing });
  state.outbox.add(result('first'));
  await vi.advanceTimersByTimeAsync(1);
  for (let index = 0; index < 1000; index++) state.outbox.add(page(index));
  expect(state.outbox.bytes).toBeLessThanOrEqual(100_000);
  expect(state.dropped).toEqual({ pages: expect.closeTo(960, -2), results: 0 });
  for (const id of ['second', 'third', 'fourth']) state.outbox.add(result(id));
  state.answer = async () => {};
  await vi.advanceTimersByTimeAsync(1000);
  expect(state.stored[0].results.map(({ id }) => id)).toEqual(['second', 'third', 'fourth']);
});

test('journals that are on their way to a database that is slow to fail push out no result', async () => {
  const state = Object.assign(setUp(100_000), {
    answer: () => new Promise((_, fail) => setTimeout(fail, 5000, new Error('Away'))),
  });
  for (let index = 0; index < 80; index++) state.outbox.add(page(index));
  await vi.advanceTimersByTimeAsync(1000);
  state.outbox.add(result('first'));
  state.answer = async () => {};
  await vi.advanceTimersByTimeAsync(6000);
  expect([state.dropped, state.stored[0].results.length]).toEqual([{ pages: 80, results: 0 }, 1]);
});

test('only the newest checkpoint of each match on a table waits', async () => {
  const state = Object.assign(setUp(), { answer: refusing });
  const at = (match, steps) => ({ match, checkpoint: { steps } });
  for (const checkpoints of [[at('m', 1), at('n', 1), at('o', 1)], [at('m', 2)]]) {
    state.outbox.add({ ...page(0), checkpoints });
    await vi.advanceTimersByTimeAsync(700);
  }
  state.outbox.add({ ...page(1), record: { json: '{}', matches: ['m', 'n'] } });
  state.answer = async () => {};
  await vi.advanceTimersByTimeAsync(1000);
  expect(state.stored[0].checkpoints).toEqual([at('m', 2), at('n', 1)]);
});
