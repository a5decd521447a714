// Zombie Attack!'s last stand through the real pages and server.
import { expect, test } from 'vitest';
import { openArcade } from '../../../../test/browser/arcade.ts';
import { isOut } from '../../rules/state.ts';

const arcade = await openArcade();
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, reducedMotion: 'reduce' };
const DESK = { viewport: { width: 1000, height: 600 }, reducedMotion: 'reduce' };

const button = ({ page }, name) => page.getByRole('button', { name });
const region = ({ page }, name) => page.getByRole('region', { name });
const cards = (player, name) => region(player, name).getByRole('button');
const planOf = async (player) => (await player.view()).own.plan;
const orderOf = async (player) => (await planOf(player)).line.map(({ person }) => person);
const namesIn = (player) => region(player, 'Line and pack').locator('li strong').allInnerTexts();

async function openRoom(host, guest, seats) {
  await guest.page.goto(`${guest.origin}/r/${await host.hostAs('Ben')}`);
  await guest.enterAs('Ana');
  await host.page.getByText('Ana').waitFor();
  await host.pick('Game', 'Zombie Attack!');
  await host.pick('Seats', seats);
  await host.pick('Nights', '6');
  await host.pick('Time to choose', 'No limit');
  // The room waits only so long for a page to load, or to come back from a reload.
  arcade.clock.speed = 0.25;
  await host.press('Start');
  for (const player of [host, guest]) await player.untilPhase('playing');
}

async function draftByTouch(player) {
  await cards(player, 'Survivors on offer').first().tap();
  for (const offer of [0, 1]) await cards(player, 'Weapons on offer').nth(offer).tap();
}

async function draftByKeys(player) {
  const { people } = (await player.view()).day.offers;
  await cards(player, 'Survivors on offer').first().waitFor();
  for (const key of [2, people.length + 2, people.length + 3]) await player.page.keyboard.press(`${key}`);
}

test('two people play a run to its results, one by touch on a phone and one by keyboard', async () => {
  const ben = await arcade.visit('/', DESK);
  const ana = await arcade.visit('/', PHONE);
  const { keyboard } = ben.page;
  await openRoom(ben, ana, '2');
  const { day, camps } = await ana.view();
  const starters = camps[0].people.map(({ id }) => id);
  const [recruit, other] = day.offers.people;

  // Ana moves her recruit to the front, and puts both weapons in the pack. A reload loses none of it.
  await draftByTouch(ana);
  await ana.page.locator(`[data-name="person ${recruit.id}"]`).tap();
  await ana.page.locator(`[data-name="person ${starters[0]}"]`).tap();
  const found = day.offers.weapons.slice(0, 2).map(({ id }) => id);
  for (const id of found) {
    await ana.page.locator(`[data-name="weapon ${id}"]`).tap();
    await ana.page.getByRole('group', { name: 'Pack' }).getByRole('button').last().tap();
  }
  const line = [recruit.id, ...starters].map((person) => ({ person, weapons: [] }));
  await expect.poll(() => planOf(ana)).toEqual({ line, pack: found.toReversed() });
  await ana.page.reload();
  await ana.untilPhase('playing');
  await expect.poll(() => namesIn(ana)).toEqual([recruit, ...camps[0].people].map(({ name }) => name));

  // She hands the lighter one to whoever is strongest.
  const [light] = day.offers.weapons.slice(0, 2).sort((a, b) => a.strengthRequired - b.strengthRequired);
  const strength = ({ leftStrength, rightStrength }) => leftStrength + rightStrength;
  const [strongest] = [recruit, ...camps[0].people].sort((a, b) => strength(b) - strength(a));
  await ana.page.locator(`[data-name="weapon ${light.id}"]`).tap();
  await ana.page.locator(`[data-name="person ${strongest.id}"]`).tap();
  await expect.poll(async () => (await planOf(ana)).line).toContainEqual({ person: strongest.id, weapons: [light.id] });

  // Ben tabs to the front of his line, and sends that person one place back.
  await draftByKeys(ben);
  const front = ben.page.locator(`[data-name="person ${starters[0]}"]:focus`);
  for (let presses = 0; presses < 20 && !(await front.count()); presses++) await keyboard.press('Tab');
  await keyboard.press('Shift+ArrowDown');
  await expect.poll(() => orderOf(ben)).toEqual([starters[1], starters[0], ...starters.slice(2), other.id]);

  for (let night = 1, view; view?.phase !== 'dawn'; night++) {
    if (night > 1) await Promise.all([draftByTouch(ana), draftByKeys(ben)]);
    await button(ana, /^Ready$/).tap();
    await button(ben, /^Ana: .*ready$/).waitFor();
    await keyboard.press('r');
    for (const { page } of [ana, ben]) await page.getByRole('heading', { name: `Night ${night}` }).waitFor();
    await keyboard.press('s');
    // A short fight may have ended by itself, and a real tap would then land on the dawn's card.
    await button(ana, 'Skip to the end').dispatchEvent('click');
    for (const player of [ana, ben]) {
      view = await player.view();
      const camp = view.camps[view.own.seat];
      const dawn = await region(player, 'Dawn').innerText();
      expect(dawn).toContain(`${camp.lastNight.kills} felled`);
      for (const { id, name } of camp.lost) if (camp.lastNight.bitten.includes(id)) expect(dawn).toContain(name);
      expect(await player.page.getByRole('log', { name: 'The fight in words' }).innerText()).toContain(
        `The ${isOut(camp) ? 'zombies' : 'people'} win`,
      );
      await player.draw();
    }
    await region(ana, 'Dawn').getByRole('button').tap();
    expect(await region(ana, 'Results').count()).toBe(0);
    await keyboard.press('Enter');
  }

  const results = await ana.results();
  expect(await ben.results()).toEqual(results);
  const { camps: last, own } = await ana.view();
  expect(results.find((row) => row[1] === 'Ana')[2]).toBe(`${last[own.seat].nightsSurvived}`);
});
