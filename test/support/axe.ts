// Checks a page with axe-core.
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

/** Fails on any serious or critical finding, in the whole page or within a selector. */
export async function expectAccessible(page: Page, within = 'html'): Promise<void> {
  // The pages forbid inline scripts, which does not hold for what the driver evaluates.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${axe.source};0`);
  const findings = await page.evaluate(async (selector) => {
    const { transparency = {} } = window;
    transparency.disabled = true;
    // Contrast is judged on what stays, not on a panel that is halfway through fading in.
    for (const animation of document.getAnimations()) {
      if (Number(animation.effect?.getComputedTiming().activeDuration) <= 1000 && animation.playbackRate)
        animation.finish();
    }
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run(selector, {
      resultTypes: ['violations'],
    });
    transparency.disabled = false;
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
  }, within);
  expect(findings).toEqual([]);
}
