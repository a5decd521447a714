import { readFile } from 'node:fs/promises';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { expectAccessible } from '../../../../test/support/axe.ts';
import { launchChromium } from '../../../../test/support/chromium.ts';
import { installPads, padOf } from '../../../../test/support/fake-pads.ts';
import { serveModule } from '../../../../test/support/harness.ts';
import type { Options } from './fixtures/board-screen.ts';

declare const subject: typeof import('./fixtures/board-screen.ts');

let browser: Browser;
let served: Awaited<ReturnType<typeof serveModule>>;
let page: Page;
const errors: string[] = [];

beforeAll(async () => {
  [browser, served] = await Promise.all([
    launchChromium(['--disable-gpu']),
    serveModule('games/king-of-the-apocalypse/test/browser/fixtures/board-screen.ts'),
  ]);
  page = await served.open(browser, { hasTouch: true, reducedMotion: 'reduce' }, installPads);
  page.on('pageerror', (error) => errors.push(error.message));
});
afterEach(async () => {
  await page.evaluate(() => subject.close());
  expect(await page.locator('#root *').count()).toBe(0);
  expect(errors.splice(0)).toEqual([]);
});
afterAll(async () => {
  await browser.close();
  served.close();
});

const WIDTH = 9;
const cell = (row: number, column: number) => (row - 1) * WIDTH + column - 1;
const unit = (side: string, type: string, row: number, column: number, flame = 0) => ({
  side,
  type,
  row,
  column,
  flame,
});

const YARD: Options = {
  mode: 'puzzles',
  map: {
    rows: ['.........', '...o.....', 'A...r...E', '.........', '..o......'],
    puzzle: {
      brief: 'A yard to try things in.',
      dice: [[4, 4], [4]],
      fightDice: [6, 1],
      units: [
        unit('atlantis', 'robot', 2, 3),
        unit('atlantis', 'wizard', 5, 5),
        unit('atlantis', 'zombie', 3, 7, 2),
        unit('el-dorado', 'ninja', 1, 7),
      ],
    },
  },
};
const ALLEY = { rows: ['aaaa.e..#', 'A.a.r...E', '..#..eeee'] };

const ready = () => page.waitForSelector('[data-can-act=true]');
const cellOf = async (index: number) => Number(await page.getAttribute(`[data-unit="${index}"]`, 'data-cell'));
const blocks = () => page.evaluate(() => subject.position().blocks);
const note = () => page.locator('.kota-notes').textContent();

async function open(options: Options, viewport = { width: 1024, height: 576 }) {
  await page.setViewportSize(viewport);
  await page.evaluate((chosen) => subject.open(chosen), options);
}

async function press(...keys: string[]) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await ready();
  }
}

test('a click or a drag to a far square walks the whole way, and one Undo takes it all back', async () => {
  await open(YARD);
  await page.click('[data-unit="0"]');
  await page.click(`[data-target="${cell(1, 2)}"]`);
  await ready();
  expect(await cellOf(0)).toBe(cell(1, 2));
  await page.getByRole('button', { name: 'Undo' }).click();
  await ready();
  expect(await cellOf(0)).toBe(cell(2, 3));
  await page.click('[data-shove=push]');
  await ready();
  expect(await blocks()).toContain(cell(2, 5));
  const from = (await page.locator('[data-unit="1"]').boundingBox())!;
  await page.mouse.move(from.x + from.width / 2, from.y + from.height / 2);
  await page.mouse.down();
  await page.mouse.move(from.x + from.width * 2.5, from.y + from.height / 2, { steps: 2 });
  await page.mouse.up();
  await ready();
  expect(await cellOf(1)).toBe(cell(5, 7));
});

test('the keys push, pull, lift, explain a refusal, and win', async () => {
  await open(YARD);
  await press('1', 'ArrowRight');
  expect(await blocks()).toEqual([cell(2, 5), cell(5, 3)]);
  await press('u', 'Shift+ArrowLeft', '2', 'l', 'ArrowUp');
  expect(await blocks()).toEqual([cell(2, 3), cell(4, 3)]);
  await press('ArrowDown');
  expect(await note()).toBe('That square is not free.');
  await press('e', '3');
  expect(await page.getAttribute('#root', 'data-turn')).toBe('2');
  await page.keyboard.press('ArrowRight');
  await page.locator('.kota-ending', { hasText: 'Solved!' }).waitFor();
});

test('L goes through the blocks in order, even when the first is hemmed in', async () => {
  const puzzle = { brief: 'Two blocks.', dice: [[4, 4]], units: [unit('atlantis', 'wizard', 2, 4, 2)] };
  await open({ mode: 'puzzles', map: { rows: ['..o......', '.........', 'A...o...E', '....r....'], puzzle } });
  await press('1', 'l', 'ArrowLeft');
  expect(await blocks()).toEqual([cell(1, 2), cell(3, 5)]);
  await press('u', 'l', 'l', 'ArrowUp');
  expect(await blocks()).toEqual([cell(1, 3), cell(2, 5)]);
});

test('on a phone held upright the arrows follow the screen, and a fight takes two taps', async () => {
  await open(YARD, { width: 360, height: 740 });
  await press('2', 'ArrowUp');
  expect(await cellOf(1)).toBe(cell(5, 6));
  await page.tap('[data-unit="2"]');
  await page.tap(`[data-target="${cell(2, 7)}"]`);
  expect(await note()).toMatch(/against Ninja .*: wins\. Tap again/);
  expect(await cellOf(2)).toBe(cell(3, 7));
  await page.tap(`[data-target="${cell(2, 7)}"]`);
  await page.waitForSelector('[data-unit="3"]', { state: 'detached' });
  expect(await page.locator('[aria-live]').textContent()).toContain('Zombie beat Ninja');
});

test('a shared device is covered between veiled turns, and the odds against a stranger are a range', async () => {
  await open({ mode: 'veiled', map: ALLEY, isShared: true });
  await page.getByText('Pass the device to Atlantis').waitFor();
  expect(await page.locator('bdi').textContent()).toBe('<b>Ada</b>');
  await press('Enter');
  expect(await page.getByRole('img', { name: 'Stranger of El Dorado' }).count()).toBe(5);
  // The E of a Russian keyboard.
  await page.dispatchEvent('body', 'keydown', { key: 'у', code: 'KeyE' });
  await page.getByText('Pass the device to El Dorado').waitFor();
  expect(await page.locator('[data-unit]').count()).toBe(0);
  await press('Enter');
  expect(await page.getByRole('img', { name: 'Stranger of Atlantis' }).count()).toBe(5);

  await open({ mode: 'veiled', map: ALLEY, idleTurns: 2 });
  await page.click(`[data-cell="${cell(1, 4)}"]`);
  await press('ArrowRight');
  expect(await note()).toMatch(/against a stranger: \d+–\d+% to win/);
});

test('a spectator can only look', async () => {
  await open({ map: ALLEY, isSpectator: true });
  await page.click('[data-unit="0"]');
  await page.keyboard.press('e');
  expect(await page.locator('[data-target], .kota-buttons').count()).toBe(0);
  expect(await page.evaluate(() => subject.sent)).toEqual([]);
});

test('the story can be skipped, the guide closed, and the kit downloaded', async () => {
  await open({ map: ALLEY });
  const show = (label: string) => page.evaluate((chosen) => subject.openExtra(chosen), label);
  const click = (name: string) => page.getByRole('button', { name }).click();
  await Promise.all([show('Story'), click('Next').then(() => click('Skip'))]);
  await Promise.all([show('How to play'), page.getByRole('button', { name: 'Close' }).press('Escape')]);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    show('Print the kit'),
    click('Letter').then(() => click('Close')),
  ]);
  expect(await readFile(await download.path(), 'utf8')).toMatch(/^<!doctype html>/i);
});

test('a pad selects, pushes, pulls, lifts, fights and ends the turn, and waits while the menu is open', async () => {
  const thumb = async (...chords: string[]) => {
    for (const chord of chords) {
      await padOf(page).hold(chord.split('+'));
      await padOf(page).hold([]);
      await ready();
    }
  };
  await open(YARD);
  await thumb('RB', 'right');
  expect(await blocks()).toEqual([cell(2, 5), cell(5, 3)]);
  await thumb('B', 'LT+left', 'RB', 'X', 'up');
  expect(await blocks()).toEqual([cell(2, 3), cell(4, 3)]);
  await thumb('RB', 'up');
  expect(await note()).toContain('Press A to fight');
  await thumb('A');
  expect(await page.locator('[data-unit="3"]').count()).toBe(0);
  await page.evaluate(() => subject.show({ isCovered: true }));
  await thumb('Y');
  expect(await page.getAttribute('#root', 'data-turn')).toBe('1');
  await page.evaluate(() => subject.show());
  await thumb('Y');
  expect(await page.getAttribute('#root', 'data-turn')).toBe('2');
});

test('a screen reader reads each square, plays from there, and hears a walk once and a fight with its dice', async () => {
  const focused = () => page.evaluate(() => document.activeElement?.ariaLabel);
  const said = () => page.locator('[aria-live] p').allTextContents();
  await open(YARD);
  expect(await page.getByRole('gridcell').count()).toBe(45);
  for (const name of ['Block, row 2, column 4', 'Base of El Dorado, row 3, column 9', 'Ninja of El Dorado, row 1']) {
    expect(await page.getByRole('gridcell', { name }).count()).toBe(1);
  }
  while (!(await focused())?.startsWith('Base of Atlantis')) await press('Tab');
  await press('ArrowUp', 'ArrowRight', 'ArrowRight', 'Enter', 'ArrowUp', 'ArrowLeft');
  expect(await focused()).toBe('Empty. Move here for 2 points, row 1, column 2');
  await press('Enter');
  await expect.poll(said).toContain('Robot moved to row 1, column 2.');
  await press('3', 'ArrowUp', 'Enter', 'Enter');
  expect((await said()).join(' ')).toContain('Zombie beat Ninja, 6 against 1. Ninja of El Dorado leaves the board.');
  await page.evaluate(() => subject.show({ deadline: performance.now() + 12_000 }));
  await expect.poll(async () => (await said()).at(-1)).toMatch(/^\d+ seconds left/);
});

test('axe finds nothing serious on the board, its cover or its dialogs', async () => {
  const layers = 'body > div';
  for (const viewport of [undefined, { width: 360, height: 740 }]) {
    await open(YARD, viewport);
    await press('1');
    await expectAccessible(page, layers);
  }
  await open({ mode: 'veiled', isShared: true });
  await expectAccessible(page, layers);
  await press('Enter');
  await expectAccessible(page, layers);
  for (const label of ['Story', 'How to play', 'Print the kit']) {
    const shown = page.evaluate((chosen) => subject.openExtra(chosen), label);
    await page.locator('dialog[open]').waitFor();
    await expectAccessible(page, 'dialog');
    await page.keyboard.press('Escape');
    await shown;
  }
});
