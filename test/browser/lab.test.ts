// A designer in the lab, through the real server.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rumpus } from '../cli/rumpus.ts';
import { expectAccessible } from '../support/axe.ts';
import { manifests } from '../support/games.ts';
import { inspect } from '../support/inspect.ts';
import { openArcade } from './arcade.ts';

const arcade = await openArcade();

const untilMap = (side, name) =>
  expect.poll(() => side.getByLabel('Map', { exact: true }).locator(':checked').allTextContents()).toEqual([name]);

async function openLab(options = {}) {
  const visitor = await arcade.visit('/lab', { viewport: { width: 1280, height: 720 }, ...options });
  const field = (label) => visitor.page.getByLabel(label, { exact: true });
  await field('Game').selectOption('king-of-the-apocalypse');
  await visitor.page.waitForURL('**/lab/king-of-the-apocalypse');
  await field('Mode').selectOption('standard');
  await field('Bots').selectOption('easy');
  return { ...visitor, field, until: (phase) => visitor.page.locator(`.lab-run[data-phase=${phase}]`).waitFor() };
}

test('rules are compared on the same seeds, the report is saved, and the form survives a reload', async () => {
  const visitor = await openLab();
  const { page, press, field, until } = visitor;
  await field('Matches').last().fill('8');
  await page.getByLabel('Compare A against B').check();
  await press('Run');
  await until('done');
  expect(await page.locator('.lab-verdict').innerText()).toContain('no difference');
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent('download'), press('Download the report')]);
  const report = readFileSync(await download.path(), 'utf8');
  const { digest } = JSON.parse((await rumpus('lab king-of-the-apocalypse --bots easy --matches 8 --json')).stdout);
  expect(report).toContain('Where Atlantis goes');
  expect(report).toContain(`Digest ${digest} and ${digest}.`);

  const rules = page.getByRole('region', { name: 'B: map and rules' });
  await rules.getByLabel('Search the rules').fill('opening dice');
  await rules.getByLabel('Opening dice', { exact: true }).fill('3');
  await page.reload();
  await rules.getByText('1 changed').waitFor();
  await press('Run');
  await until('done');
  await page.locator('.lab-verdict', { hasText: 'inconclusive' }).waitFor();

  const names = [];
  for (const save of await page.getByRole('button', { name: 'Save rules' }).all())
    names.push((await Promise.all([page.waitForEvent('download'), save.click()]))[0].suggestedFilename());
  expect(names).toEqual(['king-of-the-apocalypse-rules-a.json', 'king-of-the-apocalypse-rules-b.json']);
  await page.getByText('Kept runs (2)').click();
  await inspect(visitor, 'lab');
  await page.getByRole('button', { name: /Standard rules against Standard rules/ }).click();
  await page.locator('.lab-verdict', { hasText: 'no difference' }).waitFor();
});

test('a run and the rules outlast a replay, the editor, Back and a reload, and the editor opens the newest work', async () => {
  const { page, press, field, until } = await openLab();
  const figures = () => page.locator('.lab-results').innerText();
  await field('Matches').last().fill('2');
  await field('Search the rules').fill('opening dice');
  await field('Opening dice').fill('3');
  await press('Run');
  await until('done');
  const found = await figures();
  for (const close of [() => page.goBack(), () => page.keyboard.press('Escape')]) {
    await page.locator('.lab-odd').first().click();
    await page.getByRole('button', { name: 'Share' }).waitFor();
    await close();
    await page.locator('.replay').waitFor({ state: 'detached' });
    await page.waitForFunction(() => !history.state?.isLayer);
    expect([await figures(), await field('Search the rules').inputValue()]).toEqual([found, 'opening dice']);
  }

  await press('Edit the map');
  await field('Name').fill('Older');
  await press('Measure');
  await untilMap(page, 'Older');
  await page.goBack();
  await field('Name').fill('Newer');
  await page.goBack();
  await page.reload();
  await untilMap(page, 'Newer');
  await page.getByText('1 changed').waitFor();
  await expect.poll(figures).toBe(found);
  await field('Mode').selectOption('puzzles');
  await press('Run');
  await page.getByText('Newer is a board for two, not a puzzle.').waitFor();
  await press('Edit the map');
  expect(await field('Name').inputValue()).toBe('Newer');
});

test('a cancel keeps what was counted', async () => {
  const { page, press, field, until } = await openLab();
  await field('Matches').last().fill('100000');
  await press('Run');
  await page.getByRole('list', { name: 'Warnings' }).waitFor();
  await press('Cancel');
  await until('cancelled');
  expect(await page.getByRole('status').innerText()).toMatch(/^Cancelled after [1-9]/);
  expect(await page.getByRole('img', { name: /^Fights: most/ }).count()).toBe(1);
});

test('every game is measured in workers, and fits a phone', async () => {
  const { page, press, field, until } = await openLab({ viewport: { width: 360, height: 740 } });
  let workers = 0;
  page.on('worker', () => workers++);
  for (const { id, loadRules } of manifests) {
    const { modes, surveying } = await loadRules();
    await field('Game').selectOption(id);
    await page.waitForURL(`**/lab/${id}`);
    await field('Mode').selectOption(modes[0].id);
    await field('Bots').selectOption('easy');
    await field('Matches').last().fill('1');
    await press('Run');
    await until('done');
    await expect.poll(() => page.locator('.lab-heats figcaption').allInnerTexts()).toEqual(surveying.layers);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
  expect(workers).toBeGreaterThanOrEqual(manifests.length);
});

test('a faulty map is measured with its fault named, comes back from the editor as B, and can be played', async () => {
  const { page, press, field, until, view } = await openLab();
  const board = JSON.parse(readFileSync('games/king-of-the-apocalypse/rules/maps/crossing.json', 'utf8'));
  const dark = { ...board, name: '<i>Dark</i>', rows: board.rows.map((row) => row.replaceAll('t', '.')) };
  const [a, b] = ['A', 'B'].map((letter) => page.getByRole('region', { name: `${letter}: map and rules` }));
  await field('Matches').last().fill('2');
  await page.getByLabel('Compare A against B').check();
  await b
    .getByLabel('Load files')
    .setInputFiles({ name: 'dark.json', mimeType: 'text/plain', buffer: Buffer.from(JSON.stringify(dark)) });
  await untilMap(b, '<i>Dark</i>');
  await press('Run');
  await until('done');
  expect(await page.getByRole('alert').innerText()).toMatch(/^<i>Dark<\/i> needs mending.*no chain of torches/);
  await page.getByRole('heading', { name: 'B: <i>Dark</i>' }).waitFor();

  await b.getByRole('button', { name: 'Edit the map' }).click();
  await field('Name').fill('Lit');
  await press('Torch');
  for (const column of [6, 10, 14]) await press(`Row 5, column ${column}: Ground`);
  await press('Measure');
  await untilMap(b, 'Lit');
  expect(await a.getByLabel('Map', { exact: true }).inputValue()).toBe('crossing');
  await b.getByRole('button', { name: 'Play', exact: true }).click();
  await expect.poll(async () => (await view())?.position.torches.length).toBe(3);
});

test('a setting is swept for curves and two for a grid, the matches are saved as CSV, and rules are tuned', async () => {
  const visitor = await openLab();
  const { page, press, field, until } = visitor;
  const saved = async (button) =>
    readFileSync(await (await Promise.all([page.waitForEvent('download'), press(button)]))[0].path(), 'utf8');
  async function run() {
    await press('Run');
    await until('running');
    await until('done');
  }
  await field('Matches').last().fill('4');
  await page.getByRole('combobox', { name: 'Question' }).selectOption('sweep');
  await field('Setting 1').selectOption({ label: 'Turns each' });
  await field('Values 1').fill('2, 4, 999');
  await press('Run');
  await page.getByText(/^Turns each: .*from 1 to 500/).waitFor();
  await field('Values 1').fill('2, 4, 6');
  await run();
  expect(await page.locator('.lab-card', { hasText: 'Length in turns' }).locator('circle').count()).toBe(3);
  expect((await saved('Download CSV')).trim().split('\n')).toHaveLength(13);
  await inspect(visitor, 'lab-sweep');

  await press('Add a setting');
  await field('Setting 2').selectOption({ label: 'Die sides' });
  await run();
  await page.reload();
  await expect.poll(() => page.getByRole('group', { name: 'Stalemates' }).locator('.lab-cell').count()).toBe(9);
  await inspect(visitor, 'lab-grid');

  await page.getByRole('combobox', { name: 'Question' }).selectOption('tune');
  await field('Setting 1').selectOption({ label: 'Turns each' });
  await field('Range 1').fill('1..5');
  await field('Goals').fill('length=6');
  await run();
  expect(await page.locator('.lab-verdict').innerText()).toContain('meet every goal');
  expect(JSON.parse(await saved('Download the rules')).tuning).toEqual({ turnsEach: 3 });
  await inspect(visitor, 'lab-tune');
});
