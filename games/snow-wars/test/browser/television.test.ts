// Snow Wars on a television that is split between phones that have no WebGL.
import { expect, test } from 'vitest';
import { flatDistance } from '../../../../src/engine/vector.ts';
import { openArcade } from '../../../../test/browser/arcade.ts';
import { inspect } from '../../../../test/support/inspect.ts';
import {
  dashboardOf,
  joinByPhone,
  kilobytesOf,
  openCouchParty,
  playOut,
  viewOn,
} from '../../../../test/support/television.ts';

const arcade = await openArcade();

test('each phone looks, runs and throws in its own pane, and a ping is marked only for the team', async () => {
  const { television, ana, ben } = await openCouchParty(arcade, 'Snow Wars');
  const cy = await joinByPhone(arcade, television.code, 'Cy');
  await ana.pick('Seats', '4');
  await ana.press('Start');
  await television.untilTick(200);
  const names = await television.page.locator('.pane-name bdi').allInnerTexts();
  expect(names.toSorted()).toEqual(['Ana', 'Ben', 'Cy']);
  await television.draw();
  // Her figure in the scene is the server's, where `own` would be the television's guess.
  async function figureOf(name) {
    const { own, scene } = (await viewOn(television, names.indexOf(name))) ?? {};
    return scene?.figures[own?.seat] ?? {};
  }
  const [anaAtFirst, benAtFirst] = [await figureOf('Ana'), await figureOf('Ben')];

  await ana.touch('touchStart', { x: 220, y: 260 });
  await ana.touch('touchMove', { x: 320, y: 260 });
  await ana.letGo();
  await expect.poll(async () => Math.cos((await figureOf('Ana')).yaw - anaAtFirst.yaw)).toBeLessThan(0.95);
  await ben.push(0, 1);
  await expect.poll(async () => flatDistance(await figureOf('Ben'), benAtFirst)).toBeGreaterThan(0.5);
  await ben.letGo();
  await ana.tapButton('throw');
  await expect.poll(async () => (await figureOf('Ana')).threwAt).toBeGreaterThan(0);
  await expect.poll(() => dashboardOf(ana)).toMatch(/Snow\s+\d\d\s+Stamina/);
  expect(await ana.page.locator('.controls-button[aria-disabled=true]').allInnerTexts()).toEqual(['Super']);

  await ana.press('Menu');
  await ana.press('Pause for everyone');
  await ana.press('Help!');
  await cy.page.getByRole('log').getByText('Help!').waitFor();
  await expect
    .poll(() => television.page.locator('.pane:has(.ping:not([hidden])) .pane-name bdi').allInnerTexts())
    .toEqual(['Cy']);
  expect([await ben.page.getByRole('log').innerText(), await television.page.getByRole('log').innerText()]).toEqual([
    '',
    '',
  ]);
  await ana.press('Menu');
  await ana.press('Resume for everyone');
  expect(await kilobytesOf(ben)).toBeLessThan(150);
  await inspect(ben, 'controller-snow-wars');

  expect(await playOut(arcade, television, ana, ben, cy)).toEqual(expect.arrayContaining(names));
});
