// A designer asks what each unit is worth, generates a map and tries to break it. A host plays a new map.
import { expect, test } from 'vitest';
import { inspect } from '../support/inspect.ts';
import { openArcade } from './arcade.ts';

const arcade = await openArcade();
const BOARD = 'king-of-the-apocalypse';

async function open(path) {
  const visitor = await arcade.visit(path, { viewport: { width: 1280, height: 720 } });
  const field = (label) => visitor.page.getByLabel(label, { exact: true });
  return {
    ...visitor,
    field,
    untilDone: () => visitor.page.locator('.lab-run[data-phase=done]').waitFor({ timeout: 200_000 }),
  };
}

test('an ablation draws a bar for each unit, and a setting for one side outlasts a reload', async () => {
  const ana = await open(`/lab/${BOARD}`);
  const { page, field } = ana;
  await field('Bots').selectOption('easy');
  await field('Matches').last().fill('4');
  await field('Search the rules').fill('side2 dragon combat');
  await field('Side 2: Dragon: Combat bonus').fill('-2');
  await field('Question').selectOption('ablate');
  await page.reload();
  await page.getByText('1 changed').waitFor();
  await ana.press('Run');
  await ana.untilDone();
  expect(await page.locator('.lab-rates .lab-bar').count()).toBe(5);
  await inspect(ana, 'ablation');
  const [report] = await Promise.all([page.waitForEvent('download'), ana.press('Download the report')]);
  expect((await (await report.createReadStream()).toArray()).join('')).toContain(
    'Dragon: Combat bonus, for side 2 = -2',
  );
});

test('a generated map comes back on a reload, and the editor has it probed by its rules, with a replay', async () => {
  const ana = await open(`/lab/${BOARD}`);
  const { page, field } = ana;
  // So few turns that doing nothing draws.
  await field('Search the rules').fill('turnsEach');
  await field('Turns each').fill('2');
  await ana.press('Edit the map');
  await ana.press('Generate');
  await page.waitForURL(/seed-\d+/);
  await expect.poll(() => field('Name').inputValue()).not.toBe('Crossing copy');
  await page.getByText('Ready to play').waitFor();
  const name = await field('Name').inputValue();
  await page.reload();
  expect(await field('Name').inputValue()).toBe(name);
  await inspect(ana, 'generated');
  await field('Rules to try it with').selectOption({ label: 'My rules' });
  await ana.press('Break it');
  await ana.untilDone();
  expect(await page.locator('.lab-verdict').innerText()).toBe('This map can be broken.');
  expect(await page.locator('.lab-caption').innerText()).toContain(name);
  await inspect(ana, 'probe');
  await page.locator('.lab-odd').first().click();
  await page.getByRole('button', { name: 'Share' }).waitFor();
});

test('a host picks a new map, and a guest plays on it', async () => {
  const ana = await open('/');
  const ben = await open(`/r/${await ana.hostAs('Ana')}`);
  await ben.enterAs('Ben');
  await ana.pick('Game', 'King of the Apocalypse');
  await ana.pick('Mode', 'Veiled');
  await ana.press('A new map');
  const version = (visitor) => visitor.page.getByRole('radiogroup', { name: 'Version' }).getAttribute('data-chosen');
  await expect.poll(() => version(ana)).not.toBe('Standard');
  await expect.poll(() => version(ben)).toBe(await version(ana));
  expect(await ana.page.getByRole('radiogroup', { name: 'Mode' }).getAttribute('data-chosen')).toBe('Veiled');
  await inspect(ana, 'new-map');
  await ana.press('Start');
  await ben.untilPhase('playing');
});
