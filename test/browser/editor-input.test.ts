// The map editor under a mouse, keys and fingers, and the files that go in and out of it.
import { readFile } from 'node:fs/promises';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { expectAccessible } from '../support/axe.ts';
import { manifestOf } from '../support/games.ts';
import { inspect } from '../support/inspect.ts';
import { openArcade } from './arcade.ts';

const arcade = await openArcade();
const DESKTOP = { viewport: { width: 1280, height: 720 } };

async function sitAt(game, options = DESKTOP) {
  const visitor = await arcade.visit('/editor', options);
  const { page, press } = visitor;
  await page.getByLabel('Game', { exact: true }).selectOption(game);
  await page.waitForURL(`**/editor/${game}/*`);
  return {
    ...visitor,
    /** In parts of the plan's frame. */
    async at(across, down) {
      const { x, y, width, height } = await page.getByLabel('Plan', { exact: true }).boundingBox();
      return [x + width * across, y + height * down];
    },
    things: async () => (await page.getByLabel('Selected thing').locator('option').allTextContents()).slice(1),
    field: async (name) => Number(await page.getByLabel(name, { exact: true }).inputValue()),
    async drag(from, to, button = 'left') {
      await page.mouse.move(...from);
      await page.mouse.down({ button });
      await page.mouse.move(...to, { steps: 3 });
      await page.mouse.up({ button });
    },
    async save(button) {
      const [download] = await Promise.all([page.waitForEvent('download'), press(button)]);
      return readFile(await download.path());
    },
    open: (name, bytes) =>
      page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(bytes) }),
  };
}

test.each([
  ['crown-chase', 'Crate'],
  ['snow-wars', 'Rock'],
  ['king-of-the-apocalypse', 'Block'],
  ['shelter', 'Barrel'],
])('in %s, a %s is placed, moved, mirrored, kept, saved and played with', async (game, kind) => {
  const { page, press, at, things, field, drag, save, open, untilPhase, captureMouse } = await sitAt(game);
  const count = async () => (await things()).filter((name) => name.startsWith(`${kind} at`)).length;
  await press('New');
  await expect.poll(() => page.getByLabel('Name', { exact: true }).inputValue()).toMatch(/^New/);
  if (game === 'snow-wars') await page.getByLabel('Twin everything').uncheck();
  await press('Mirror');
  const before = await count();
  await press(kind);
  await page.mouse.click(...(await at(0.24, 0.34)));
  await page.keyboard.press('v');
  await page.mouse.click(...(await at(0.24, 0.34)));
  const across = game === 'king-of-the-apocalypse' ? 'Column' : 'X';
  const placed = await field(across);
  await drag(await at(0.24, 0.34), await at(0.33, 0.34));
  await expect.poll(() => field(across)).toBeGreaterThan(placed);
  await expectAccessible(page);
  await page.keyboard.press('m');
  await expect.poll(count).toBe(before + 2);
  await page.keyboard.press('Control+z');
  await expect.poll(count).toBe(before + 1);
  await page.keyboard.press('Control+y');
  await expect.poll(count).toBe(before + 2);

  const built = (await things()).sort();
  await page.reload();
  await expect.poll(async () => (await things()).sort()).toEqual(built);
  const file = await save('Download');
  await press('New');
  await expect.poll(count).toBeLessThan(before + 2);
  await open('mine.json', file);
  await expect.poll(async () => (await things()).sort()).toEqual(built);
  await expect.poll(() => page.getByLabel('Checks').innerText()).toContain('Ready to play');
  await press('Play');
  await page.waitForURL(`**/play/${game}/**`);
  if (game === 'snow-wars') await captureMouse();
  await untilPhase('playing');
});

test('a shipped map is left with Back, and comes back from its Tiled archive by a drop', async () => {
  const { page, press, save, untilPhase } = await sitAt('king-of-the-apocalypse');
  const [name, shipped] = [page.getByLabel('Name', { exact: true }), page.getByLabel('Open a map')];
  const game = await manifestOf('king-of-the-apocalypse').loadRules();
  await shipped.selectOption('heave');
  await expect.poll(() => name.inputValue()).toBe(game.maps.heave.name);
  const archive = unzipSync(await save('Export for Tiled'));
  expect(Object.keys(archive)).toEqual([expect.stringMatching(/\.tmj$/), 'rumpus-tiles.svg']);
  await page.goBack();
  await expect.poll(() => name.inputValue()).toBe('Crossing');

  await page.getByLabel('Game', { exact: true }).selectOption('shelter');
  await page.getByRole('button', { name: 'Barrel' }).waitFor();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'heave.tmj'));
    return transfer;
  }, Buffer.from(Object.values(archive)[0]).toString());
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect.poll(() => name.inputValue()).toBe(game.maps.heave.name);
  expect(JSON.parse(String(await save('Download')))).toEqual(game.mapSchema.parse(game.maps.heave));
  await press('Play');
  await untilPhase('playing');
  await press('Menu');
  await press('Back to the editor');
  await expect.poll(() => name.inputValue()).toBe(game.maps.heave.name);
});

test('on a phone, one finger draws and two fingers zoom without drawing', async () => {
  const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
  const { page, at, things } = await sitAt('shelter', phone);
  const session = await page.context().newCDPSession(page);
  async function swipe(...stages) {
    for (const [index, fingers] of [...stages, []].entries()) {
      const type = !index ? 'touchStart' : fingers.length ? 'touchMove' : 'touchEnd';
      await session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
      });
    }
  }
  const span = async () =>
    Number((await page.getByLabel('Plan', { exact: true }).getAttribute('viewBox')).split(' ')[2]);
  const [before, whole] = [(await things()).length, await span()];
  await page.getByRole('button', { name: 'Fence', exact: true }).tap();
  const [west, middle, east, far] = await Promise.all([0.3, 0.5, 0.6, 0.8].map((across) => at(across, 0.3)));
  await swipe([west], [middle], [east]);
  await expect.poll(async () => (await things()).length).toBe(before + 1);
  await swipe([middle, east], [west, far]);
  await expect.poll(span).toBeLessThan(whole / 2);
  expect(await things()).toHaveLength(before + 1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(page);
});

test("a Tiled map with the designer's own tileset is opened by saying what its tiles mean", async () => {
  const visitor = await sitAt('king-of-the-apocalypse');
  const { page, press, save } = visitor;
  const layer = (name, data) =>
    `<layer name="${name}" width="4" height="3"><data encoding="csv">${data}</data></layer>`;
  const layers = layer('Floor', '1,0,0,0,0,0,0,0,0,0,0,7') + layer('Walls', '0,3,3,3,0,0,0,0,0,0,0,0');
  const files = {
    'dungeon.tsx': '<tileset><tile id="0" type="torch"/></tileset>',
    'cellar.tmx': `<map orientation="orthogonal" width="4" height="3" tilewidth="8" tileheight="8"><tileset firstgid="1" source="dungeon.tsx"/>${layers}</map>`,
  };
  await page
    .getByLabel('Open a file')
    .setInputFiles(Object.entries(files).map(([name, text]) => ({ name, mimeType: '', buffer: Buffer.from(text) })));
  const notes = page.getByRole('list', { name: 'Left out or changed' }).getByRole('listitem');
  await expect.poll(() => notes.count()).toBe(2);
  await page.getByLabel('Layer Walls is').selectOption('wall');
  await page.locator('.meanings-squares g').last().click();
  await inspect(visitor, 'editor-tiles');
  await page.getByLabel('Tile 7 is').selectOption('block');
  await expect.poll(() => notes.count()).toBe(0);
  await press('Import');
  await expect.poll(() => page.getByLabel('Name', { exact: true }).inputValue()).toBe('cellar');
  expect(JSON.parse(String(await save('Download'))).rows).toEqual(['t###', '....', '...o']);
});
