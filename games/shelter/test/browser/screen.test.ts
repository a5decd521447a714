import type { Page } from 'playwright-core';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { launchChromium } from '../../../../test/support/chromium.ts';
import { serveModule } from '../../../../test/support/harness.ts';
import { countGpuWork, skipPainting } from '../../../../test/support/page-probes.ts';
import { expectWithinBudget } from '../../../../test/support/triangle-budget.ts';
import { shelter } from '../../rules/game.ts';

declare const subject: typeof import('./fixtures/shelter-screen.ts');

let page: Page;
let unpainted: Page;
const faults: string[] = [];

beforeAll(async () => {
  const served = await serveModule('games/shelter/test/browser/fixtures/shelter-screen.ts');
  const browser = await launchChromium();
  page = await served.open(browser, { viewport: { width: 480, height: 270 } });
  unpainted = await served.open(browser, { viewport: { width: 480, height: 270 } }, skipPainting, countGpuWork);
  // A shader that will not compile is only logged.
  for (const each of [page, unpainted])
    each.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
  return () => browser.close().finally(served.close);
});
afterEach(() => expect(faults.splice(0)).toEqual([]));

const TOWNS = shelter.modes.flatMap(({ id: mode, maps }) => maps.map((map) => ({ mode, map })));

test.each(TOWNS)('hordes of up to 1,000 on the screen keep to the budgets in $mode on $map', async (town) => {
  const { drawCalls, frames, figures } = await unpainted.evaluate(async (chosen) => {
    const run = await subject.open({ ...chosen, players: 4, tuning: { 'horde.start': 0 } });
    const { x, z } = run.me;
    let count = 0;
    const frames = [0, 60, 200, 1000].map((horde) => {
      for (; count < horde; count++)
        run.zombieAt({ x: x + (count % 40) * 0.6 - 12, z: z + Math.floor(count / 40) * 0.6 - 9 });
      return subject.trianglesOf(() => run.paint());
    });
    const report = { ...subject.graphicsReport(), frames, figures: subject.figuresDrawn() };
    run.show.dispose();
    return report;
  }, town);
  expect(figures).toBeGreaterThanOrEqual(1004);
  expect(drawCalls).toSatisfy((calls) => calls > 0 && calls <= 100);
  expectWithinBudget(frames);
});

test('a player shows through a shop that hides him, and his can of fuel shows as he walks away', async () => {
  const { behind, nobody, laden, unladen } = await page.evaluate(async () => {
    const run = await subject.open({ mode: 'classic', tuning: subject.LONELY });
    const count = (isWanted): number => {
      for (let frame = 0; frame < 30; frame++) run.draw();
      run.paint();
      return subject.countPixels(isWanted);
    };
    const isRed = (red, green, blue) => red > 180 && green < 80 && blue < 120;
    const isYellow = (red, green, blue) => red > 220 && green > 140 && blue < 90;
    const shop = run.town.buildings[run.town.map.houses.length];
    run.put(run.me, { x: shop.x, z: shop.z - shop.depth / 2 - 0.5 });
    const behind = count(isRed);
    run.me.fate = 'eaten';
    const nobody = count(isRed);
    Object.assign(run.put(run.me, run.town.map.busStop), { fate: 'alive', headingX: 0, headingZ: -1 });
    const unladen = count(isYellow);
    run.me.load = 'fuel';
    const laden = count(isYellow);
    run.show.dispose();
    return { behind, nobody, laden, unladen };
  });
  expect(behind).toBeGreaterThan(nobody + 100);
  expect(laden).toBeGreaterThan(unladen + 60);
});

test('GPU objects stay level from match to match, and each seat has its own portrait', async () => {
  const [first, second] = await page.evaluate(async () => {
    const after = async () => {
      const run = await subject.open({ mode: 'classic', players: 2 });
      run.surround(10, 9, 12);
      run.play(10, { shoot: true });
      run.paint();
      const portraits = new Set([0, 1].map((seat) => run.show.portrait(run.state.people[seat]))).size;
      run.show.dispose();
      const { geometries, textures, programs } = subject.graphicsReport();
      return { geometries, textures, programs, portraits, elements: document.querySelectorAll('*').length };
    };
    return [await after(), await after()];
  });
  expect(second).toEqual(first);
  expect(first).toMatchObject({ geometries: 0, portraits: 2 });
});
