// A designer in the map editor, through the real server.
import { expect, test } from 'vitest';
import { expectAccessible } from '../support/axe.ts';
import { openArcade } from './arcade.ts';

const arcade = await openArcade();

test('a designer drags a prop, rigs a board, mends it after a reload, and takes it to a room', async () => {
  const { page, press, enterAs } = await arcade.visit('/editor', { viewport: { width: 1280, height: 720 } });
  const square = (name) => page.getByRole('button', { name, exact: true });
  await press('New');
  await expect.poll(() => page.getByLabel('Name', { exact: true }).inputValue()).toBe('New stage');
  await press('Piano');
  const plan = await page.getByRole('application', { name: 'Plan' }).boundingBox();
  const [x, y] = [plan.x + plan.width / 2, plan.y + plan.height * 0.2];
  await page.mouse.click(x, y);
  await page.keyboard.press('v');
  await page.mouse.down();
  await page.mouse.move(x + 90, y, { steps: 3 });
  await page.mouse.up();
  await expect.poll(async () => Number(await page.getByLabel('X', { exact: true }).inputValue())).toBeGreaterThan(2);

  await page.getByLabel('Game', { exact: true }).selectOption('king-of-the-apocalypse');
  await press('Atlantis start');
  await press('Row 9, column 18: Ground');
  await page.getByText('is one too many').waitFor();
  await press('Wall');
  await square('Row 1, column 1: Ground').press('ArrowRight');
  await page.keyboard.press('Enter');
  await square('Row 1, column 2: Wall').waitFor();
  await expectAccessible(page);

  await page.reload();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'cut.json', mimeType: 'text/plain', buffer: Buffer.from('{') });
  await page.getByText('cut.json, line 1').waitFor();
  await press('Mirror');
  await square('Row 9, column 18: Wall').waitFor();
  await press('Undo');
  await square('Row 9, column 18: Atlantis start').waitFor();
  await press('Redo');
  await page.getByText('Ready to play').waitFor();
  await page.getByLabel('Name', { exact: true }).fill('Corner Shop');
  await press('Play with friends');
  await enterAs('Ada');
  await page.getByText('Corner Shop').first().waitFor();

  const guest = await arcade.visit(new URL(page.url()).pathname);
  await guest.enterAs('Bo');
  await guest.page.getByText('Corner Shop').first().waitFor();
  await press('Start');
  await guest.page.getByRole('gridcell', { name: 'Ruin, row 1, column 2', exact: true }).waitFor();
});

/** Picks the rules and presses the button in one task, so the editor has had no time to read them. */
async function tryAtOnce(label) {
  const visitor = await arcade.visit('/lab/king-of-the-apocalypse', { viewport: { width: 1280, height: 720 } });
  const field = (name) => visitor.page.getByLabel(name, { exact: true });
  await field('Search the rules').fill('turnsEach');
  await field('Turns each').fill('7');
  await visitor.press('Edit the map');
  const picker = field('Rules to try it with');
  await picker.selectOption({ label: 'Standard' });
  await visitor.page.reload();
  const button = await visitor.page.getByRole('button', { name: label, exact: true }).elementHandle();
  await picker.evaluate((select, pressed) => {
    select.selectedIndex = 1;
    select.dispatchEvent(new Event('change', { bubbles: true }));
    pressed.click();
  }, button);
  return { ...visitor, field };
}

const lastRound = ({ page }) =>
  page
    .locator('.match small', { hasText: /^\/\d+$/ })
    .first()
    .textContent();

test('Break it uses rules that were picked a moment before', async () => {
  const { field } = await tryAtOnce('Break it');
  await field('Search the rules').fill('turnsEach');
  await expect.poll(() => field('Turns each').inputValue()).toBe('7');
});

test('Play uses rules that were picked a moment before', async () => {
  expect(await lastRound(await tryAtOnce('Play'))).toBe('/7');
});

test('Play with friends uses rules that were picked a moment before', async () => {
  const ada = await tryAtOnce('Play with friends');
  await ada.enterAs('Ada');
  await ada.page.getByText('Crossing copy').first().waitFor();
  await ada.press('Start');
  expect(await lastRound(ada)).toBe('/7');
});
