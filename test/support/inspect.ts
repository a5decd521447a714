// Looks a page over at the sizes of a phone, either way up, and of a television.
import { expect } from 'vitest';
import { expectAccessible } from './axe.ts';

const SIZES = [
  { width: 360, height: 740 },
  { width: 740, height: 360 },
  { width: 1920, height: 1080 },
];

/** axe finds nothing serious, and at each size nothing is wider than the window. `SHOTS=DIR` keeps a picture of each. */
export async function inspect(visitor, name) {
  const { page } = visitor;
  const size = page.viewportSize();
  await expectAccessible(page);
  for (const each of SIZES) {
    await page.setViewportSize(each);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBeLessThanOrEqual(each.width);
    if (!process.env.SHOTS) continue;
    for (let frame = 0; frame < 2; frame++) await visitor.draw();
    await page.screenshot({ path: `${process.env.SHOTS}/${name}-${each.width}.png`, animations: 'disabled' });
  }
  await page.setViewportSize(size);
}
