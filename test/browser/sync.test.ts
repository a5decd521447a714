// Safari clears a site's storage after seven days without a visit, but keeps the cookies that its server has set.
import { expect, test } from 'vitest';
import { openArcade } from './arcade.ts';

const arcade = await openArcade();

const BOARD = 'king-of-the-apocalypse';

test('a design and a saved match come back by themselves after all storage but the cookies is cleared', async () => {
  const visitor = await arcade.visit(`/editor/${BOARD}/new`, { viewport: { width: 1280, height: 720 } });
  const { page, press, origin, view } = visitor;
  await press('Wall');
  await press('Row 1, column 1: Ground');
  const editor = page.url();

  await page.goto(`${origin}/play/${BOARD}`);
  const untilOwnTurn = () => page.locator('[data-can-act=true]').waitFor({ state: 'attached' });
  await untilOwnTurn();
  const { turn } = (await view()).position;
  await page.keyboard.press('e');
  await expect.poll(async () => (await view()).position.turn).toBeGreaterThan(turn + 1);
  await untilOwnTurn();
  const { position } = await view();
  await page.goto(origin);
  const isCopied = () =>
    page.evaluate(async () => {
      const { items } = await (await fetch('/api/sync')).json();
      const answer = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const database = await answer(indexedDB.open('rumpus'));
      const [{ savedAt }] = await answer(database.transaction('soloSaves').objectStore('soloSaves').getAll());
      database.close();
      return items.length === 2 && items.some(({ stamp }) => stamp.endsWith(savedAt));
    });
  await expect.poll(isCopied).toBe(true);

  const devTools = await page.context().newCDPSession(page);
  async function clearStorage() {
    await page.goto(`${origin}/healthz`);
    await devTools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb,local_storage' });
    expect(await page.evaluate(async () => [localStorage.length, await indexedDB.databases()])).toEqual([0, []]);
  }
  await clearStorage();
  await page.goto(editor);
  await page.getByRole('button', { name: 'Row 1, column 1: Wall' }).waitFor();

  await clearStorage();
  await page.goto(origin);
  await page.getByRole('link', { name: /^Continue/ }).click();
  await expect.poll(async () => (await view())?.position).toEqual(position);

  await page.goto(`${origin}/profile`);
  await visitor.confirm('Delete my data from the server');
  await page.getByText("the server's copies have been deleted").waitFor();
  const { items } = await page.evaluate(async () => (await fetch('/api/sync')).json());
  expect(items).toMatchObject([{ hasContent: false }, { hasContent: false }]);
});
