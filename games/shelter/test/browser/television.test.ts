// Shelter at one television, with phones that have no WebGL.
import { expect, test } from 'vitest';
import { openArcade } from '../../../../test/browser/arcade.ts';
import { inspect } from '../../../../test/support/inspect.ts';
import { dashboardOf, kilobytesOf, openCouchParty, playOut } from '../../../../test/support/television.ts';

const arcade = await openArcade();

test('two phones warm up, run, shoot and call in one picture, react, and outlast a reload of the television', async () => {
  const { television, ana, ben } = await openCouchParty(arcade, 'Shelter');
  await ana.pick('Mode', 'Escape');
  await ana.pick('Scavengers', '0');
  await ana.pick('Warm-up', 'Before a new game');
  await ana.press('Start');
  await television.untilPhase('warm-up');
  for (const phone of [ana, ben]) await phone.press("I'm ready");
  await television.untilPhase('playing');
  await television.untilTick(1);
  const personOf = async (seat) => (await television.view())?.people[seat] ?? {};
  async function expectToRun(phone, seat, sign) {
    const { x } = await personOf(seat);
    await phone.push(sign, 0);
    await expect.poll(async () => ((await personOf(seat)).x - x) * sign, { interval: 20 }).toBeGreaterThan(0.5);
    await phone.letGo();
  }
  await expectToRun(ana, 0, -1);
  await ben.tapButton('shoot');
  await expect.poll(async () => (await personOf(1)).shotAt).toBeGreaterThan(0);
  await ana.page.getByRole('button', { name: 'Cover me' }).tap();
  await expect.poll(async () => (await television.view()).escorted).toBe(0);
  await ana.page.getByRole('button', { name: 'Stand down' }).waitFor();
  expect(await dashboardOf(ben)).toMatch(/Rounds.*Health.*Food/s);

  await ana.press('React');
  await ana.press('Mute reactions');
  await ana.press('Close');
  await ben.press('React');
  await ben.press('Wow!');
  await television.page.getByRole('log').getByText('Ben: Wow!').waitFor();
  expect(await ana.page.getByRole('log').innerText()).toBe('');

  const address = television.page.url();
  await television.page.goto('about:blank');
  await ben.page.getByText('Your TV is not connected.').waitFor();
  await television.page.goBack();
  expect(television.page.url()).toBe(address);
  await television.untilTick(1);
  await television.page.locator('.pane.steering').nth(1).waitFor();
  await expectToRun(ben, 1, 1);
  expect(await kilobytesOf(ben)).toBeLessThan(150);
  await inspect(ben, 'controller-shelter');

  expect((await playOut(arcade, television, ana, ben)).sort()).toEqual(['Ana', 'Ben']);
});
