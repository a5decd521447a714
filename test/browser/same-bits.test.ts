import { afterAll, expect, test } from 'vitest';
import { MODES } from '../conformance/games.ts';
import { playthrough } from '../conformance/playthrough.ts';
import { launchChromium } from '../support/chromium.ts';
import { serveModule } from '../support/harness.ts';

const [browser, served] = await Promise.all([launchChromium(), serveModule('test/conformance/playthrough.ts')]);

afterAll(async () => {
  await browser.close();
  served.close();
});

test.each(MODES)('$id, $mode gives the same hashes in Chromium as in Node', async ({ id, mode }) => {
  const page = await served.open(browser);
  const inChromium = await page.evaluate((call) => window.subject.playthrough(...call), [id, mode, 2]);
  expect(inChromium).toBe(await playthrough(id, mode, 2));
});

test('a match with a secret gives the same hashes in Chromium as in Node', async () => {
  const call = ['zombie-attack', 'last-stand', 2, '5ec2e7a11d00c0ffee15bad0ddba1100'];
  const page = await served.open(browser);
  expect(await page.evaluate((each) => window.subject.playthrough(...each), call)).toBe(await playthrough(...call));
});
