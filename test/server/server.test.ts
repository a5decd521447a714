import { once } from 'node:events';
import { connect } from 'node:net';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { connectRoom, createRoom } from '../../src/client/online.ts';
import { RoomClient } from '../../src/client/room-client.ts';
import { textFrame } from '../../src/protocol/frames.ts';
import { loadPlayable } from '../support/games.ts';
import { Inbox } from '../support/member.ts';
import { registryOf } from '../support/served-games.js';
import { serveOnLoopback } from '../support/server.ts';

const soon = (read) => expect.poll(read, { timeout: 20_000, interval: 20 });
const connections = [];
let server;
/** Codes are drawn from these first, when there are any. */
let rigged = [];

beforeAll(async () => {
  const sound = await loadPlayable('crown-chase');
  const step = (state, ...rest) => (state.tick < 10 ? sound.game.step(state, ...rest) : null.boom);
  const broken = { ...sound, game: { ...sound.game, id: 'broken', step } };
  const botName = () => null.boom;
  const ruinous = { ...sound, game: { ...sound.game, id: 'ruinous', botName } };
  const registry = registryOf([sound, broken, ruinous]);
  registry.manifests[0].page = { path: '/own' };
  server = await serveOnLoopback({ registry, random: () => rigged.shift() ?? Math.random() });
});

afterAll(async () => {
  for (const connection of connections) connection.close();
  await server.close();
});

async function join(code, hello) {
  const guest = Object.assign(new Inbox(), { isOpen: true });
  const onClose = () => Object.assign(guest, { isOpen: false });
  guest.connection = await connectRoom(server.arcade, code)(hello, { onFrame: (frame) => guest.take(frame), onClose });
  guest.ask = (request) => guest.connection.send(textFrame(request));
  connections.push(guest.connection);
  await soon(() => guest.status).toBeDefined();
  return guest;
}

/** A new room whose host is following a match. */
async function matchOf(game = 'crown-chase') {
  const code = await createRoom(server.arcade);
  const host = await join(code, { name: 'Ana' });
  host.ask({ type: 'plan', plan: { game, level: 'easy', choices: {} } });
  host.ask({ type: 'evening', warmsUp: false });
  host.ask({ type: 'start' });
  host.ask({ type: 'follow', match: 1 });
  return { code, host };
}

async function expectStillPlaying(host) {
  const count = host.snapshots.length;
  await soon(() => host.snapshots.length).toBeGreaterThan(count + 3);
  expect(host.last('notice')).toBeUndefined();
}

const post = (path, body, headers = {}) =>
  fetch(server.here + path, { method: 'POST', headers, body: typeof body === 'string' ? body : JSON.stringify(body) });

async function bareSocket(code, options = {}) {
  const reservation = await (await post(`/api/rooms/${code}`, { build: server.build, hello: { name: 'Eve' } })).json();
  return new WebSocket(
    `ws://127.0.0.1:${server.port}/${reservation.publicAddress}/${reservation.processId}/${code}?sessionId=${reservation.sessionId}`,
    options,
  );
}

async function rawRequest(text) {
  const socket = connect(server.port, '127.0.0.1').on('error', () => {});
  let answer = '';
  socket.on('data', (data) => {
    answer += data;
  });
  socket.write(text);
  await once(socket, 'close');
  return answer;
}

describe('addresses', () => {
  test.each([
    ['/', 200],
    ['/play/crown-chase', 200],
    ['/r/brwn', 200],
    ['/own/page', 200],
    ['/elsewhere', 404],
  ])('%s is the page, with status %i', async (path, status) => {
    const response = await fetch(server.here + path);
    expect([response.status, await response.text()]).toEqual([status, expect.stringContaining('<title>Rumpus')]);
  });

  test('/healthz says that all is well', async () => {
    expect(await (await fetch(`${server.here}/healthz`)).json()).toEqual({ status: 'ok', build: server.build });
  });

  test.each([
    ['PUT', '/', 'GET, HEAD'],
    ['POST', '/healthz', 'GET, HEAD'],
    ['GET', '/api/rooms?x', 'POST'],
    ['DELETE', '/api/rooms/BRWN', 'GET, POST'],
  ])('%s %s is refused, with the methods that it takes', async (method, path, allowed) => {
    const { status, headers } = await fetch(server.here + path, { method });
    expect([status, headers.get('allow')]).toEqual([405, allowed]);
  });

  test('a script is cached for good, a page is checked each time, and the API is never cached', async () => {
    const [script] = (await (await fetch(server.here)).text()).match(/\/assets\/[^"]+\.js/);
    const headersOf = async (path) => Object.fromEntries((await fetch(server.here + path)).headers);
    const nosniff = { 'x-content-type-options': 'nosniff' };
    const policy = { ...nosniff, 'content-security-policy': expect.stringContaining("default-src 'self'") };
    expect(await Promise.all([script, '/', '/assets/gone.js', '/api/profiles'].map(headersOf))).toMatchObject([
      {
        ...policy,
        'content-type': expect.stringMatching(/javascript; charset=utf-8/),
        'cache-control': 'public, max-age=31536000, immutable',
        vary: 'accept-encoding',
      },
      { ...policy, 'cache-control': 'no-cache', 'referrer-policy': 'same-origin' },
      { ...policy, 'cache-control': 'no-cache', 'content-type': 'text/html; charset=utf-8' },
      { ...nosniff, 'cache-control': 'no-store' },
    ]);
  });

  test('scripts come compressed, and nothing outside the built site comes at all', async () => {
    const [script] = (await (await fetch(server.here)).text()).match(/\/assets\/[^"]+\.js/);
    const response = await fetch(server.here + script, { headers: { 'accept-encoding': 'gzip' } });
    expect(response.headers.get('content-encoding')).toBe('gzip');
    for (const path of [
      '/assets/../../../package.json',
      '/assets/%2e%2e/%2e%2e/cli/main.js',
      '/assets/%zz',
      '/assets/',
      '/assets/%00',
    ]) {
      expect(await rawRequest(`GET ${path} HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n`)).toMatch(
        /^HTTP\/1.1 404/,
      );
    }
  });
});

describe('rooms', () => {
  test('a whole class joins from one address, some with the code in lower case', async () => {
    const code = await createRoom(server.arcade);
    const pupils = await Promise.all(
      Array.from({ length: 35 }, (_, n) => join(n % 2 ? code : code.toLowerCase(), { name: 'Sam' })),
    );
    await soon(() => new Set(pupils[0].status.members.map(({ name }) => name)).size).toBe(35);
  });

  test('a wrong code, and a page from before an upgrade, are told so', async () => {
    await expect(join('AAAA', { name: 'Ana' })).rejects.toThrow('There is no room AAAA');
    await expect(createRoom({ ...server.arcade, build: 'old' })).rejects.toMatchObject({ isUpgrade: true });
  });

  test('two rooms made at once never share a code', async () => {
    rigged = Array(8).fill([0, 0.1, 0.5, 0.6]).flat();
    const codes = await Promise.all([createRoom(server.arcade), createRoom(server.arcade)]);
    expect(codes[0]).not.toBe(codes[1]);
    expect(codes).toContain('BCMP');
  });

  test('a connection that drops in its first second comes back by itself, to the same place', async () => {
    const connect = connectRoom(server.arcade, await createRoom(server.arcade));
    const welcomes = [];
    const spy = async (...call) => connections[connections.push(await connect(...call)) - 1];
    const onReport = (report) => report.type === 'welcome' && welcomes.push(report);
    const client = new RoomClient(spy, { name: 'Ana' }, { onReport, onSnapshot() {}, onDrop() {}, onEnd() {} });
    await soon(() => welcomes.length).toBe(1);
    connections.at(-1).close();
    await soon(() => client.pass(0.02) ?? welcomes.length).toBe(2);
    expect(welcomes[1]).toEqual(welcomes[0]);
  });
});

describe('guards', () => {
  test.each(['Host: bad host', 'Host: a\r\nX-Forwarded-Proto: https, http', 'Host: [\r\nOrigin: null'])(
    'the header %j does not end the process',
    async (header) => {
      for (const start of ['GET /', 'POST /api/rooms', 'POST /matchmake/create/rumpus']) {
        const request = `${start} HTTP/1.1\r\n${header}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n`;
        expect(await rawRequest(request)).toMatch(/^HTTP\/1.1 [24]/);
      }
      expect((await fetch(`${server.here}/healthz`)).ok).toBe(true);
    },
  );

  test("another site's page can use neither the routes nor the sockets", async () => {
    const response = await post('/api/rooms', { build: server.build }, { origin: 'http://elsewhere.test' });
    expect([response.status, response.headers.get('access-control-allow-origin')]).toEqual([403, null]);
    const socket = await bareSocket(await createRoom(server.arcade), { origin: 'http://elsewhere.test' });
    await expect(once(socket, 'open')).rejects.toThrow();
  });

  test('a large or malformed body is refused with its cause', async () => {
    const head = 'POST /api/rooms HTTP/1.1\r\nHost: a\r\n';
    expect(await rawRequest(`${head}Content-Length: 5000000\r\n\r\n`)).toMatch(/413.*at most 4096 bytes/s);
    expect(await rawRequest(`${head}Transfer-Encoding: chunked\r\n\r\n2000\r\n${'x'.repeat(0x2000)}\r\n`)).toMatch(
      /413/,
    );
    expect(await (await post('/api/rooms', '{')).json()).toEqual({ error: 'The request is not JSON.' });
    expect((await post('/api/rooms/BRWN', { build: server.build, hello: { name: 5 } })).status).toBe(400);
  });

  const ours = (frame) => Buffer.concat([Buffer.of(17, 0), frame]);
  test.each([
    ['a malformed frame of ours', [ours(Buffer.of(0, 1, 2))]],
    ['a Colyseus frame that claims a huge string', [Buffer.of(13, 0xdb, 0xff, 0xff, 0xff, 0xff)]],
    ['a Colyseus message with a long, unknown type', [Buffer.of(13, 0xd9, 200, ...Buffer.alloc(200, 'x'))]],
    ['a second confirmation of the join', [Buffer.of(10)]],
    ['an empty frame', [Buffer.of()]],
    ['an oversized frame', [ours(Buffer.alloc(100_000))]],
    ['a flood', Array(3000).fill(ours(textFrame({ type: 'sit' })))],
  ])('%s cuts off its sender, and nobody else notices', async (_, frames) => {
    const { code, host } = await matchOf();
    const socket = (await bareSocket(code)).on('error', () => {});
    await once(socket, 'message');
    for (const frame of [Buffer.of(10), ...frames]) socket.send(frame);
    await soon(() => socket.readyState).toBe(WebSocket.CLOSED);
    await expectStillPlaying(host);
  });

  test.each([
    ['a stream of pings', (socket) => [socket.send(Buffer.of(10)), socket.on('pong', () => socket.ping()).ping()]],
    ['a flood of pongs', (socket) => [socket.send(Buffer.of(10)), Array.from({ length: 600 }, () => socket.pong())]],
    ['a frame before the join is confirmed', (socket) => socket.send(ours(textFrame({ type: 'sit' })))],
  ])('%s cuts off its sender', async (_, misbehave) => {
    const socket = (await bareSocket(await createRoom(server.arcade))).on('error', () => {});
    await once(socket, 'message');
    misbehave(socket);
    await soon(() => socket.readyState).toBe(WebSocket.CLOSED);
  });

  test('an error inside a match ends that match alone, is logged, and its players are told', async () => {
    const [sound, broken] = await Promise.all([matchOf(), matchOf('broken')]);
    await soon(() => broken.host.last('notice')?.text).toMatch(/something went wrong inside the match/);
    await soon(() => broken.host.status.match).toBeUndefined();
    expect(server.logged).toContainEqual(expect.objectContaining({ msg: 'match failed', seed: expect.any(Number) }));
    await expectStillPlaying(sound.host);
  });

  test('an error outside a match closes that room alone', async () => {
    const [sound, ruined] = await Promise.all([matchOf(), matchOf('ruinous')]);
    await soon(() => ruined.host.last('goodbye')?.text).toMatch(/something went wrong in this room/);
    await expectStillPlaying(sound.host);
  });
});
