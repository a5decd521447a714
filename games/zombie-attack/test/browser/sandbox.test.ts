// A designer in Zombie Attack!'s sandbox, through the real server.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openArcade } from '../../../../test/browser/arcade.ts';
import { odds } from '../../tools/odds.ts';
import { MAX_SCENARIO_BYTES, readScenario } from '../../tools/scenario-file.ts';
import { story } from '../../tools/story.ts';

const arcade = await openArcade();

const EXAMPLES = 'examples/zombie-attack';
const DESK = { viewport: { width: 1280, height: 720 } };
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const example = (name) => readScenario(readFileSync(`${EXAMPLES}/${name}`), name);
const knownOdds = (name) =>
  Number(readFileSync(`${EXAMPLES}/README.md`, 'utf8').match(new RegExp(`${name}\` \\| ([\\d.]+)`))[1]);

/** The editor needs no pictures, and building them is most of a visit's time. */
function blockWebGl() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...more) {
    return kind.startsWith('webgl') ? null : getContext.call(this, kind, ...more);
  };
}

async function open({ path = '/sandbox', scripts = [blockWebGl], ...device } = {}) {
  const visitor = await arcade.visit(path, { ...DESK, ...device, scripts });
  const { page, press } = visitor;
  const group = (name) => page.getByRole('group', { name, exact: true });
  const news = () => page.getByRole('region', { name: 'Odds' }).getByRole('status').textContent();
  return {
    ...visitor,
    group,
    news,
    field: (name, label) => group(name).getByLabel(label, { exact: true }),
    choose: (name) => page.getByRole('radio', { name }).check(),
    take: (name) => page.getByRole('dialog').getByRole('button', { name }).click(),
    untilExact: (chance) =>
      expect.poll(async () => Number((await news()).match(/Exact: ([\d.]+)/)?.[1])).toBeCloseTo(chance, 9),
    async load(name, content) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press('Load')]);
      await chooser.setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(content) });
    },
    async save() {
      const [download] = await Promise.all([page.waitForEvent('download'), press('Save')]);
      return readFileSync(await download.path());
    },
  };
}

test('a scenario is edited, saved and loaded again while the odds follow', async () => {
  const { page, press, field, group, choose, take, untilExact, news, load, save } = await open({ path: '/' });
  await page.getByRole('link', { name: 'Sandbox' }).click();
  await untilExact(knownOdds('street.json'));
  expect(page.workers()).toHaveLength(1);
  await press('Examples');
  await take('one-on-one.json');
  await untilExact(knownOdds('one-on-one.json'));

  // Ada always dodges at evasion 10.
  await field('Person 1', 'Evasion').fill('10');
  await untilExact(1);
  expect(await news()).toContain('Up 62.50 from 37.50%');

  // From here, two-handed.json is built by hand.
  const fill = async (name, values) => {
    for (const [label, value] of Object.entries(values)) await field(name, label).fill(`${value}`);
  };
  await fill('Person 1', { Name: 'Bo', Evasion: 7, 'Left strength': 3, 'Right strength': 4 });
  await press('Add a weapon');
  await take('kitchen knife');
  await fill('Weapon 1', { Weapon: 'knife', Needs: 1, Bonus: 2, Uses: 5 });
  await press('Add a weapon');
  await take('fire axe');
  await fill('Weapon 2', { Weapon: 'axe', Needs: 6, Bonus: 8, Uses: 2 });
  expect(await group('Weapon 2').innerText()).toContain('the only empty hand, the right, has 4');
  await press('Offer this first');
  expect(await group('Weapon 1').innerText()).toContain('Both hands');
  expect(await group('Weapon 2').innerText()).toContain('Left behind: both hands are full');
  await choose('Zombies');
  await fill('Zombie 1', { Health: 15, 'Max attack': 8 });
  await press('Add zombies');
  await take('A plain zombie');
  await fill('Zombie 2', { 'Former name': 'Mr Pike' });
  await field('Zombie 2', 'Move forward').click();
  await untilExact(knownOdds('two-handed.json'));
  await page.getByLabel('Seed').fill('77');
  const saved = await save();
  expect(readScenario(saved, 'saved')).toEqual(example('two-handed.json'));

  await choose('Rules');
  await choose('The person');
  await choose('Stays in front');
  await fill('Those who turn', { Health: 3, 'Max attack': 4 });
  const rules = { firstStrike: 'person', winner: 'stays' };
  const changed = { ...example('two-handed.json'), rules, turned: { health: 3, maxAttack: 4 } };
  await untilExact(odds(changed).peopleWin);
  expect(readScenario(await save(), 'saved')).toEqual(changed);
  await page.getByLabel('Seed').fill('5');
  await load('mine.json', Buffer.from(`\ufeff${saved}`, 'utf16le'));
  await untilExact(knownOdds('two-handed.json'));
  expect(await page.getByLabel('Seed').inputValue()).toBe('77');
  await page.goBack();
  await untilExact(odds(changed).peopleWin);
  await press('My fights');
  await take('mine');
  await untilExact(knownOdds('two-handed.json'));
});

test('wrong values and bad files are named, and the work is left alone', async () => {
  const { page, press, field, group, untilExact, news, load } = await open();
  const evasion = field('Person 2', 'Evasion');
  await evasion.fill('2.5');
  expect(await group('Person 2').innerText()).toContain(
    'Evasion: expected a whole number from 0 to 10000, but found "2.5"',
  );
  expect(await news()).toBe('No odds. Person 2 has a wrong value.');
  await press('Save');
  expect(await page.getByRole('alert').innerText()).toContain('Not saved');
  await page.keyboard.press('Control+z');
  expect(await evasion.inputValue()).toBe('6');
  for (const hand of ['Left', 'Right']) await field('Person 3', `${hand} strength`).fill('0');
  expect(await group('Person 3').innerText()).toContain('"Cy" has a strength of 0 in both hands');
  await press('Undo');
  await press('Undo');

  const alert = () => page.getByRole('alert').innerText();
  await load('cut.json', '{ "people": [');
  await expect.poll(alert).toMatch(/^cut\.json, line 1, column 14: .* Is it cut off\?$/);
  const drop = (text, times = 1) =>
    page.evaluate(
      ([text, times]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text.repeat(times)], 'dropped.json'));
        if (times > 1) Blob.prototype.arrayBuffer = () => reportError(new Error('The large file was read.'));
        document.querySelector('main').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      },
      [text, times],
    );
  await untilExact(knownOdds('street.json'));
  await drop(readFileSync(`${EXAMPLES}/one-on-one.json`, 'utf8'));
  await untilExact(knownOdds('one-on-one.json'));
  await drop(' ', MAX_SCENARIO_BYTES + 1);
  await expect.poll(alert).toBe('dropped.json: the file is too large. The limit is 16 MB.');
  await untilExact(knownOdds('one-on-one.json'));
});

test('stored work comes back as it was typed, and so does an edit just before a reload', async () => {
  const { page, origin, field, group, untilExact } = await open();
  await page.evaluate(
    (stored) => localStorage.setItem('rumpus.sandbox', JSON.stringify(stored['rumpus.sandbox'])),
    JSON.parse(readFileSync('test/samples/browser/sandbox-1.json', 'utf8')),
  );
  await page.goto(`${origin}/sandbox`);
  expect(await field('Person 1', 'Evasion').inputValue()).toBe('five');
  expect(await page.getByLabel('Seed').inputValue()).toBe('42');
  expect(await group('Weapon 1').innerText()).toContain('Left behind');
  await field('Person 1', 'Evasion').fill('5');
  await page.reload();
  await untilExact(knownOdds('one-on-one.json'));
  expect(await field('Person 1', 'Name').inputValue()).toBe('Zoë');
});

test('it works by keyboard alone, even with no storage', async () => {
  function block() {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  }
  const { page, field, untilExact } = await open({ scripts: [blockWebGl, block] });
  await untilExact(knownOdds('street.json'));
  const keys = async (...all) => {
    for (const key of all) await page.keyboard.press(key);
  };
  const tabs = (count) => Array(count).fill('Tab');
  // Ada's "Move back" twice, then her "Copy", and then the copy's evasion.
  await keys(...tabs(10), 'Enter', 'Enter', 'Tab', 'Enter', ...tabs(2), 'ArrowUp');
  const [ada, bo, cy] = example('street.json').people;
  await untilExact(odds({ ...example('street.json'), people: [bo, cy, ada, { ...ada, evasion: 9 }] }).peopleWin);
  await keys('Shift+Tab', 'Enter');
  expect(await field('Person 4', 'Name').count()).toBe(0);
  await page.getByText("This browser's storage is full").waitFor();
});

test('10,000 fighters are shown a page at a time, with sampled odds', async () => {
  const { page, field, load, news, press } = await open();
  const people = Array.from({ length: 5000 }, (_, at) => ({ ...example('street.json').people[0], name: `P${at + 1}` }));
  await load('crowd.json', JSON.stringify({ people, zombies: [{ health: 30, maxAttack: 16, count: 5000 }] }));
  await page.getByLabel(/^Page/).fill('500');
  await page.keyboard.press('Enter');
  expect(await field('Person 5000', 'Name').inputValue()).toBe('P5000');
  expect(await page.getByRole('group', { name: /^Person/ }).count()).toBe(10);
  await expect
    .poll(() => page.getByRole('region', { name: 'Odds' }).innerText())
    .toMatch(/Sampled from \d+ fights\. 95% interval: [\d.]+% to [\d.]+%/);
  await field('Person 5000', 'Copy').click();
  expect(await news()).toBe('No odds. There are 10001 fighters. The limit is 10000.');
  await press('Undo');
  await page.getByText('No clear change', { exact: true }).waitFor();
});

test('stepping through a fight on a phone tells the story of its seed, and a name with markup stays text', async () => {
  const { page, field } = await open({ ...PHONE, scripts: [] });
  const name = '<img src=x onerror="throw 1"><b>Ada</b>';
  await field('Person 1', 'Name').fill(name);
  await page.getByRole('radio', { name: 'Fight' }).tap();
  await page.getByLabel('Seed').fill('7');
  await page.locator('[aria-label=Fight][aria-busy=false]').waitFor();
  const street = example('street.json');
  const scenario = { ...street, people: street.people.with(0, { ...street.people[0], name }) };
  // The story's first two lines are its heading.
  const lines = [...story(scenario, 7)].filter(Boolean).slice(2);
  const log = () => page.getByRole('log').locator('p').allTextContents();
  const steps = lines.flatMap((line, at) => (/^Duel \d| rolls \d/.test(line) ? [at] : []));
  for (const end of steps.slice(0, 3)) {
    await expect.poll(log).toEqual(lines.slice(0, end));
    await page.getByRole('button', { name: 'Next roll' }).tap();
  }
  for (const _ of steps.slice(3)) await page.getByRole('button', { name: 'Next roll' }).tap();
  await expect.poll(log).toEqual(lines);
  expect(await page.locator('img[src=x]').count()).toBe(0);
  await page.getByRole('button', { name: 'Rewind' }).tap();
  await expect.poll(log).toEqual(lines.slice(0, steps[0]));
  await page.getByRole('button', { name: 'New seed' }).tap();
  expect(await page.getByLabel('Seed').inputValue()).toMatch(/^\d+$/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
