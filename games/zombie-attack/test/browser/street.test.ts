import { onTestFinished, test } from 'vitest';
import { launchChromium } from '../../../../test/support/chromium.ts';
import { serveModule } from '../../../../test/support/harness.ts';
import { countGpuWork, skipPainting } from '../../../../test/support/page-probes.ts';
import { expectWithinBudget } from '../../../../test/support/triangle-budget.ts';
import { TOWNS } from '../../rules/town.ts';

declare const subject: typeof import('./fixtures/zombie-attack-street.ts');

test('two full lines keep to the budget of triangles in every town', async () => {
  const served = await serveModule('games/zombie-attack/test/browser/fixtures/zombie-attack-street.ts');
  const browser = await launchChromium();
  onTestFinished(() => browser.close().then(served.close));
  // The wider the picture, the more of each line is in it.
  const page = await served.open(browser, { viewport: { width: 640, height: 240 } }, skipPainting, countGpuWork);
  for (const look of new Set(Object.values(TOWNS).map((town) => town.look ?? 'woods'))) {
    expectWithinBudget(await page.evaluate((chosen) => subject.countTriangles(chosen), look));
  }
});
