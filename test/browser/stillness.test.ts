// A page on which nothing changes draws nothing, so that a phone lasts the evening.
import { expect, test } from 'vitest';
import { samplePath } from '../replay/forging.ts';
import { countGpuWork, skipPainting } from '../support/page-probes.ts';
import { openTelevision } from '../support/television.ts';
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

const WATCHED = { isPainted: true, scripts: [skipPainting, countGpuWork] };

test('a paused replay stops drawing, and starts again for a step and for play', async () => {
  const ana = await arcade.visit('/replays', WATCHED);
  await ana.page.getByLabel('Choose a file').setInputFiles(samplePath('shelter'));
  await expect.poll(() => drawCallsIn(ana, 1)).toBeGreaterThan(0);
  await ana.press('Pause');
  await expect.poll(() => drawCallsIn(ana, 25)).toBe(0);
  // A pad raises no event, and neither does this.
  await ana.page.getByLabel('Position').evaluate((bar) => {
    bar.valueAsNumber = 10;
    bar.dispatchEvent(new Event('input'));
  });
  expect(await drawCallsIn(ana, 1)).toBeGreaterThan(0);
  await expect.poll(() => drawCallsIn(ana, 25)).toBe(0);
  await ana.press('Play');
  await drawCallsIn(ana, 50);
  expect(await drawCallsIn(ana, 1)).toBeGreaterThan(0);
});

test('a day of Zombie Attack! stops drawing until the line changes', async () => {
  const ana = await arcade.visit('/play/zombie-attack', { ...WATCHED, viewport: { width: 1000, height: 700 } });
  const offers = (name) => ana.page.getByRole('region', { name }).getByRole('button');
  await expect.poll(() => drawCallsIn(ana, 1)).toBeGreaterThan(0);
  await expect.poll(() => drawCallsIn(ana, 25)).toBe(0);
  await offers('Survivors on offer').first().click();
  for (const offer of [0, 1]) await offers('Weapons on offer').nth(offer).click();
  expect(await drawCallsIn(ana, 1)).toBeGreaterThan(0);
  await ana.page.locator('.za-due').waitFor();
  expect(await endlessAnimations(ana)).toEqual([]);
  await expect.poll(() => drawCallsIn(ana, 25)).toBe(0);
});

test('a fight is drawn while it plays, and not while it is paused', async () => {
  const ana = await arcade.visit('/sandbox', { ...WATCHED, viewport: { width: 1280, height: 720 } });
  const transport = (state) => ana.page.locator(`[data-transport=${state}]`).waitFor();
  await transport('paused');
  await expect.poll(() => drawCallsIn(ana, 1)).toBeGreaterThan(0);
  await expect.poll(() => drawCallsIn(ana, 25)).toBe(0);
  await ana.press('Play');
  await transport('playing');
  await drawCallsIn(ana, 50);
  expect(await drawCallsIn(ana, 1)).toBeGreaterThan(0);
  await ana.press('Pause');
  await expect.poll(() => drawCallsIn(ana, 25)).toBe(0);
  expect(await endlessAnimations(ana)).toEqual([]);
});

test('a television’s lobby and an editor ask for no frames, and have no endless animation', async () => {
  const countFrames = () => {
    window.requestAnimationFrame = new Proxy(requestAnimationFrame, {
      apply(request, _, [callback]) {
        return request(() => {
          window.gpu.drawCalls++;
          callback();
        });
      },
    });
  };
  const options = { isPainted: true, scripts: [countGpuWork, countFrames] };
  const editor = await arcade.visit('/editor', options);
  await editor.page.getByRole('application', { name: 'Plan' }).waitFor();
  for (const waiting of [editor, await openTelevision(arcade, options)]) {
    await expect.poll(() => drawCallsIn(waiting, 5)).toBe(0);
    expect(await endlessAnimations(waiting)).toEqual([]);
  }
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

test('a paused replay still acts out its ending', async () => {
  const ana = await arcade.visit('/replays', WATCHED);
  await ana.page.getByLabel('Choose a file').setInputFiles(samplePath('crown-chase'));
  await expect.poll(() => drawCallsIn(ana, 1)).toBeGreaterThan(0);
  await ana.press('Pause');
  await ana.page.keyboard.press('End');
  await expect.poll(() => drawCallsIn(ana, 1)).toBeGreaterThan(0);
  await ana.page.getByRole('button', { name: 'Watch again' }).first().waitFor();
  await drawCallsIn(ana, 150);
  expect(await drawCallsIn(ana, 1)).toBeGreaterThan(0);
});
