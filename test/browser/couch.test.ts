// Several people at one screen.
import { expect, test } from 'vitest';
import { installPads, padOf } from '../support/fake-pads.ts';
import { stopClock } from '../support/page-probes.ts';
import { openArcade } from './arcade.ts';

const arcade = await openArcade();

const EAST = [1, 0, 0, 0];

const viewOf = ({ page }, place) => page.evaluate((place) => window.rumpusView?.(place), place);
const panesOf = ({ page }) => page.locator('.pane-name').allTextContents();

/** With A on a pad that is nobody's. */
async function join({ page }, index, name) {
  const pad = padOf(page, index);
  await pad.tap('A');
  await page.getByLabel("New player's name").fill(name);
  await page.keyboard.press('Enter');
  await page.getByRole('dialog', { name: 'Add a player' }).waitFor({ state: 'detached' });
  return pad;
}

/** Which way each pane's player is going, in Shelter: 1 for east. */
const headings = (screen, count) =>
  Promise.all(
    Array.from({ length: count }, async (_, place) => {
      const speed = (await viewOf(screen, place))?.own?.vx;
      return Math.abs(speed) < 0.3 ? 0 : Math.sign(speed);
    }),
  );

test('online, two pads of one model are two players, whose seats wait for them through an unplugging and a reload', async () => {
  const screen = await arcade.visit('/', { scripts: [installPads] });
  const { page } = screen;
  await screen.hostAs('Ana');
  await screen.pick('Game', 'Shelter');
  await screen.pick('Warm-up', 'Before a new game');
  const ben = await join(screen, 0, 'Ben');
  const cy = await join(screen, 1, 'Cy');
  await expect.poll(() => page.locator('.members bdi').allTextContents()).toEqual(['Ana', 'Ben', 'Cy']);
  await screen.press('Start');
  await screen.untilPhase('warm-up');
  await screen.press("I'm ready");
  await screen.untilPhase('playing');
  expect(await panesOf(screen)).toEqual(['Ana', 'Ben', 'Cy']);
  await ben.hold([], EAST);
  await expect.poll(() => headings(screen, 3)).toEqual([0, 1, 0]);

  await ben.unplug();
  await page.getByRole('alert').getByText('Ben has no pad').waitFor();
  await cy.hold([], EAST);
  await expect.poll(() => headings(screen, 3)).toEqual([0, 0, 1]);
  await cy.hold([]);
  await padOf(page, 4).hold([], EAST);
  await expect.poll(() => headings(screen, 3)).toEqual([0, 1, 0]);
  await padOf(page, 4).hold([]);
  expect(await page.locator('.no-pad').count()).toBe(0);

  const { id } = (await viewOf(screen, 2)).own;
  await page.reload();
  await expect.poll(() => page.locator('.no-pad bdi').allTextContents()).toEqual(['Ben', 'Cy']);
  await cy.plugIn();
  await expect.poll(() => page.locator('.no-pad bdi').allTextContents()).toEqual(['Ben']);
  await expect.poll(async () => (await viewOf(screen, 2))?.own?.id).toBe(id);

  await screen.press('Menu');
  await screen.confirm('Remove Ben from this screen');
  await expect.poll(() => panesOf(screen)).toEqual(['Ana', 'Cy']);
  await expect.poll(() => page.locator('.members bdi').allTextContents()).toEqual(['Ana', 'Cy']);
});

test('solo, a second player joins from the menu, and each goes through the prelude with his own device', async () => {
  const screen = await arcade.visit('/play/crown-chase', { scripts: [installPads, stopClock], seesPreludes: true });
  const { page } = screen;
  await page.locator('.prelude-go').waitFor();
  await screen.press('Menu');
  await screen.press('Add a player');
  const ben = await join(screen, 0, 'Ben');
  await screen.press('Back to the game');
  await expect.poll(() => page.locator('.prelude-go').count()).toBe(2);
  await page.keyboard.press('Enter');
  await page.locator('.pane').first().getByText('Ready!').waitFor();
  expect(await page.locator('.match').getAttribute('data-phase')).toBe('gathering');
  await ben.tap('A');
  await screen.untilTick(1);
  await expect.poll(async () => (await viewOf(screen, 1))?.own?.seat).toBe(1);
  await ben.tap('Y');
  await screen.draw();
  expect(await page.locator('.pane > .layer > canvas').count()).toBe(2);
  expect(await page.evaluate(() => JSON.parse(localStorage['rumpus.preferences'] ?? '{}').seesFirstPerson)).not.toBe(
    true,
  );
  await ben.tap('Start');
  await screen.untilPhase('paused');
  expect(await page.getByRole('dialog').count()).toBe(1);
});

test('a game of turns is passed, behind a cover, to whoever it waits for', async () => {
  const screen = await arcade.visit('/', { scripts: [installPads] });
  const { page } = screen;
  await screen.hostAs('Ana');
  await screen.pick('Game', 'King of the Apocalypse');
  const pad = await join(screen, 0, 'Ben');
  await screen.press('Start');
  await screen.untilPhase('playing');
  const tabs = page.getByRole('navigation', { name: 'Whose table' });
  const nameOnTab = (filter) => tabs.getByRole('button').filter(filter).locator('bdi').innerText();
  const [first, second] = await Promise.all([{ hasText: 'to play' }, { hasNotText: 'to play' }].map(nameOnTab));
  async function take(name) {
    await page.getByRole('alert').getByText(`Pass it to ${name}`).waitFor();
    expect([await page.locator('.pane').count(), await screen.view()]).toEqual([0, undefined]);
    await screen.press('I have it');
  }
  if (first !== 'Ana') await take(first);
  await page.getByRole('button', { name: /^End turn/ }).click();
  await take(second);
  await page.getByRole('button', { name: /^End turn/ }).click();
  await take(first);

  await pad.tap('Start');
  await pad.reach(page.getByRole('button', { name: `Pass to ${second}` }));
  await pad.tap('A');
  await take(second);
});
