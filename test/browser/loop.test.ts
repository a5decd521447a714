// The designer's whole loop, with real input: edit, measure, watch, mend, and play with a friend.
import { expect, test } from 'vitest';
import { loadPlayable } from '../support/games.ts';
import { openArcade } from './arcade.ts';

// The board needs no WebGL, and is drawn far sooner without a software GPU.
const arcade = await openArcade(['--disable-gpu']);
const { game } = await loadPlayable('king-of-the-apocalypse');
const DESK = { viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' };

test('a rigged board is flagged, watched, mended, cleared, and played in a room', { timeout: 300_000 }, async () => {
  const ada = await arcade.visit('/editor', DESK);
  const { page, press } = ada;
  const field = (label) => page.getByLabel(label, { exact: true });
  /** The lab's seed is fixed, so the same board always gets the same warnings. */
  async function measure(name) {
    await page.getByText('Ready to play').waitFor();
    await press('Measure');
    await page.getByRole('spinbutton', { name: 'Matches' }).fill('40');
    await press('Run');
    await page.getByRole('paragraph').getByText(`Standard on ${name}`).waitFor();
    await page.getByText('Finished 40 matches').waitFor();
    return page.getByRole('list', { name: 'Warnings' }).getByRole('listitem').allInnerTexts();
  }

  await field('Game').selectOption(game.id);
  await press('El Dorado base');
  await field('Name').fill('Short Cut');
  await press('Row 5, column 13: Ground');
  expect(await measure('Short Cut')).toEqual([expect.stringMatching(/^Atlantis is favoured/)]);

  await page
    .getByRole('button', { name: /^Lopsided Atlantis won/ })
    .first()
    .click();
  await field('Speed').selectOption('8');
  const ending = () => ada.draw().then(() => page.locator('.replay-ending h2').allTextContents());
  await expect.poll(ending, { timeout: 90_000 }).toEqual([`${game.botName(0)} wins`]);
  await page.keyboard.press('Escape');

  await press('Edit the map');
  await press('El Dorado base');
  await press('Row 5, column 18: Ground');
  await field('Name').fill('Long Way');
  // So that the room's board can be told from the shipped one.
  await press('Block');
  await press('Row 1, column 1: Ground');
  await press('Row 9, column 19: Ground');
  expect(await measure('Long Way')).toEqual([expect.stringMatching(/^None\. After 40 matches/)]);

  await press('Edit the map');
  await press('Play with friends');
  await ada.enterAs('Ada');
  await ada.pick('Warm-up', 'Never');
  const ben = await arcade.visit(`/r/${await page.locator('.room-code').innerText()}`, DESK);
  await ben.enterAs('Ben');
  await ben.page.getByText('Long Way').first().waitFor();
  await press('Start');
  await ada.untilPhase('playing');
  await expect.poll(async () => (await ben.view())?.position.blocks).toEqual(expect.arrayContaining([0, 9 * 19 - 1]));
  const { position, side } = await ada.view();
  const [first, second] = position.side === side ? [ada, ben] : [ben, ada];
  await first.page.locator('[data-can-act=true]').waitFor({ state: 'attached' });
  await first.page.keyboard.press('e');
  await expect.poll(async () => (await second.view()).position.turn).toBe(position.turn + 1);
});
