// Zombie Attack! on a television, with phones as the controllers.
import { expect, test } from 'vitest';
import { openArcade } from '../../../../test/browser/arcade.ts';
import { inspect } from '../../../../test/support/inspect.ts';
import { joinByPhone, kilobytesOf, openTelevision } from '../../../../test/support/television.ts';
import { isOut } from '../../rules/state.ts';

const arcade = await openArcade();
const QUICK = { reducedMotion: 'reduce', scripts: [holdDate] };

/** Nights are timed by the date, which the test moves by hand. */
function holdDate() {
  sessionStorage.date ??= Date.now();
  Date.now = () => Number(sessionStorage.date);
}

const button = ({ page }, name) => page.getByRole('button', { name });
const region = ({ page }, name) => page.getByRole('region', { name });
const heading = ({ page }, name) => page.getByRole('heading', { name });
const planOf = async (phone) => (await phone.view()).own.plan;

async function choose(phone) {
  const { camps, own, day } = await phone.view();
  if (isOut(camps[own.seat])) return day.candidates.length && phone.page.locator('[data-name="vote 0"]').tap();
  for (const { id } of [day.offers.people[own.seat], ...day.offers.weapons.slice(own.seat, own.seat + 2)])
    await phone.page.locator(`[data-name="offer ${id}"]`).tap();
}

test('two phones play a run to its results, and each night is seen on the television first', async () => {
  const traffic = [];
  const television = await openTelevision(arcade, QUICK);
  television.page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => traffic.push(`${payload}`)));
  await television.page.reload();
  const ana = await joinByPhone(arcade, television.code, 'Ana', QUICK);
  const ben = await joinByPhone(arcade, television.code, 'Ben', QUICK);
  const phones = [ana, ben];
  const pass = (seconds) =>
    Promise.all(
      [television, ...phones].map(({ page }) =>
        page.evaluate((more) => sessionStorage.setItem('date', Date.now() + more * 1000), seconds),
      ),
    );
  await ana.pick('Game', 'Zombie Attack!');
  await ana.pick('Seats', '2');
  await ana.pick('Nights', '6');
  await ana.pick('Time to choose', 'No limit');
  arcade.clock.speed = 0.25;
  await ana.press('Start');
  for (const screen of [television, ...phones]) await screen.untilPhase('playing');

  // Ana moves her recruit to the front. A reload loses none of it.
  await Promise.all(phones.map(choose));
  const { day, camps } = await ana.view();
  const order = [day.offers.people[0], ...camps[0].people];
  for (const { id } of order.slice(0, 2)) await ana.page.locator(`[data-name="person ${id}"]`).tap();
  await expect.poll(async () => (await planOf(ana)).line[0].person).toBe(order[0].id);
  await ana.page.reload();
  const names = () => region(ana, 'Line and pack').locator('li strong').allInnerTexts();
  await expect.poll(names).toEqual(order.map(({ name }) => name));
  await inspect(ana, 'za-phone');
  expect(await kilobytesOf(ben)).toBeLessThan(150);
  const plans = await Promise.all(phones.map(planOf));
  const byDay = traffic.filter((frame) => frame.includes('"camps"'));
  expect(byDay).not.toEqual([]);
  for (const frame of byDay) expect(JSON.parse(frame.slice(frame.indexOf('{'))).view.camps).toEqual(camps);
  for (const plan of plans) expect(traffic.join()).not.toContain(JSON.stringify(plan.line));

  const lanes = television.page.getByRole('list', { name: "Every line's fight" }).getByRole('listitem');
  for (let night = 1, view; view?.phase !== 'dawn'; night++) {
    if (night > 1) await Promise.all(phones.map(choose));
    await Promise.all(phones.map((phone) => button(phone, /^Ready$/).tap()));
    for (const screen of [television, ...phones]) await heading(screen, `Night ${night}`).waitFor();
    // Until the fights have been shown, a phone has no result and no button, even after a reload.
    if (night === 1) await ben.page.reload();
    for (const { page } of phones) {
      await page.getByText('Your line meets the horde.').waitFor();
      expect(await page.locator('.za-phone :is(button, .za-dawn)').count()).toBe(0);
    }
    await expect
      .poll(() => lanes.allInnerTexts())
      .toEqual(['Ana', 'Ben'].map((name) => expect.stringMatching(`^${name}\\s+Zombies`)));
    await pass(600);
    view = await ana.view();
    const verdicts = view.camps.map((camp) => (isOut(camp) ? 'Overrun!' : 'Holds!'));
    await expect.poll(() => lanes.locator('b').allInnerTexts()).toEqual(verdicts);
    for (const [seat, phone] of phones.entries()) {
      expect(await region(phone, 'Dawn').innerText()).toContain(`${view.camps[seat].lastNight.kills} felled`);
      await region(phone, 'Dawn').getByRole('button').tap();
    }
  }

  expect(await television.results()).toEqual(await ana.results());
  expect(await ben.page.evaluate(() => window.buzzes)).toContain(120);
  expect(traffic.join()).not.toMatch(/"(own|drafts|vote)":/);
});
