// Nothing is told by colour or sound alone. These pages have no Web Audio, and shapes are compared without colour.
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { countShapes } from '../support/colourless.ts';
import { Guest } from '../support/guest.ts';
import { serveModule } from '../support/harness.ts';
import { drawOnDemand, UNPAINTED } from '../support/page-probes.ts';
import { openArcade } from './arcade.ts';

const deafen = () => void Object.assign(window, { AudioContext: undefined, webkitAudioContext: undefined });
const arcade = await openArcade();
const served = await serveModule('test/browser/fixtures/watching.ts');
const page = await served.open(
  arcade.browser,
  { viewport: { width: 1280, height: 720 } },
  drawOnDemand,
  ...UNPAINTED,
  deafen,
);
afterAll(served.close);

const watch = (id, choices) => page.evaluate((chosen) => subject.watch(...chosen), [id, choices]);
const playUntil = (isDone) => page.evaluate(`subject.television.playUntil(${isDone}); subject.television.film(1)`);

test('the lobby tells choices by shade, the next game by a mark, and people, teams and votes in words', async () => {
  const ana = await arcade.visit('/', { scripts: [deafen] });
  const { page } = ana;
  const code = await ana.hostAs('Ana');
  const ben = new Guest(arcade.server.arcade, code, { name: 'Ben' });
  onTestFinished(() => void ben.close());
  await ana.pick('Game', 'Snow Wars');
  const offers = page.getByRole('radiogroup', { name: 'Game', exact: true }).locator('label span');
  expect(await countShapes([offers.nth(0), offers.nth(1)])).toBe(2);

  await ana.press('Ben');
  await page.getByLabel('Bobbles').click();
  const people = () => page.locator('.members li:not(.spare)').allTextContents();
  await expect.poll(people).toEqual(['Anayouhost', 'BenBobbles']);
  ben.ask({ type: 'rest', isResting: true });
  await expect.poll(people).toEqual(['Anayouhost', 'BenBobbleswatching']);

  await ana.pick('Next game', 'Playlist');
  const games = page.getByRole('list', { name: 'Playlist' }).locator('li > span');
  expect(await countShapes([games.nth(0), games.nth(1)])).toBe(2);
  await ana.pick('Next game', 'Vote');
  await ana.press('Shelter');
  await page.getByRole('button', { name: 'Shelter ✓ 1 vote' }).waitFor();
});

test('Snow Wars tells the teams by their hats, and a kill in the feed', async () => {
  await watch('snow-wars', { mode: 'team-deathmatch' });
  const emblems = await page.locator('.snow-emblem path').all();
  expect(await countShapes(emblems)).toBe(2);
  await playUntil(({ scene }) => scene.deaths.some(({ killer, victim }) => (killer + victim) % 2 === 1));
  const plates = page.locator('[data-feed] > :has(.snow-plate ~ .snow-plate)').first().locator('.snow-plate');
  expect(await plates.allTextContents()).toEqual(Array(2).fill(expect.stringMatching(/^[A-Z]\w+$/)));
  expect(await countShapes(await plates.locator('path').all())).toBe(2);
});

test('King of the Apocalypse tells the sides by the shapes of their tokens, and the turn in words', async () => {
  await watch('king-of-the-apocalypse');
  const token = (side) =>
    page
      .getByRole('img', { name: new RegExp(`^\\w+ of ${side}`) })
      .locator('.kota-body svg > path')
      .first();
  expect(await countShapes(['Atlantis', 'El Dorado'].map(token))).toBe(2);
  const banner = () => page.locator('.kota-banner').textContent();
  expect(await banner()).toMatch(/to move, for (Atlantis|El Dorado)$/);

  await playUntil(({ position: { torches } }) => torches.includes(0) && torches.includes(1));
  const hearts = () => page.locator('.kota-spot:not(.kota-unit) > svg > .kota-flame > :last-child').all();
  await expect.poll(async () => countShapes(await hearts())).toBe(2);
});

describe('Shelter', () => {
  test('tells people from zombies on its small map, and each meter by its sign', async () => {
    await watch('shelter', { mode: 'escape' });
    // A zombie is a round dot.
    const pin = page.locator('.shelter-map.small .person i').first();
    expect(await pin.evaluate((each) => getComputedStyle(each).borderRadius)).toBe('0px');
    expect(await countShapes(await page.locator('.shelter-row').first().locator('[role=meter] path').all())).toBe(3);
  });

  test.each([
    ['wave', 'classic', /Wave \d+ is rising/],
    ['grab', 'escape', /A zombie grabbed \w+/],
    ['death', 'classic', /\w+ (got eaten|starved)/],
    ['shieldDown', 'classic', /The shield is down!/],
  ])('tells a %s in words', async (kind, mode, words) => {
    await watch('shelter', { mode });
    await playUntil(`({ happenings }) => happenings.some(({ kind, isNews }) => isNews && kind === '${kind}')`);
    expect(await page.locator('.shelter-front').innerText()).toMatch(words);
  });
});

test('Zombie Attack! tells each figure by its sign, and each roll in words', async () => {
  await watch('zombie-attack', { players: 2 });
  await page.evaluate(() => {
    window.rolls = new Set();
    const note = () => rolls.add(document.querySelector('.za-roll p')?.textContent);
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
    subject.television.playUntil(({ day }) => day.night > 1);
  });
  await expect
    .poll(() => page.evaluate(() => [drawFrame(), ...rolls].join('\n')))
    .toMatch(/^\d+ (> \d+: bitten!|≤ \d+: dodged)$/m);
  await page.locator('.za-duel').waitFor();
  const signs = await page.locator('.za-duel .za-stat path').evaluateAll((all) => all.map((sign) => sign.outerHTML));
  expect(new Set(signs).size).toBe(6);
});
