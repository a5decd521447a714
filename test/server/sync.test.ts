// The server's copies of designs and saved matches: a real server, and the pages' own code on several devices.
import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { deserialize } from 'node:v8';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { MAX_SYNCED_BYTES } from '../../src/protocol/sync.ts';
import { openProfile } from '../designs/tabs.ts';
import '../support/seed.ts';
import { serveOnLoopback } from '../support/server.ts';

const server = await serveOnLoopback({ trustProxy: true });
afterAll(() => server.close());

const MAP = { kind: 'map', game: 'shelter', name: 'Town' };
const realFetch = fetch;
let addresses = 0;

/** Someone with a new profile. Each of his devices starts with an empty database. */
async function person({ here } = server) {
  const made = await realFetch(`${here}/api/profiles`, { method: 'POST', body: '{"name":"Ana","look":1}' });
  const profile = await made.json();
  const headers = { cookie: made.headers.getSetCookie()[0].split(';')[0], 'x-forwarded-for': `192.0.2.${++addresses}` };
  const uploads = [];
  vi.stubGlobal('fetch', (url, options) => {
    if (options.method === 'POST') uploads.push(url);
    return realFetch(url, { ...options, headers: { ...options.headers, ...headers } });
  });
  vi.doMock('../../src/web/base.ts', () => ({ addressOf: (path) => here + path }));
  vi.doMock('../../src/web/profile/profiles.ts', () => ({
    ownProfile: { peek: () => profile },
    profiles: { peek: () => [profile] },
  }));
  async function device() {
    // All devices would share the one global local storage, so it takes nothing.
    const tab = await Object.assign(openProfile(), { isFull: true }).openTab();
    BroadcastChannel.prototype.close = () => {};
    const { withDatabase } = await import('../../src/kit/database.ts');
    await withDatabase(async () => {});
    return Object.assign(tab, await import('../../src/web/sync/sync.ts'), await import('../../src/web/solo/saves.ts'), {
      put: (store, record) => withDatabase((database) => database.put(store, record)),
      all: (store) => withDatabase((database) => database.getAll(store)),
      edit: async (id, content) => new tab.OpenDesign(await tab.getDesign(id)).save(content),
      async shelf() {
        const designs = await Promise.all((await tab.allDesigns()).map(({ id }) => tab.getDesign(id)));
        return designs
          .map(({ name, content, deletedAt }) => `${name}: ${content}${deletedAt ? ' (deleted)' : ''}`)
          .sort();
      },
    });
  }
  return { device, profile, uploads };
}

async function syncInTurn(...devices) {
  for (const device of devices) expect(await device.sync()).toBe(true);
}

async function withSave(device, game = 'zombie-attack') {
  const stores = deserialize(gunzipSync(readFileSync(`test/samples/solo/${game}-1.v8.gz`)));
  for (const [name, records] of Object.entries(stores)) for (const record of records) await device.put(name, record);
  return stores.soloSaves[0];
}

test('designs with their versions, saved matches and solved puzzles come back whole, and are sent only once', async () => {
  const { device, uploads } = await person();
  const phone = await device();
  await phone.edit(phone.createDesign(MAP, 'first'), 'second');
  await withSave(phone);
  await phone.put('solvedMaps', { format: 1, game: 'king-of-the-apocalypse', map: 'first-steps' });
  const laptop = await device();
  await syncInTurn(phone, laptop, phone, laptop);
  for (const store of ['designs', 'designVersions', 'soloSaveParts', 'solvedMaps'])
    expect(await laptop.all(store), store).toEqual(await phone.all(store));
  expect(await laptop.listSaves()).toEqual([{ ...(await phone.listSaves())[0], revision: 1 }]);
  expect(uploads).toHaveLength(3);
  const stranger = await (await person()).device();
  await syncInTurn(stranger);
  expect(await stranger.shelf()).toEqual([]);
});

test.each(['crown-chase', 'king-of-the-apocalypse', 'shelter', 'snow-wars'])(
  'a saved match of %s comes back whole',
  async (game) => {
    const { device } = await person();
    const [phone, laptop] = [await device(), await device()];
    await withSave(phone, game);
    await syncInTurn(phone, laptop);
    expect(await laptop.all('soloSaveParts')).toEqual(await phone.all('soloSaveParts'));
  },
);

test('stored copies of format 1 come back', async () => {
  const { device, profile } = await person();
  const folder = 'test/samples/sync';
  for (const name of readdirSync(folder)) {
    const address = `${server.here}/api/profiles/${profile.id}/sync/${name.replace('.gz', '')}?stamp=1`;
    await fetch(address, { method: 'POST', body: readFileSync(`${folder}/${name}`) });
  }
  const phone = await device();
  await syncInTurn(phone);
  expect([await phone.shelf(), await phone.all('solvedMaps')]).toMatchObject([
    ['Town: second'],
    [{ map: 'first-steps' }],
  ]);
  const original = await device();
  await withSave(original);
  expect(await phone.all('soloSaveParts')).toEqual(await original.all('soloSaveParts'));
});

test('a rename, a deletion and its undoing reach the other device, and edits on both are both kept', async () => {
  const { device } = await person();
  const [phone, laptop] = [await device(), await device()];
  const id = phone.createDesign(MAP, 'start');
  const expectBoth = async (...shelf) => {
    await syncInTurn(phone, laptop, laptop, phone);
    expect([await phone.shelf(), await laptop.shelf()]).toEqual([shelf, shelf]);
  };
  await expectBoth('Town: start');
  await laptop.renameDesign(id, 'City');
  await phone.edit(id, 'edited');
  await expectBoth('City: edited');
  await laptop.deleteDesign(id);
  await expectBoth('City: edited (deleted)');
  await phone.undeleteDesign(id);
  await expectBoth('City: edited');
  await phone.edit(id, 'phone');
  await laptop.edit(id, 'laptop');
  await expectBoth('City (other device): laptop', 'City: phone');
  await phone.deleteDesign(id);
  await phone.purgeDesign(id);
  await expectBoth('City (other device): laptop');
});

test('the match that has been played for longer wins, and one that is finished or discarded stays gone', async () => {
  const { device } = await person();
  const [phone, laptop] = [await device(), await device()];
  const save = await withSave(phone);
  await syncInTurn(phone, laptop);
  await phone.put('soloSaves', { ...save, seconds: save.seconds + 60, savedAt: save.savedAt + 1 });
  await laptop.put('soloSaves', { ...save, savedAt: save.savedAt + 2 });
  await syncInTurn(laptop, phone, laptop);
  for (const each of [phone, laptop]) expect(await each.listSaves()).toMatchObject([{ seconds: save.seconds + 60 }]);

  await phone.put('soloSaves', { ...save, seconds: save.seconds + 90 });
  await laptop.put('soloResults', { id: save.id });
  await laptop.discardSave(save.id);
  const wiped = await device();
  await syncInTurn(phone, laptop, phone, wiped);
  for (const each of [phone, laptop, wiped]) expect(await each.all('soloSaveParts')).toEqual([]);
});

test('erasing the copies leaves the browser its own, and sends again only what changes', async () => {
  const { device, profile } = await person();
  const phone = await device();
  const [town] = ['Town', 'Farm'].map((name) => phone.createDesign({ ...MAP, name }, 'start'));
  await phone.eraseCopies(profile.id);
  await phone.edit(town, 'edited');
  const wiped = await device();
  await syncInTurn(phone, wiped);
  expect([await phone.shelf(), await wiped.shelf()]).toEqual([['Farm: start', 'Town: edited'], ['Town: edited']]);
});

test.each([
  ['profile', /fill their space on the server/],
  ['network', /This network has used up its space/],
  ['item', /too large for the server/],
])('beyond the space for one %s, the page says so, and sends the work once there is room', async (limit, message) => {
  const { device } = await person();
  const phone = await device();
  const usual = MAX_SYNCED_BYTES[limit];
  onTestFinished(() => Object.assign(MAX_SYNCED_BYTES, { [limit]: usual }));
  // The device has its own copy of the module.
  for (const limits of [MAX_SYNCED_BYTES, (await import('../../src/protocol/sync.ts')).MAX_SYNCED_BYTES])
    limits[limit] = 3000;
  const id = phone.createDesign(MAP, randomBytes(4000).toString('base64'));
  await syncInTurn(phone);
  expect(phone.syncFailure.value).toMatch(message);
  await phone.deleteDesign(id);
  await phone.purgeDesign(id);
  phone.createDesign(MAP, 'small');
  const laptop = await device();
  await syncInTurn(phone, laptop);
  expect([phone.syncFailure.value, await laptop.shelf()]).toEqual(['', ['Town: small']]);
});

test('under --most-megabytes a copy is refused as an upload is', async () => {
  const capped = await serveOnLoopback({ maxMegabytes: 0.01 });
  onTestFinished(() => capped.close());
  const phone = await (await person(capped)).device();
  phone.createDesign(MAP, randomBytes(4000).toString('base64'));
  await syncInTurn(phone);
  expect(phone.syncFailure.value).toMatch(/^Space is short/);
});

test('whatever three devices edit, rename, delete and sync, they come to agree, and no edit is lost', async () => {
  const action = fc.constantFrom('new', 'edit', 'edit', 'edit', 'rename', 'delete', 'undelete', 'sync', 'sync', 'sync');
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(action, fc.nat(2), fc.nat()), { minLength: 25, maxLength: 40 }),
      async (script) => {
        const { device, uploads } = await person();
        const devices = [await device(), await device(), await device()];
        const edits = [];
        for (const [step, [what, at, number]] of script.entries()) {
          const each = devices[at];
          const designs = await each.allDesigns();
          const id = designs[number % designs.length]?.id;
          if (what === 'sync') await syncInTurn(each);
          else if (what === 'new' || !id) each.createDesign(MAP, [edits.push(step)]);
          else if (what === 'edit') await each.edit(id, [...(await each.getDesign(id)).content, edits.push(step)]);
          else await each[`${what}Design`](id, `Name ${step}`);
        }
        await syncInTurn(...devices, ...devices, ...devices);
        const sent = uploads.length;
        await syncInTurn(...devices);
        const [shelf, ...others] = await Promise.all(devices.map((each) => each.shelf()));
        expect([others, uploads.length]).toEqual([[shelf, shelf], sent]);
        expect(new Set(shelf.flatMap((line) => line.split(': ')[1].match(/\d+/g))).size).toBe(edits.length);
      },
    ),
    { numRuns: Number(process.env.RUNS ?? 8) },
  );
});
