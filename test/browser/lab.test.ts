// A designer in the lab, through the real server.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expectAccessible } from '../support/axe.ts';
import { openArcade } from './arcade.ts';

const arcade = await openArcade();

async function openLab(options = {}) {
  const visitor = await arcade.visit('/lab', { viewport: { width: 1280, height: 720 }, ...options });
  const field = (label) => visitor.page.getByLabel(label, { exact: true });
  await field('Game').selectOption('king-of-the-apocalypse');
  await field('Mode').selectOption('standard');
  await field('Bots').selectOption('easy');
  return { ...visitor, field, until: (phase) => visitor.page.locator(`.lab-run[data-phase=${phase}]`).waitFor() };
}

test('rules are compared on the same seeds, the report is saved, and the form survives a reload', async () => {
  const { page, press, field, until } = await openLab();
  await field('Matches').last().fill('8');
  await page.getByLabel('Compare A against B').check();
  await press('Run');
  await until('done');
  expect(await page.locator('.lab-verdict').innerText()).toContain('no difference');
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent('download'), press('Download the report')]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('Where Atlantis goes');

  const rules = page.getByRole('region', { name: 'B: map and rules' });
  await rules.getByLabel('Search the rules').fill('opening dice');
  await rules.getByLabel('Opening dice').fill('3');
  await page.reload();
  await rules.getByText('1 changed').waitFor();
  await press('Run');
  await until('done');
  expect(await page.locator('.lab-verdict').innerText()).toContain('inconclusive');
});

test('without workers the page plays by itself, and a cancel keeps what was counted', async () => {
  const { page, press, field, until } = await openLab({ scripts: [() => Reflect.deleteProperty(window, 'Worker')] });
  await field('Matches').last().fill('100000');
  await press('Run');
  await page.getByRole('list', { name: 'Warnings' }).waitFor();
  await press('Cancel');
  await until('cancelled');
  expect(await page.getByRole('status').innerText()).toMatch(/^Cancelled after [1-9]/);
  expect(await page.getByRole('img', { name: /^Fights: most/ }).count()).toBe(1);
});
