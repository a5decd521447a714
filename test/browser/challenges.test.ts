// A player takes a tour and plays the daily challenge, through the real pages and server.
import { expect, test } from 'vitest';
import { configure } from '../../src/engine/settings.ts';
import { designOf } from '../../src/registry/challenges.ts';
import { manifests } from '../support/games.ts';
import { inspect } from '../support/inspect.ts';
import { chaseWithKeys } from '../support/visitor.ts';
import { openArcade } from './arcade.ts';

const arcade = await openArcade();

const chase = manifests.find(({ id }) => id === 'crown-chase');

async function hurry({ page }) {
  await page.workers()[0].evaluate(() => {
    const real = performance.now.bind(performance);
    performance.now = () => real() * 50;
  });
  await page.getByRole('region', { name: 'Results' }).waitFor();
}

test('a star that is won with the keys is on the tour after a reload, and leads to the next challenge', async () => {
  const [game, { challenges }] = await Promise.all([chase.loadRules(), chase.loadTour()]);
  const [first, second] = challenges;
  const ana = await arcade.visit('/', { seesPreludes: true });
  const { page } = ana;
  await page.getByRole('link', { name: 'Challenges for Crown Chase' }).click();
  await page.getByRole('link', { name: first.name }).click();
  await page.getByRole('region', { name: 'The challenge' }).getByText(first.stars[2].text).waitFor();
  await ana.press('Play!');
  await ana.untilTick(1);
  const config = configure(game, { players: first.players }, designOf(game, first));
  await chaseWithKeys(ana, (view) => view.tick > 22 * 60, config);
  await page.keyboard.press('Escape');
  await page.getByRole('dialog', { name: 'Menu' }).getByText(first.lesson).waitFor();
  await inspect(ana, 'challenge-menu');
  await ana.press('Back to the game');
  await hurry(ana);
  const won = await page.locator('.results .challenge-star.won').count();
  expect(won).toBeGreaterThan(0);
  await inspect(ana, 'challenge-results');
  await ana.press(`Next: ${second.name}`);
  await page.getByRole('heading', { name: second.name }).waitFor();
  await page.goBack();
  await page.reload();
  await page
    .getByRole('link', { name: first.name })
    .getByRole('img', { name: `${won} of 3 stars` })
    .waitFor();
});

test('a daily score that was played across a reload reaches the table, even if the server was out of reach', async () => {
  const ana = await arcade.visit('/challenges/crown-chase');
  const { page } = ana;
  await page.getByText('Nobody here has a score yet today.').waitFor();
  await page.getByRole('link', { name: 'Play today’s' }).click();
  await ana.untilTick(400);
  await page.reload();
  await ana.press('Back to the game');
  await ana.untilPhase('playing');
  await page.route('**/api/profiles/*/daily/**', (route) => route.abort());
  await hurry(ana);
  await page.getByText('The server cannot be reached.').waitFor();
  const [, score] = /Score: (\d+)/.exec(await page.locator('.challenge-verdict').innerText());
  await inspect(ana, 'daily-results');
  await page.unrouteAll();
  await page.getByRole('link', { name: 'Challenges' }).click();
  await page.locator('.daily-table .own', { hasText: score }).waitFor();
  await inspect(ana, 'challenges');

  const ben = await arcade.visit('/challenges');
  await expect
    .poll(() => ben.page.locator('.daily-table tbody tr:not(.own) td').allInnerTexts())
    .toEqual(['1', expect.stringContaining('Player'), score]);
});

test.for(manifests.filter(({ loadTour }) => loadTour))(
  'the first challenge of $name opens on its card',
  async ({ id, loadTour }) => {
    const [first] = (await loadTour()).challenges;
    const ana = await arcade.visit(`/play/${id}/challenge/${first.id}`, { seesPreludes: true });
    await ana.page.getByRole('region', { name: 'The challenge' }).getByRole('button', { name: 'Play!' }).waitFor();
    await inspect(ana, `challenge-${id}`);
    await ana.press('Play!');
    await ana.page.locator('.match:not([data-phase=gathering])').waitFor();
  },
);
