// Zombie Attack! by pad and by screen reader, through the real pages.
import { expect, test } from 'vitest';
import { openArcade } from '../../../../test/browser/arcade.ts';
import { expectAccessible } from '../../../../test/support/axe.ts';
import { installPads, padOf } from '../../../../test/support/fake-pads.ts';

const arcade = await openArcade();
const DESK = { viewport: { width: 1000, height: 600 }, reducedMotion: 'reduce' };
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, reducedMotion: 'reduce' };

test.each([DESK, PHONE])(
  'a pad plays a day and a night $viewport.width wide, and all is said aloud',
  async (device) => {
    const { page, view, untilPhase } = await arcade.visit('/play/zombie-attack', { ...device, scripts: [installPads] });
    const said = async () => (await page.locator('.za-screen > [aria-live] p').allTextContents()).join(' ');
    const line = async () => (await view()).own.plan.line.map(({ person }) => person);
    const focused = () => page.evaluate(() => document.activeElement.dataset.name);
    await untilPhase('playing');
    await expect.poll(said).toMatch(/^Day 1 of \d+\. Tonight: /);
    await expectAccessible(page, '.za-screen');

    const { people } = (await view()).day.offers;
    await expect.poll(focused).toBe(`offer ${people[0].id}`);
    await padOf(page).tap('A');
    await expect.poll(line).toContain(people[0].id);
    const [first, second] = await line();
    await page.locator(`[data-name="person ${first}"]`).focus();
    await padOf(page).tap('A', 'down');
    expect(await focused()).toBe(`person ${second}`);
    await padOf(page).tap('A');
    await expect.poll(async () => (await line()).slice(0, 2)).toEqual([second, first]);
    expect(await page.locator('[data-name=ready] kbd').innerText()).toBe('Y');

    await padOf(page).tap('Y');
    await expect.poll(said).toMatch(/Night 1, and your line meets the horde\..* (Zombie falls|turns)\./);
    await padOf(page).tap('X');
    await expectAccessible(page, '.za-screen');
    if (!(await page.getByRole('region', { name: 'Dawn' }).count())) await padOf(page).tap('Y');
    await expect.poll(said).toMatch(/Dawn for your line\. \d+ felled/);
    await expectAccessible(page, '.za-screen');
    await padOf(page).tap('A');
    await expect.poll(said).toContain('Day 2');
  },
);

test.each([DESK, PHONE])('axe finds nothing serious in the sandbox, $viewport.width wide', async (device) => {
  const { page } = await arcade.visit('/sandbox', device);
  await page.getByRole('group').first().waitFor();
  await expectAccessible(page);
});
