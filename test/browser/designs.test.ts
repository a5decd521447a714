// My designs, and the pages that save to it, under reloads, Back, second tabs and storage that fails.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inspect } from '../support/inspect.ts';
import '../support/seed.ts';
import { serveStatically } from '../support/static-host.ts';
import { openArcade } from './arcade.ts';

const arcade = await openArcade();

const BOARD = 'king-of-the-apocalypse';
const DESK = { viewport: { width: 1280, height: 720 } };

const sample = (name) => JSON.parse(readFileSync(`test/samples/browser/${name}.json`, 'utf8'));
const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const link = (scope, name) => scope.getByRole('link', { name, exact: true });
const field = (scope, name) => scope.getByLabel(name, { exact: true });
const row = (page, name) => page.getByRole('listitem', { name, exact: true });
const names = (page) =>
  expect.poll(async () => (await page.locator('.designs-title > :first-child').allTextContents()).sort());

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path());
}

async function type(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).blur();
}

async function wallAt(page, column) {
  await button(page, 'Wall').click();
  await button(page, `Row 1, column ${column}: Ground`).click();
}
const untilWallAt = (page, column) => button(page, `Row 1, column ${column}: Wall`).waitFor();

test('from a static host, two boards are drawn, renamed, copied, deleted, restored and moved to another browser', async () => {
  const port = await serveStatically();
  const visitor = await arcade.visit(`/arcade/#/editor/${BOARD}/new`, { ...DESK, port });
  const { page, press } = visitor;
  await type(page, 'Name', '<b>First</b>');
  await wallAt(page, 1);
  await press('New');
  await button(page, 'Row 1, column 1: Ground').waitFor();
  await field(page, 'Name').fill('Second');
  await page.reload();
  await page.goBack();
  await untilWallAt(page, 1);
  await page.reload();
  await wallAt(page, 2);

  await link(page, 'Home').click();
  await link(page, 'My designs').click();
  await names(page).toEqual(['<b>First</b>', 'Second']);
  await button(row(page, '<b>First</b>'), 'Rename').click();
  await page.keyboard.type('Keep\n');
  await button(row(page, 'Keep'), 'Duplicate').click();
  await names(page).toEqual(['Keep', 'Keep copy', 'Second']);
  await button(row(page, 'Keep'), 'Versions').click();
  await button(page, 'Restore').click();
  await page.getByText('Restored the version').waitFor();
  await inspect(visitor, 'designs');
  await button(row(page, 'Second'), 'Delete').dblclick();
  await names(page).toEqual(['Keep', 'Keep copy']);
  await press('Undo');
  await names(page).toEqual(['Keep', 'Keep copy', 'Second']);
  await button(row(page, 'Second'), 'Delete').click();
  await names(page).toEqual(['Keep', 'Keep copy']);
  const buffer = await download(page, 'Export all');

  const other = await arcade.visit('/designs', DESK);
  const take = (bytes) =>
    field(other.page, 'Import').setInputFiles({ name: 'all.json', mimeType: 'text/plain', buffer: bytes });
  await take(buffer.subarray(0, 300));
  await other.page.getByText(/^all\.json, line 2/).waitFor();
  await take(readFileSync('test/samples/maps/doorway-1.json'));
  await other.page.getByText('all.json: this is not an export of My designs. Open a map in the editor').waitFor();
  await take(buffer);
  await names(other.page).toEqual(['Keep', 'Keep copy']);
  await other.pick('Show', 'Deleted');
  await inspect(other, 'designs-deleted');
  await other.press('Bring back');
  await other.pick('Show', 'Maps');
  await names(other.page).toEqual(['Keep', 'Keep copy', 'Second']);
  await link(other.page, 'Keep').click();
  await untilWallAt(other.page, 1);
  expect(await button(other.page, 'Row 1, column 2: Ground').count()).toBe(1);
  expect(await field(other.page, 'Name').inputValue()).toBe('Keep');
});

test("two tabs follow each other's map and settings", async () => {
  const { page } = await arcade.visit(`/editor/${BOARD}/new`, DESK);
  await wallAt(page, 1);
  const second = await page.context().newPage();
  await second.goto(page.url());
  await wallAt(second, 2);
  await untilWallAt(page, 2);
  await wallAt(page, 3);
  await untilWallAt(second, 3);

  for (const tab of [page, second]) {
    await link(tab, 'Home').click();
    await button(tab, 'Settings').click();
  }
  await page.getByLabel('Music').fill('0.2');
  await expect.poll(() => second.getByLabel('Music').inputValue()).toBe('0.2');
  await second.getByLabel('Effects').fill('0.4');
  await expect
    .poll(() => page.evaluate(() => JSON.parse(localStorage['rumpus.preferences'])))
    .toMatchObject({ musicVolume: 0.2, effectsVolume: 0.4 });
});

test.each([
  ['full', "This browser's storage is full", 'IDBObjectStore.prototype.put', 'QuotaExceededError'],
  ['blocked', 'This browser does not let Rumpus save', 'IDBFactory.prototype.open', 'SecurityError'],
])('%s storage is named, and the work can still be measured and downloaded', async (name, message, method, error) => {
  const refuse = `${method} = Storage.prototype.setItem = () => { throw new DOMException('No', '${error}'); };`;
  const visitor = await arcade.visit(`/editor/${BOARD}/new`, { ...DESK, scripts: [refuse] });
  const { page, press } = visitor;
  await type(page, 'Name', 'Precious');
  await page.getByText(message).waitFor();
  await inspect(visitor, `editor-${name}`);
  await press('Measure');
  await expect.poll(() => field(page, 'Map').locator(':checked').allTextContents()).toEqual(['Precious']);
  const [design] = JSON.parse(String(await download(page, 'Download my designs'))).designs;
  expect(JSON.parse(design.versions[0].json).map).toMatchObject({ name: 'Precious', game: BOARD });
});

test('what release 0.1 stored is in My designs, and a room plays its map and rules', async () => {
  const visitor = await arcade.visit('/', DESK);
  const { page, press } = visitor;
  const old = { ...sample('draft-1'), ...sample('editor-1'), ...sample('sandbox-1'), 'rumpus.lab': sample('lab-1') };
  await page.evaluate((all) => {
    for (const [key, value] of Object.entries(all)) localStorage.setItem(key, JSON.stringify(value));
  }, old);
  await page.goto(`${visitor.origin}/designs`);
  await names(page).toEqual([
    'Corner',
    'Corner rules',
    'Green Room Café',
    'Green room sprint rules',
    'Lab rules B',
    'alley',
  ]);
  await link(page, 'Arcade').click();
  await visitor.hostAs('Ada');
  await press('Use my design');
  await field(page.getByRole('dialog'), 'Rules').selectOption({ label: 'Green room sprint rules' });
  await inspect(visitor, 'use-my-design');
  await press('Use');
  await page.locator('[aria-label=Version][data-chosen="Green Room Café"]').waitFor();
  await press('Start');
  await visitor.untilTick(0);
  expect((await visitor.view()).busyVanities).toHaveLength(2);
  await visitor.draw();
  expect(await page.getByRole('timer').textContent()).toMatch(/^0:[012]\d$/);
});

test('random edits, reloads, Backs, second tabs and closed tabs lose no edit of any design', async () => {
  const { page: first, origin } = await arcade.visit(`/editor/${BOARD}/new`, DESK);
  const context = first.context();
  const tabs = [first];
  const marks = [];
  const isEditor = (page) => page.url().includes('/editor');

  /** Adds a mark of its own to the map's description, and does not wait for it to be saved. */
  async function edit(page) {
    if (!isEditor(page)) await page.goto(`${origin}/editor`);
    const mark = `m${marks.length};`;
    marks.push(mark);
    await field(page, 'About').evaluate((area, text) => {
      area.value += text;
      area.dispatchEvent(new Event('change', { bubbles: true }));
    }, mark);
  }
  async function openTab(address) {
    tabs.push(await context.newPage());
    await tabs.at(-1).goto(address.startsWith(origin) ? address : `${origin}/editor`);
  }
  const deeds = {
    reload: (page) => page.reload(),
    back: (page) => page.goBack(),
    forward: (page) => page.goForward(),
    new: (page) => button(page, 'New').click(),
    both: () => Promise.all(tabs.map(edit)),
    second: (page) => tabs.length < 3 && openTab(page.url()),
    async close(page) {
      const address = page.url();
      tabs.splice(tabs.indexOf(page), 1);
      await page.close();
      if (!tabs.length) await openTab(address);
    },
    async measure(page) {
      await button(page, 'Measure').click();
      await button(page, 'Edit the map').click();
      await page.waitForURL('**/editor/*');
    },
  };
  const round = fc.shuffledSubarray(Object.keys(deeds), { minLength: Object.keys(deeds).length });
  for (const [step, deed] of fc
    .sample(round, Number(process.env.ROUNDS ?? 2))
    .flat()
    .entries()) {
    const page = tabs[step % tabs.length];
    await edit(page);
    await deeds[deed](page);
  }
  for (const page of tabs.splice(0)) await page.close();

  await openTab(`${origin}/designs`);
  const { designs } = JSON.parse(String(await download(tabs[0], 'Export all')));
  const newest = designs
    .map(({ head, versions }) => versions.find(({ version }) => version === head.version).json)
    .join();
  expect(marks.filter((mark) => !newest.includes(mark))).toEqual([]);
  expect(designs.length).toBeGreaterThan(1);
});
