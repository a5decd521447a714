// Crown Chase at one television, with phones that have no WebGL, a pad, and a player elsewhere.
import { expect, test } from 'vitest';
import { openArcade } from '../../../../test/browser/arcade.ts';
import { installPads, padOf } from '../../../../test/support/fake-pads.ts';
import { inspect } from '../../../../test/support/inspect.ts';
import {
  dashboardOf,
  joinByPhone,
  kilobytesOf,
  openTelevision,
  playOut,
  viewOn,
} from '../../../../test/support/television.ts';

const arcade = await openArcade();

test('phones, a pad and the keyboard share one picture, a phone reloads, and a guest moves to the TV', async () => {
  const television = await openTelevision(arcade, { scripts: [installPads] });
  const { code, page } = television;
  const ana = await joinByPhone(arcade, code, 'Ana');
  const ben = await joinByPhone(arcade, code, 'Ben');
  const cy = await arcade.visit(`/r/${code}`);
  await cy.enterAs('Cy');
  await cy.page.getByText('This room was opened on a TV.').waitFor();
  const pad = padOf(page);
  await pad.plugIn();
  await pad.tap('A');
  await page.getByLabel("New player's name").fill('Pad');
  await television.press('Join');
  await television.press('Add a player');
  await television.press('Use the keyboard');
  await page.getByLabel("New player's name").fill('Keys');
  await television.press('Join');
  await ana.page.getByText('Keys').waitFor();
  await ana.pick('Seats', '5');
  await ana.pick('Match length', '1 min');
  await ana.press('Start');
  await cy.untilTick(200);

  // The television's first view is a spectator's, which holds only what the server has told it.
  const SEATS = { ana: 0, ben: 1, pad: 3, keys: 4 };
  const seen = async (who) => (await television.view()).rivals.find(({ id }) => id === SEATS[who]);
  async function expectToRun(who, axis, sign, push, letGo) {
    await push();
    await expect.poll(async () => (await seen(who))[axis] * sign, { interval: 20 }).toBeGreaterThan(2);
    await letGo();
  }
  await expectToRun('ana', 'vx', 1, () => ana.push(1, 0), ana.letGo);
  await expectToRun('ben', 'vz', -1, () => ben.push(0, 1), ben.letGo);
  await expectToRun('pad', 'vx', -1, () => pad.hold([], [-1, 0, 0, 0]), pad.hold);
  await expectToRun(
    'keys',
    'vz',
    1,
    () => page.keyboard.down('s'),
    () => page.keyboard.up('s'),
  );
  await ana.tapButton('jump');
  await expect.poll(async () => (await seen('ana')).jumpedAt).toBeGreaterThan(0);
  expect(await ana.page.evaluate('buzzes.length')).toBeGreaterThan(0);
  expect(await dashboardOf(ana)).toMatch(/Ana.*Makeup.*(Score|Crowned)/s);
  await television.draw();
  expect(await page.locator('canvas:not(.hud canvas)').count()).toBe(1);
  expect((await page.locator('.hud-tag:visible').allInnerTexts()).sort()).toEqual(['Ana', 'Ben', 'Keys', 'Pad']);

  expect(await kilobytesOf(ben)).toBeLessThan(150);
  await ben.page.reload();
  await expectToRun('ben', 'vx', 1, () => ben.push(1, 0), ben.letGo);
  expect((await viewOn(television, 4)).own.seat).toBe(SEATS.ben);

  await ana.press('Menu');
  await ana.press('Pause for everyone');
  await ben.untilPhase('paused');
  await cy.press('Menu');
  await cy.page.getByLabel('Play on the TV').click();
  await cy.page.getByRole('region', { name: 'Your figures' }).waitFor();
  await ana.press('Resume for everyone');
  await ana.press('Back to the game');
  await inspect(ben, 'controller-crown-chase');

  expect((await playOut(arcade, television, ana, ben)).sort()).toEqual(['Ana', 'Ben', 'Cy', 'Keys', 'Pad']);
  await inspect(ana, 'controller-results');
});
