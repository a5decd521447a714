import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { createRoom } from '../../src/client/online.ts';
import { textFrame } from '../../src/protocol/frames.ts';
import { networkOf } from '../../src/server/http/rate-limits.ts';
import { openStorage } from '../../src/server/storage/storage.ts';
import { Guest } from '../support/guest.ts';
import { CHASE, expectPlaying, openParty } from '../support/party.ts';
import { scratchFolder, soon } from '../support/processes.ts';
import { serveOnLoopback } from '../support/server.ts';

async function serve(options) {
  const server = await serveOnLoopback(options);
  onTestFinished(() => server.close());
  const requestSeat = (code, headers) => {
    const body = JSON.stringify({ build: server.build, hello: { name: 'Eve' } });
    return fetch(`${server.here}/api/rooms/${code}`, { method: 'POST', body, headers });
  };
  return { ...server, requestSeat };
}

async function statusesOf(times, request) {
  const answers = await Promise.all(Array.from({ length: times }, (_, time) => request(time)));
  return (status) => answers.filter((answer) => answer.status === status).length;
}

test('someone who guesses codes is slowed, and forty at his address still get into their room', async () => {
  const { arcade, requestSeat } = await serve();
  const chase = await openParty([arcade], CHASE);
  const count = await statusesOf(200, (time) => requestSeat('AAAA', { 'x-forwarded-for': `10.0.0.${time}` }));
  expect([count(404) < 60, count(404) + count(429)]).toEqual([true, 200]);
  const pupils = Array.from({ length: 40 }, () => new Guest(arcade, chase.code, { name: 'Sam' }));
  onTestFinished(() => pupils.map((pupil) => pupil.close()) && undefined);
  await soon(() => pupils.every(({ status }) => status?.members.length === 41)).toBe(true);
  expect([...pupils, ...chase.guests].filter(({ drops }) => drops)).toEqual([]);
  await expectPlaying(chase);
});

test('right codes are not counted as guesses', async () => {
  const { arcade, requestSeat } = await serve({ trustProxy: true });
  for (let count = 0; count < 40; count++)
    expect((await requestSeat(await createRoom(arcade), { 'x-forwarded-for': '10.0.0.1' })).status).toBe(200);
});

test("behind a proxy, one address's guesses cost another nothing, and tell it nothing", async () => {
  const { arcade, requestSeat } = await serve({ trustProxy: true });
  const code = await createRoom(arcade);
  const from = (address) => ({ 'x-forwarded-for': `1.2.3.4, ${address}` });
  await statusesOf(100, () => requestSeat('AAAA', from('10.0.0.1')));
  const count = await statusesOf(1, () => requestSeat(code, from('10.0.0.2')));
  expect(count(200)).toBe(1);
  await soon(async () => (await requestSeat('AAAA', from('10.0.0.1'))).status).toBe(404);
  expect((await requestSeat(code, from('10.0.0.1'))).status).toBe(429);
});

test.each([
  ['::ffff:10.0.0.1', '10.0.0.1'],
  ['2001:db8:0:7:1:2:3:4', '2001:db8:0:7'],
  ['2001:0DB8::7:1:2:3:9', '2001:db8:0:7'],
  ['::1', '0:0:0:0'],
])('%s counts as the network %s', (address, network) => expect(networkOf(address)).toBe(network));

test('a client that never reads is cut off, and the table beside it plays on', async () => {
  const { arcade, requestSeat, port } = await serve({ pingMilliseconds: 500 });
  const chase = await openParty([arcade], CHASE);
  const { publicAddress, processId, sessionId } = await (await requestSeat(chase.code)).json();
  const socket = new WebSocket(
    `ws://127.0.0.1:${port}/${publicAddress}/${processId}/${chase.code}?sessionId=${sessionId}`,
  ).on('error', () => {});
  onTestFinished(() => socket.terminate());
  await once(socket, 'message');
  socket.pause();
  for (const frame of [Buffer.of(10), Buffer.of(17, 0, ...textFrame({ type: 'follow', match: 1 }))]) socket.send(frame);
  const isThere = () => chase.guests[0].status.members[1]?.isConnected;
  await soon(isThere).toBe(true);
  await soon(isThere).toBe(false);
  await expectPlaying(chase);
  expect(chase.guests[0].drops).toBe(0);
});

test('seats that are reserved and never used, or never confirmed, shut nobody out', async () => {
  const { arcade, requestSeat, port } = await serve({ joinMilliseconds: 1000 });
  const code = await createRoom(arcade);
  const ana = new Guest(arcade, code, { name: 'Ana' });
  onTestFinished(() => ana.close());
  expect((await statusesOf(300, () => requestSeat(code)))(200)).toBe(300);
  const { publicAddress, processId, sessionId } = await (await requestSeat(code)).json();
  const socket = new WebSocket(`ws://127.0.0.1:${port}/${publicAddress}/${processId}/${code}?sessionId=${sessionId}`);
  await once(socket, 'close');
  expect(ana.status.members).toHaveLength(1);
});

test('a seat that is reserved and never used does not hold up a server that is stopping', async () => {
  const { arcade, requestSeat, close } = await serve();
  const code = await createRoom(arcade);
  const ana = new Guest(arcade, code, { name: 'Ana' });
  onTestFinished(() => ana.close());
  await soon(() => ana.status).toBeDefined();
  // With its timer stopped, the reservation never expires.
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  await requestSeat(code).finally(vi.useRealTimers);
  expect(await close()).toBe(true);
}, 20_000);

test('a socket that names a whole address in its request is closed, and the server goes on', async () => {
  const { arcade, requestSeat, port } = await serve();
  const code = await createRoom(arcade);
  const { publicAddress, processId, sessionId } = await (await requestSeat(code)).json();
  const headers = 'Host: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13';
  const key = `Sec-WebSocket-Key: ${Buffer.alloc(16).toString('base64')}`;
  const socket = connect(port, '127.0.0.1').resume();
  socket.write(
    `GET http://a:b/${publicAddress}/${processId}/${code}?sessionId=${sessionId} HTTP/1.1\r\n${headers}\r\n${key}\r\n\r\n`,
  );
  await once(socket, 'close');
  expect([socket.bytesRead, (await requestSeat(code)).status]).toEqual([0, 200]);
});

test('one address gets at most half of the rooms', async () => {
  const { arcade } = await serve({ maxRooms: 24 });
  const tries = await Promise.allSettled(Array.from({ length: 14 }, () => createRoom(arcade)));
  expect(tries.flatMap(({ reason }) => reason?.message ?? [])).toEqual(
    Array(2).fill(expect.stringMatching(/too many rooms/)),
  );
});

test('a full server turns a new room away politely, and its match goes on', async () => {
  const { arcade } = await serve({ maxRooms: 2 });
  const chase = await openParty([arcade], CHASE);
  const tries = await Promise.allSettled([1, 2, 3].map(() => createRoom(arcade)));
  expect(tries.flatMap(({ reason }) => reason?.message ?? [])).toEqual(
    Array(2).fill('This arcade is full just now. Try again in a while.'),
  );
  await expectPlaying(chase);
});

test('a server with no time to spare opens no room and starts no round', async () => {
  const { arcade } = await serve({ maxLoad: 0.2 });
  const ana = new Guest(arcade, await createRoom(arcade), { name: 'Ana' });
  const hog = setInterval(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20), 1);
  onTestFinished(() => clearInterval(hog) ?? ana.close());
  const load = async () => Number(/^rumpus_load (.*)/m.exec(await (await fetch(`${arcade.origin}/metrics`)).text())[1]);
  await soon(load).toBeGreaterThan(0.22);
  await expect(createRoom(arcade)).rejects.toThrow('full just now');
  ana.ask({ type: 'start' });
  await soon(() => ana.notices).toEqual([expect.stringContaining('too busy')]);
});

test('one address gets at most half of the connections', async () => {
  const { port } = await serve({ maxConnections: 10 });
  const sockets = Array.from({ length: 8 }, () =>
    connect(port, '127.0.0.1')
      .on('error', () => {})
      .resume(),
  );
  onTestFinished(() => sockets.map((socket) => socket.destroy()) && undefined);
  await soon(() => sockets.filter(({ closed }) => closed).length).toBe(3);
});

test('a replay is shared under a link that cannot be guessed, and nothing else is taken', async () => {
  const { here } = await serve();
  const sample = readFileSync(`test/samples/replays/${readdirSync('test/samples/replays')[0]}`);
  const upload = (body, headers) => fetch(`${here}/api/replays`, { method: 'POST', body, headers });
  const { id } = await (await upload(sample)).json();
  expect(id).toMatch(/^[\w-]{24}$/);
  expect(Buffer.from(await (await fetch(`${here}/api/replays/${id}`)).arrayBuffer())).toEqual(sample);
  expect((await fetch(`${here}/api/replays/${id.slice(1)}%00`)).status).toBe(404);
  expect((await (await upload(sample.subarray(0, -9))).json()).error).toMatch(/^The file: /);
  expect((await upload(sample, { origin: 'http://elsewhere.test' })).status).toBe(403);
  const socket = connect(new URL(here).port, '127.0.0.1');
  socket.write('POST /api/replays HTTP/1.1\r\nHost: a\r\nContent-Length: 9000000\r\n\r\n');
  expect(String(await once(socket, 'data'))).toMatch(/^HTTP\/1.1 413/);
  expect((await statusesOf(20, () => upload('x')))(429)).toBeGreaterThan(9);
});

test('an address that leaves its replays unread gets no more until it lets one go', async () => {
  const database = join(scratchFolder(onTestFinished), 'rumpus.db');
  const storage = await openStorage(database);
  await storage.query('addUpload', 'large', new Uint8Array(20_000_000));
  await storage.close();
  const { here } = await serve({ database });
  const socket = connect(new URL(here).port, '127.0.0.1');
  socket.write('GET /api/replays/large HTTP/1.1\r\nHost: a\r\n\r\n');
  await once(socket, 'readable');
  const status = async () => (await fetch(`${here}/api/replays/large`, { method: 'HEAD' })).status;
  expect(await status()).toBe(429);
  socket.destroy();
  await soon(status).toBe(200);
});

test('a page asks again for a room while the processes that it reaches are busy, but not for ever', async () => {
  let refusals = 3;
  const cluster = createServer((_, response) => {
    if (refusals-- > 0) response.writeHead(503).end(JSON.stringify({ error: 'It is full.', mayRetry: true }));
    else response.end(JSON.stringify({ code: 'BCDF' }));
  });
  await once(cluster.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => cluster.close().closeAllConnections());
  const arcade = { origin: `http://127.0.0.1:${cluster.address().port}`, build: '' };
  expect(await createRoom(arcade)).toBe('BCDF');
  refusals = 4;
  await expect(createRoom(arcade)).rejects.toThrow('It is full.');
});

test.each([
  ['this machine, but not for a proxy on it', {}, {}, { 'x-forwarded-for': '10.0.0.1' }],
  [
    'the token, from anywhere, but not for a wrong one',
    { metricsToken: 'abc' },
    { authorization: 'Bearer abc', 'x-forwarded-for': '10.0.0.1' },
    { authorization: 'Bearer ab' },
  ],
])('the metrics are there for %s', async (_, options, allowed, refused) => {
  const { here } = await serve(options);
  expect(await (await fetch(`${here}/metrics`, { headers: allowed })).text()).toContain('rumpus_rooms 0');
  const refusal = await fetch(`${here}/metrics`, { headers: refused });
  expect([refusal.status, await refusal.text()]).toEqual([403, expect.not.stringContaining('rumpus_rooms')]);
});

test('a sub-path works whether the proxy strips it or not, pages have a strict policy, and the metrics are private', async () => {
  const { here } = await serve({ publicUrl: 'https://games.test/fun/arcade' });
  expect((await fetch(`${here}/metrics`)).status).toBe(403);
  for (const base of ['/fun/arcade', '']) {
    const page = await fetch(`${here}${base}/r/BRWN`);
    const [, script] = /src="\/fun\/arcade(\/assets\/[^"]+)"/.exec(await page.text());
    expect([page.status, (await fetch(here + base + script)).status]).toEqual([200, 200]);
    expect(page.headers.get('content-security-policy')).toMatch(
      /^default-src 'self'(?!.*unsafe).*frame-ancestors 'none'/,
    );
  }
});
