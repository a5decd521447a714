// Profiles and history through the server's API, from browsers that are only a jar of cookies.
import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { played } from '../history/matches.ts';
import { serveOnLoopback } from '../support/server.ts';

const server = await serveOnLoopback({ trustProxy: true, publicUrl: 'https://games.test/arcade' });
afterAll(() => server.close());

let addresses = 0;

function browser(headers = {}) {
  const [jar, address] = [new Map(), `192.0.2.${++addresses}`];
  async function ask(method, path, body) {
    const cookie = [...jar].map((pair) => pair.join('=')).join('; ');
    const response = await fetch(`${server.here}/arcade/api/${path}`, {
      method,
      headers: { cookie, 'x-forwarded-for': address, ...headers },
      body: body instanceof Uint8Array ? body : JSON.stringify(body),
    });
    const cookies = response.headers.getSetCookie();
    for (const [name, value] of cookies.map((line) => line.split(';')[0].split('=')))
      value ? jar.set(name, value) : jar.delete(name);
    return { status: response.status, cookies, ...(await response.json()) };
  }
  return { ask, jar, become: (name) => ask('POST', 'profiles', { name, look: 5 }) };
}

test("a profile's secret is only ever in a lasting cookie that scripts cannot read", async () => {
  const ana = browser({ referer: 'https://games.test/arcade/' });
  const { cookies, ...made } = await ana.become('  Ana\n');
  expect(made).toEqual({ status: 200, id: expect.any(String), name: 'Ana', look: 5 });
  expect(cookies[0]).toMatch(
    /^rumpus-profile-[\w-]+=[\w-]{24}; Max-Age=34560000; Path=\/arcade\/api; HttpOnly; Secure; SameSite=Strict$/,
  );
  expect(await ana.ask('GET', 'profiles')).toEqual({
    status: 200,
    cookies,
    own: made.id,
    profiles: [{ id: made.id, name: 'Ana', look: 5 }],
  });
  expect((await browser().become('Ben')).cookies[0]).not.toMatch(/Secure/);
});

test("knowing a profile's id opens nothing", async () => {
  const [{ id }, eve] = [await browser().become('Ana'), browser()];
  await eve.become('Eve');
  eve.jar.set(`rumpus-profile-${id}`, id).set('rumpus-own', id);
  const tries = [
    ['POST', ''],
    ['POST', '/transfer'],
    ['GET', '/history'],
    ['DELETE', '/history'],
    ['GET', '/export'],
    ['POST', '/solo'],
    ['POST', '/solo/x'],
    ['GET', '/sync/x'],
    ['POST', '/sync/x'],
    ['DELETE', '/sync'],
  ];
  for (const [method, path] of tries) expect((await eve.ask(method, `profiles/${id}${path}`)).status, path).toBe(403);
  expect((await eve.ask('GET', 'profiles')).profiles).toMatchObject([{ name: 'Eve' }]);
});

test('a code carries a profile once, however it is typed, and the device keeps the one it had', async () => {
  const [phone, laptop] = [browser(), browser()];
  const { id } = await phone.become('Ana');
  await laptop.become('Guest');
  const { code } = await phone.ask('POST', `profiles/${id}/transfer`, {});
  const typed = ` ${code.slice(0, 5).toLowerCase()}-${code.slice(5)}`;
  expect(await laptop.ask('POST', 'transfers', { code: typed })).toMatchObject({
    own: id,
    profiles: [{ name: 'Ana' }, { name: 'Guest' }],
  });
  expect((await browser().ask('POST', 'transfers', { code })).status).toBe(404);
  expect((await laptop.ask('DELETE', `profiles/${id}`)).profiles).toMatchObject([{ name: 'Guest' }]);
  expect((await phone.ask('GET', 'profiles')).own).toBe(id);
});

test('a guesser gets about 30 tries, and the code still works for its owner', async () => {
  const [phone, eve] = [browser(), browser()];
  const { code } = await phone.ask('POST', `profiles/${(await phone.become('Ana')).id}/transfer`, {});
  const guesses = await Promise.all(
    Array.from({ length: 60 }, () => eve.ask('POST', 'transfers', { code: 'AAAAAAAAAA' })),
  );
  expect(guesses.filter(({ status }) => status === 404).length).toBeLessThan(35);
  expect(guesses.filter(({ status }) => status === 429).length).toBeGreaterThan(25);
  expect((await browser().ask('POST', 'transfers', { code })).status).toBe(200);
});

test('a browser holds at most 32 profiles', async () => {
  const family = browser();
  for (let count = 0; count < 32; count++) await family.become('Kid');
  expect(await family.become('One more')).toMatchObject({ status: 409, error: expect.stringContaining('at most 32') });
});

test('solo matches and their replays are listed, exported whole and deleted', async () => {
  const ana = browser();
  const { id } = await ana.become('Ana');
  const matches = Array.from({ length: 25 }, () => played({ [id]: 1, 'easy bot': 0 }));
  for (const match of matches) await ana.ask('POST', `profiles/${id}/solo`, match);
  const replay = new Uint8Array(readFileSync('test/samples/replays/zombie-attack-1.rumpus'));
  expect((await ana.ask('POST', `profiles/${id}/solo/${matches[24].id}`, replay)).status).toBe(200);
  const { entries, next } = await ana.ask('GET', `profiles/${id}/history`);
  const link = `${server.here}/api/replays/${entries[0].solo.replay}`;
  expect(new Uint8Array(await (await fetch(link)).arrayBuffer())).toEqual(replay);
  expect((await ana.ask('GET', `profiles/${id}/history?at=${next.at}&id=${next.id}`)).entries).toHaveLength(5);

  const exported = await ana.ask('GET', `profiles/${id}/export`);
  expect(exported).toMatchObject({ format: 1, profile: { name: 'Ana' }, records: [{ played: 25 }] });
  expect(exported.entries.map(({ solo }) => solo.id)).toEqual(matches.map((match) => match.id).reverse());
  await ana.ask('DELETE', `profiles/${id}/history`);
  expect([(await ana.ask('GET', `profiles/${id}/history`)).entries, (await fetch(link)).status]).toEqual([[], 404]);
});

test('a solo result that makes no sense is refused with its cause', async () => {
  const ana = browser();
  const { id } = await ana.become('Ana');
  const refusal = async (more) => (await ana.ask('POST', `profiles/${id}/solo`, played({ [id]: 1 }, more))).error;
  expect(await refusal({ game: 'chess' })).toBe('There is no game "chess" here.');
  expect(await refusal({ outcome: { winners: [3] } })).toMatch(/does not fit its players/);
  expect(await refusal({ mapName: 'x'.repeat(40_000) })).toMatch(/at most 32000 bytes/);
});

test('a code is looked up before any name is given', async () => {
  const ana = browser();
  const { code } = await ana.ask('POST', 'rooms', { build: server.build });
  expect([(await ana.ask('GET', `rooms/${code}`)).isOpen, (await ana.ask('GET', 'rooms/AAAA')).status]).toEqual([
    true,
    404,
  ]);
});
