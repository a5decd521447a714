// Crown Chase's own controls, through the real pages.
import { expect, test } from 'vitest';
import { wrapAngle } from '../../../../src/engine/maths.ts';
import { openArcade } from '../../../../test/browser/arcade.ts';
import { stopClock } from '../../../../test/support/page-probes.ts';

const arcade = await openArcade();

test('she jumps, the mouse and the keys steer the camera, and the first-person view is remembered', async () => {
  const player = await arcade.visit('/play/crown-chase', { viewport: { width: 400, height: 300 } });
  const { keyboard, mouse } = player.page;
  const own = async () => (await player.view()).own;
  const turnSince = async (facing: number) => wrapAngle(facing - (await own()).facing);
  await player.untilTick(0);
  const { facing, jumpedAt } = await own();
  await player.draw();
  await player.untilTick(180);
  await keyboard.press('Space');
  await expect.poll(async () => (await own()).landedAt).toBeGreaterThan(Math.max(0, jumpedAt));

  // Forward is where the camera looks, so she sets off to the right of where she faced.
  await mouse.click(100, 200);
  await expect.poll(() => player.page.evaluate(() => document.pointerLockElement !== null)).toBe(true);
  await mouse.move(380, 200, { steps: 14 });
  await player.draw();
  await keyboard.down('KeyW');
  await expect.poll(() => turnSince(facing)).toBeGreaterThan(0.4);
  await keyboard.up('KeyW');

  // Only in first person does she turn on the spot.
  async function expectKeyToTurnHer(): Promise<void> {
    await player.draw();
    const before = (await own()).facing;
    await keyboard.down('KeyQ');
    await expect.poll(() => player.draw().then(() => turnSince(before))).toBeLessThan(-0.3);
    await keyboard.up('KeyQ');
  }
  await keyboard.press('KeyV');
  await expectKeyToTurnHer();
  await player.page.reload();
  await player.press('Back to the game');
  await player.untilPhase('playing');
  await player.untilTick(180);
  await expectKeyToTurnHer();
});

test('the story can be skipped, and is not shown again', async () => {
  const player = await arcade.visit('/play/crown-chase', { seesPreludes: true, scripts: [stopClock] });
  const story = player.page.locator('.chase-story');
  await story.waitFor();
  await expect.poll(() => player.draw().then(() => story.textContent())).toMatch(/pageant/);
  await player.page.mouse.click(200, 100);
  await story.waitFor({ state: 'detached' });
  await player.page.reload();
  await player.page.locator('.prelude-bar').waitFor();
  expect(await player.page.getByRole('button', { name: 'Story' }).count()).toBe(0);
});
