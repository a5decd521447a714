// A page on which nothing changes draws nothing, so that a phone lasts the evening.
import { expect, test } from 'vitest';
import { countGpuWork, skipPainting } from '../support/page-probes.ts';
import { openArcade } from './arcade.ts';

const arcade = await openArcade();

const endlessAnimations = ({ page }) =>
  page.evaluate(() =>
    document
      .getAnimations()
      .filter(({ playState, effect }) => playState === 'running' && effect.getTiming().iterations === Infinity)
      .map(({ animationName }) => animationName),
  );

const drawCallsIn = ({ page }, frames) =>
  page.evaluate((count) => {
    window.gpu.drawCalls = 0;
    for (let frame = 0; frame < count; frame++) window.drawFrame();
    return window.gpu.drawCalls;
  }, frames);

test('a paused match stops drawing, and starts again for a new size and for play', async () => {
  const ana = await arcade.visit('/play/shelter', { isPainted: true, scripts: [skipPainting, countGpuWork] });
  await ana.untilTick(1);
  await ana.page.keyboard.press('Escape');
  await ana.untilPhase('paused');
  await expect.poll(() => drawCallsIn(ana, 25)).toBe(0);
  await ana.page.setViewportSize({ width: 600, height: 400 });
  await expect.poll(() => drawCallsIn(ana, 1)).toBeGreaterThan(0);
  await expect.poll(() => drawCallsIn(ana, 25)).toBe(0);
  expect(await endlessAnimations(ana)).toEqual([]);
  await ana.press('Back to the game');
  await ana.untilPhase('playing');
  await drawCallsIn(ana, 50);
  expect(await drawCallsIn(ana, 1)).toBeGreaterThan(0);
});

test('the front page, a lobby and a board that waits have no endless animation', async () => {
  const ana = await arcade.visit('/', { isPainted: true });
  await ana.page.locator('.cabinets').waitFor();
  expect(await endlessAnimations(ana)).toEqual([]);
  await ana.hostAs('Ana');
  expect(await endlessAnimations(ana)).toEqual([]);
  await ana.pick('Game', 'King of the Apocalypse');
  await ana.press('Start');
  await ana.untilPhase('playing');
  await ana.page
    .getByRole('button', { name: /End turn/i })
    .and(ana.page.locator(':enabled'))
    .waitFor();
  await expect.poll(() => endlessAnimations(ana)).toEqual([]);
});
