// The select screen and the instructions, through the real pages.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openArcade } from '../../../../test/browser/arcade.ts';
import { countGpuWork, stopClock } from '../../../../test/support/page-probes.ts';
import { pack } from '../../ui/characters/wardrobe.ts';

const arcade = await openArcade();

const visit = (path, { scripts = [], ...options } = {}) =>
  arcade.visit(path, { seesPreludes: true, scripts: [stopClock, ...scripts], ...options });
const worn = ({ page }) => page.locator('.dressing h1, .dressing output').allTextContents();
const lookSeenBy = async (visitor, seat) => (await visitor.view())?.cards[seat].look;

test('one browser picks a look, the other is told whom it waits for and then sees it, and a reload skips it all', async () => {
  const ana = await arcade.visit('/');
  const ben = await visit(`/r/${await ana.hostAs('Ana')}`);
  await ben.enterAs('Ben');
  await ana.page.getByText('Ben').waitFor();
  // This doubles the time for which the room will wait.
  arcade.clock.speed = 0.5;
  await ana.press('Start');
  await ben.press('Contestant');
  await ana.page.getByText(/Waiting for Ben… \d+ s at most/).waitFor();

  await ben.press('Coco');
  await ben.press('Next outfit');
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowLeft']) await ben.page.keyboard.press(key);
  await ben.draw();
  expect(await worn(ben)).toEqual(['Coco', 'Rodeo', 'Puffs', 'Cocoa', 'Poison']);
  await ben.page.keyboard.press('Enter');
  arcade.clock.speed = 1;
  const look = pack({ contestant: 2, outfit: 3, hair: 2, dye: 2, colour: 1 });
  await expect.poll(() => lookSeenBy(ana, 1)).toBe(look);

  await ana.draw();
  const card = (seat) => ana.page.locator(`[data-seat="${seat}"]`);
  expect(await card(1).getAttribute('style')).toContain('#9be33c');
  expect(await card(1).locator('bdi').textContent()).toBe('Ben');
  expect(await card(2).locator('bdi').textContent()).toBe('Bluebell');

  await ben.page.reload();
  await expect.poll(() => lookSeenBy(ben, 1)).toBe(look);
  expect(await ben.page.locator('.prelude-bar').count()).toBe(0);
  expect(await ben.page.evaluate(() => JSON.parse(localStorage['rumpus.crown-chase']))).toEqual({
    format: 1,
    look,
    hasSeenStory: true,
  });
});

test('a guest who touches nothing is let in by the timer while another waits', async () => {
  const ana = await arcade.visit('/');
  const ben = await visit(`/r/${await ana.hostAs('Ana')}`);
  await ben.enterAs('Ben');
  await ana.page.getByText('Ben').waitFor();
  // The room's own limit must not be what lets him in.
  arcade.clock.speed = 0.1;
  await ana.press('Start');
  await expect.poll(() => ben.page.getByRole('timer').textContent()).toMatch(/^Starts in 1[89]$/);
  await ben.page.evaluate('isTimeRunning = true');
  await ben.untilPhase('playing');
});

test('a rematch offers only a brief look', async () => {
  const player = await visit('/play/crown-chase');
  const timer = player.page.getByRole('timer');
  await player.press('Play');
  await player.untilPhase('playing');
  await player.page.keyboard.press('Escape');
  await player.confirm('Start again');
  await player.page.locator('.dressing').waitFor();
  await expect.poll(() => timer.textContent()).toBe('Starts in 3');
  await player.page.keyboard.press('ArrowRight');
  await timer.waitFor({ state: 'detached' });
});

test('a look stored in format 1 is offered again, and a pad changes it, reads its own keys and goes on', async () => {
  const stored = JSON.parse(readFileSync('test/samples/browser/crown-chase-1.json', 'utf8'));
  const remember = `for (const [key, value] of Object.entries(${JSON.stringify(stored)})) localStorage[key] = JSON.stringify(value);`;
  function plugInPad() {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    window.pad = { index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons, reads: 0 };
    navigator.getGamepads = () => {
      pad.reads++;
      return [pad];
    };
  }
  const player = await visit('/play/crown-chase', { scripts: [remember, plugInPad] });
  async function tap(button) {
    for (const pressed of [true, false]) {
      const reads = await player.page.evaluate(`pad.buttons[${button}].pressed = ${pressed}, pad.reads`);
      await player.page.waitForFunction((before) => pad.reads > before + 4, reads, { polling: 20 });
    }
  }
  await player.press('Contestant');
  expect(await worn(player)).toEqual(['Ruby', 'Ball gown', 'Puffs', 'Silver', 'Sapphire']);
  for (const button of [13, 15]) await tap(button);
  expect((await worn(player))[1]).toBe('Petals');

  await tap(2);
  for (let frame = 0; frame < 5; frame++) await player.draw();
  expect(await player.page.locator('.chase-lesson canvas').count()).toBe(5);
  expect(await player.page.locator('.chase-lesson kbd').allTextContents()).toEqual(['Left stick', 'X', 'A']);
  await tap(0);
  await expect.poll(() => lookSeenBy(player, 0)).toBe(pack({ contestant: 5, outfit: 7, hair: 2, dye: 1, colour: 4 }));
});

test('on a phone, either way up, everything can be tapped', async () => {
  const player = await visit('/play/crown-chase', { hasTouch: true, isMobile: true });
  const button = (name) => player.page.getByRole('button', { name, exact: true });
  await button('Contestant').tap();
  for (const viewport of [
    { width: 360, height: 740 },
    { width: 740, height: 360 },
  ]) {
    await player.page.setViewportSize(viewport);
    const covered = await player.page.$$eval('.match button', (buttons) =>
      buttons.flatMap((each) => {
        const { x, y, width, height } = each.getBoundingClientRect();
        return !width || each.contains(document.elementFromPoint(x + width / 2, y + height / 2)) ? [] : each.ariaLabel;
      }),
    );
    expect(covered).toEqual([]);
  }
  await button('Opal').tap();
  await button('Play').tap();
  await expect.poll(() => lookSeenBy(player, 0)).toBe(pack({ contestant: 6, outfit: 6, hair: 6, dye: 6, colour: 6 }));
});

test('trying on one outfit after another leaves GPU objects level', async () => {
  const player = await visit('/play/crown-chase', { scripts: [countGpuWork] });
  await player.press('Contestant');
  await player.page.keyboard.press('ArrowDown');
  const readings = [];
  for (let outfit = 0; outfit < 6; outfit++) {
    await player.page.keyboard.press('ArrowRight');
    await player.draw();
    readings.push(await player.page.evaluate('gpu.objects'));
  }
  expect(readings[1]).toBeGreaterThan(0);
  expect(readings.at(-1)).toBeLessThanOrEqual(readings[1]);
});
