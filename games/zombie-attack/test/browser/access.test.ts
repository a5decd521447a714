// Zombie Attack! by pad and by screen reader, through the real pages.
import { expect, test } from 'vitest';
import { openArcade } from '../../../../test/browser/arcade.ts';
import { installPads, padOf } from '../../../../test/support/fake-pads.ts';
import { inspect, misfitsOf } from '../../../../test/support/inspect.ts';

const arcade = await openArcade();
const DESK = { viewport: { width: 1000, height: 600 }, reducedMotion: 'reduce' };
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, reducedMotion: 'reduce' };

/** The page keeps only the last few. */
function recordSayings() {
  window.sayings = [];
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes)
      if (target.matches?.('.za-screen > [aria-live]'))
        sayings.push(...[...addedNodes].map((each) => each.textContent));
  }).observe(document, { childList: true, subtree: true });
}

test.each([DESK, PHONE])(
  'a pad plays a day and a night $viewport.width wide, and all is said aloud',
  async (device) => {
    const player = await arcade.visit('/play/zombie-attack', { ...device, scripts: [installPads, recordSayings] });
    const { page, view, untilPhase } = player;
    const pad = padOf(page);
    // An inspection takes in every size.
    const lookOver = (name, options) => device === DESK && inspect(player, `zombie-attack-${name}`, options);
    const said = () => page.evaluate(() => window.sayings.join(' '));
    const line = async () => (await view()).own.plan.line.map(({ person }) => person);
    const focused = () => page.evaluate(() => document.activeElement.dataset.name);
    await untilPhase('playing');
    await expect.poll(said).toMatch(/^Day 1 of \d+\. Tonight: /);
    await lookOver('day');

    const { people } = (await view()).day.offers;
    await expect.poll(focused).toBe(`offer ${people[0].id}`);
    await pad.tap('A');
    await expect.poll(line).toContain(people[0].id);
    const [first, second] = await line();
    await page.locator(`[data-name="person ${first}"]`).focus();
    await pad.tap('A', 'down');
    expect(await focused()).toBe(`person ${second}`);
    await pad.tap('A');
    await expect.poll(async () => (await line()).slice(0, 2)).toEqual([second, first]);
    expect(await page.locator('[data-name=ready] kbd').innerText()).toBe('Y');

    await pad.tap('Y');
    await expect.poll(said).toMatch(/Night 1, and your line meets the horde\..* (Zombie falls|turns)\./);
    await pad.tap('X');
    await lookOver('night');
    if (!(await page.getByRole('region', { name: 'Dawn' }).count())) await pad.tap('Y');
    await expect.poll(said).toMatch(/Dawn for your line\. \d+ felled/);
    // On a phone the card is meant to lie over the finished fight's log.
    await lookOver('dawn', { except: '.za-side' });
    await pad.tap('A');
    await expect.poll(said).toContain('Day 2');
  },
);

test('the sandbox is accessible and fits, also on a tablet with a change in the odds', async () => {
  const designer = await arcade.visit('/sandbox', DESK);
  const { page } = designer;
  await page
    .getByText(/^Exact/)
    .first()
    .waitFor();
  await page.getByLabel('Evasion').first().fill('9');
  await page.locator('.sb-change[data-way=Up]').waitFor();
  await inspect(designer, 'sandbox');
  expect(await misfitsOf(designer, 'sandbox', { sizes: [{ width: 1024, height: 768 }] })).toEqual([]);
});
