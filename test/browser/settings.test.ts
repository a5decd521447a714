// The settings, and the pages worked by a pad alone.
import { expect, test } from 'vitest';
import { installPads, padOf } from '../support/fake-pads.ts';
import { openArcade } from './arcade.ts';

const arcade = await openArcade();

const button = ({ page }, name) => page.getByRole('button', { name, exact: true }).last();
const stored = ({ page }) => page.evaluate(() => JSON.parse(localStorage.getItem('rumpus.preferences')));

test('a remapped key plays after a reload, and shows in the help', async () => {
  const player = await arcade.visit('/play/shelter');
  const { page } = player;
  await player.untilPhase('playing');
  await player.press('Menu');
  await player.press('Settings');
  await page.getByRole('radio', { name: 'Controls' }).check();
  await player.press('Right, keyboard: D');
  await page.keyboard.press('Escape');
  await player.press('Right, keyboard: D');
  await page.keyboard.press('Control');
  await page.getByText("Ctrl, Alt and Meta can't be used").waitFor();
  await player.press('Right, keyboard: D');
  await page.keyboard.press('KeyE');
  await page.getByText('Right is now E. Use had it, and is now D.').waitFor();
  await page.keyboard.press('Escape');
  await page.getByRole('dialog', { name: 'Settings' }).waitFor({ state: 'detached' });
  expect(await page.getByRole('dialog').getByLabel('Controls').innerText()).toMatch(/WASE\s+Move.*D\s+Use/s);

  await page.reload();
  await player.press('Back to the game');
  await player.untilPhase('playing');
  const { x } = (await player.view()).own;
  await page.keyboard.down('KeyE');
  await expect.poll(async () => (await player.view()).own.x).toBeGreaterThan(x + 1);
});

test('large text fits a phone, and motion follows the device until it is chosen', async () => {
  const player = await arcade.visit('/', {
    viewport: { width: 360, height: 740 },
    reducedMotion: 'reduce',
    isPainted: true,
  });
  const { page } = player;
  const size = () => button(player, 'Settings').evaluate((each) => Number.parseFloat(getComputedStyle(each).fontSize));
  const isMoving = () => page.evaluate(() => document.getAnimations().some(({ playState }) => playState === 'running'));
  const usual = await size();
  await expect.poll(isMoving).toBe(false);
  await player.press('Settings');
  await page.getByLabel('Full').check();
  await expect.poll(isMoving).toBe(true);
  await page.getByLabel('Reduced').check();
  await page.getByLabel('Largest').check();
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.reload();
  expect(await size()).toBeCloseTo(usual * 1.3);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expect.poll(isMoving).toBe(false);
});

test('a pad alone changes settings and its own buttons', async () => {
  const player = await arcade.visit('/', { scripts: [installPads] });
  const { page } = player;
  const pad = padOf(page);
  await pad.reach(button(player, 'Settings'));
  await pad.tap('A');
  await pad.reach(page.getByLabel('Music'));
  await pad.tap('left');
  expect((await stored(player)).musicVolume).toBe(0.65);
  await pad.hold([], [-1, 0, 0, 0]);
  await expect.poll(async () => (await stored(player)).musicVolume).toBe(0);
  await pad.hold([]);
  await pad.reach(page.getByLabel('Low'));
  await pad.reach(page.getByLabel('Controls'));
  await pad.reach(button(player, 'Jump, pad: A'));
  await pad.tap('A', 'B');
  expect(await stored(player)).toMatchObject({
    graphics: 'low',
    remaps: { 'crown-chase': { jump: ['Space', 'Pad1'] } },
  });
  await pad.reach(button(player, 'Reset'));
  await pad.tap('A', 'B');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect((await stored(player)).remaps).toEqual({ 'crown-chase': {} });
});

test('a pad alone spells a room code and a name, and leaves again', async () => {
  const host = await arcade.visit('/');
  const code = await host.hostAs('Ana');
  const guest = await arcade.visit('/', { scripts: [installPads] });
  const pad = padOf(guest.page);
  async function openKeyboard(field, keys) {
    await pad.reach(guest.page.getByLabel(field));
    await pad.tap('A');
    for (const key of [...keys, 'Done']) {
      await pad.reach(button(guest, key));
      await pad.tap('A');
    }
  }
  await openKeyboard('Room code', code);
  await openKeyboard('Your name', ['B', 'O', 'P', 'Delete X']);
  const names = () => host.page.locator('.members bdi').allTextContents();
  await expect.poll(names).toEqual(['Ana', 'Bo']);
  await button(guest, 'Leave room').waitFor();
  await pad.tap('B', 'B');
  await expect.poll(names).toEqual(['Ana']);
});

test('Start opens the menu of a turn-based game, and B shuts it', async () => {
  const player = await arcade.visit('/play/king-of-the-apocalypse', { scripts: [installPads] });
  const pad = padOf(player.page);
  await player.untilPhase('playing');
  await pad.tap('Start');
  await player.untilPhase('paused');
  await pad.tap('B');
  await player.untilPhase('playing');
  expect(await player.page.getByRole('dialog').count()).toBe(0);
});
