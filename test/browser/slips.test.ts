// A slip of the hand costs nothing: what ends a match asks first, and a second press misses what the first brought up.
import { expect, test } from 'vitest';
import { installPads, padOf } from '../support/fake-pads.ts';
import { inspect } from '../support/inspect.ts';
import { openArcade } from './arcade.ts';

const arcade = await openArcade();
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, reducedMotion: 'reduce' };
const BOARD_GAME = '/play/king-of-the-apocalypse';

/** The answer presses the middle of a control, or the same place again, at a stated time however slow the machine is. */
async function handOn({ page }, locator, device) {
  const { x, y, width, height } = await locator.boundingBox();
  const point = { x: x + width / 2, y: y + height / 2 };
  const cdp = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  return async (seconds) => {
    const timestamp = start + seconds;
    if (device === 'finger') {
      await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
      await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.05 });
    } else
      for (const type of ['mousePressed', 'mouseReleased'])
        await cdp.send('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount: 1, timestamp });
  };
}

test.each(['finger', 'mouse'])(
  'a double press of a %s on a survivor takes no weapon, and a later press does',
  async (device) => {
    const player = await arcade.visit('/play/zombie-attack', { ...PHONE, isHasty: true });
    const offers = (name) => player.page.getByRole('region', { name }).getByRole('button');
    const taken = (kind) => player.page.locator(`.za-${kind} [aria-pressed=true]`).count();
    await player.untilPhase('playing');
    const press = await handOn(player, offers('Survivors on offer').first(), device);
    await press(0);
    await offers('Weapons on offer').first().waitFor();
    await press(0.25);
    await press(1);
    // Had both landed, the second would have put the weapon back.
    await expect.poll(() => taken('weapons')).toBe(1);
    expect(await taken('people')).toBe(1);
  },
);

test('a match ends only on a second, deliberate press, and a key that is held does not answer for the player', async () => {
  const player = await arcade.visit(BOARD_GAME, { isHasty: true });
  const { page } = player;
  const question = page.getByRole('dialog', { name: /End this match\?/ });
  await player.untilPhase('playing');
  await player.press('Menu');
  await page.getByRole('button', { name: 'Change options' }).focus();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe('Cancel');
  await inspect(player, 'confirm');
  await page.keyboard.press('Escape');
  await question.waitFor({ state: 'detached' });
  await player.untilPhase('paused');
  await player.press('Change options');
  await player.press('End it');
  await page.getByRole('button', { name: 'Start', exact: true }).waitFor();
});

test('a pad can cancel the question and answer it, and its double press does neither', async () => {
  const player = await arcade.visit(BOARD_GAME, { scripts: [installPads] });
  const { page } = player;
  const pad = padOf(page);
  const button = (name) => page.getByRole('button', { name, exact: true });
  await player.untilPhase('playing');
  await pad.tap('Start');
  await pad.reach(button('Change options'));
  await page.evaluate('{ const at = performance.now(); performance.now = () => at; }');
  await pad.doubleTap('A');
  await page.evaluate('delete performance.now');
  expect(await button('Cancel').count()).toBe(1);
  await pad.tap('B');
  await button('Cancel').waitFor({ state: 'detached' });
  await pad.tap('A', 'right', 'A');
  await button('Start').waitFor();
});

test.each([
  ['alone', 'Change options'],
  ['in a room', 'End the match'],
])('a match that is ended early %s can still be watched again', async (where, ending) => {
  const player = await arcade.visit(where === 'alone' ? BOARD_GAME : '/');
  if (where !== 'alone') {
    await player.hostAs('Ana');
    await player.pick('Game', 'King of the Apocalypse');
    await player.press('Start');
  }
  await player.page.locator('[data-can-act=true]').waitFor({ state: 'attached' });
  const { turn } = (await player.view()).position;
  await player.page.keyboard.press('e');
  await expect.poll(async () => (await player.view()).position.turn).toBeGreaterThan(turn);
  await player.press('Menu');
  await player.confirm(ending);
  await player.press('Replay the last match');
  const ended = () => player.draw().then(() => player.page.getByRole('heading', { name: 'Unfinished' }).count());
  await expect.poll(ended).toBe(1);
  await player.page.keyboard.press('Escape');
  await player.page.getByRole('button', { name: 'Start', exact: true }).waitFor();
});

test('two option changes both count when the second is made before the room has answered the first', async () => {
  const host = await arcade.visit('/');
  await host.hostAs('Ana');
  await host.page.$$eval('[aria-label=Seats] label:last-child, [aria-label=Bots] label:last-child', (labels) => {
    for (const label of labels) label.click();
  });
  await host.page.locator('[aria-label=Bots][data-chosen=Hard]').waitFor();
  expect(await host.page.getByRole('radiogroup', { name: 'Seats' }).getAttribute('data-chosen')).toBe('8');
  await host.pick('Game', 'Snow Wars');
  await host.page.locator('[aria-label=Bots][data-chosen=Normal]').waitFor();
});
