// The daily challenge's table on a real server.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { scoreFor } from '../../src/engine/challenge.ts';
import { dailyId, dateOf, loadChallenge } from '../../src/registry/challenges.ts';
import { proofOf } from '../support/daily.ts';
import { loadPlayable, manifests } from '../support/games.ts';
import { scratchFolder } from '../support/processes.ts';
import { serveOnLoopback } from '../support/server.ts';

const GAME = 'crown-chase';
const DAY = Math.floor(Date.now() / 86_400_000);

const server = await serveOnLoopback();
afterAll(() => server.close());

async function played(player, { date = dateOf(DAY), level } = {}) {
  const daily = await loadChallenge(
    manifests.find(({ id }) => id === GAME),
    dailyId(date),
  );
  const { proof, outcome } = proofOf(await loadPlayable(GAME), daily, { player, level });
  return {
    date,
    score: scoreFor(daily, outcome),
    body: { ...proof, pages: proof.pages.map((page) => Buffer.from(page).toString('base64')) },
  };
}

async function person(name) {
  const made = await fetch(`${server.here}/api/profiles`, { method: 'POST', body: JSON.stringify({ name, look: 1 }) });
  const [{ id }, headers] = [await made.json(), { cookie: made.headers.getSetCookie()[0].split(';')[0] }];
  async function ask(method, path, body) {
    const response = await fetch(`${server.here}/api/${path}`, { method, headers, body: JSON.stringify(body) });
    return { status: response.status, ...(await response.json()) };
  }
  return {
    id,
    ask,
    send: ({ date, body }, profile = id) => ask('POST', `profiles/${profile}/daily/${GAME}/${date}`, body),
    table: () => ask('GET', `daily/${GAME}/${dateOf(DAY)}`),
  };
}

const [good, poor] = [await played('hard'), await played('easy')].sort((a, b) => b.score - a.score);

test('the table has each player’s best, which the server works out itself, until he deletes his history', async () => {
  const [ana, ben] = [await person('Ana'), await person('<b>Ben')];
  expect(await ben.send({ ...poor, body: { ...poor.body, score: 9999 } })).toEqual({ status: 200, score: poor.score });
  for (const match of [poor, good, poor]) await ana.send(match);
  expect(await ben.table()).toEqual({
    ...{ status: 200, players: 2 },
    rows: [
      { place: 1, name: 'Ana', look: 1, score: good.score, isOwn: false },
      { place: 2, name: '<b>Ben', look: 1, score: poor.score, isOwn: true },
    ],
  });
  expect((await ana.ask('GET', `profiles/${ana.id}/export`)).daily).toEqual([
    { game: GAME, day: good.date, score: good.score },
  ]);
  await ana.ask('DELETE', `profiles/${ana.id}/history`);
  expect((await ben.table()).rows).toMatchObject([{ place: 1, name: '<b>Ben' }]);
});

test('a forged match, a day that is over and another’s profile are refused, with the cause', async () => {
  const [cai, dee] = [await person('Cai'), await person('Dee')];
  const refusal = (status, text) => ({ status, error: expect.stringContaining(text) });
  expect(await cai.send({ ...good, body: { ...good.body, pages: poor.body.pages } })).toMatchObject(
    refusal(422, 'do not give this result'),
  );
  expect(await cai.send({ ...good, body: { ...good.body, rulesVersion: 0 } })).toMatchObject(
    refusal(422, 'has changed'),
  );
  expect(await cai.send({ ...good, body: { ...good.body, pages: ['*'] } })).toMatchObject(refusal(400, 'pages'));
  expect(await cai.send({ ...good, date: dateOf(DAY - 3) })).toMatchObject(refusal(422, 'closed'));
  expect(await cai.send({ ...good, date: '2026-02-30' })).toMatchObject(refusal(404, 'no such'));
  expect((await cai.send(good, dee.id)).status).toBe(403);
  expect((await cai.table()).rows.filter(({ name }) => ['Cai', 'Dee'].includes(name))).toEqual([]);
});

test('a database of version 3 opens with its table', async () => {
  const database = join(scratchFolder(onTestFinished), 'rumpus.db');
  copyFileSync('test/samples/databases/rumpus-3.db', database);
  const later = await serveOnLoopback({ database });
  onTestFinished(() => later.close());
  expect(await (await fetch(`${later.here}/api/daily/${GAME}/2026-12-31`)).json()).toEqual({
    players: 1,
    rows: [{ place: 1, name: 'Ana', look: 3, score: 312.5, isOwn: false }],
  });
});
