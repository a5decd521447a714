// Who people are, from one tab, room, day and device to the next.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { installPads, padOf } from '../support/fake-pads.ts';
import { Guest } from '../support/guest.ts';
import { inspect } from '../support/inspect.ts';
import { serveStatically } from '../support/static-host.ts';
import { openArcade } from './arcade.ts';

const arcade = await openArcade();

const namesAt = ({ page }) => page.getByRole('list', { name: 'People in the room' }).locator('bdi').allTextContents();
const expectNames = (tab, names) => expect.poll(() => namesAt(tab)).toEqual(names);
const buttonsOf = ({ page }) => page.locator('.card').getByRole('button').allTextContents();

async function party(options) {
  const ana = await arcade.visit('/', options);
  const room = `/r/${await ana.hostAs('Ana')}`;
  const ben = await arcade.visit(room);
  await ben.enterAs('Ben');
  await expectNames(ana, ['Ana', 'Ben']);
  return { ana, ben, room };
}

test('a second tab offers to go on as the same person first, and to join as someone else second', async () => {
  const { ana, room } = await party();
  const second = await ana.openTab(room);
  await expect.poll(() => buttonsOf(second)).toEqual(['Go on as Ana', 'Join as someone else']);
  await inspect(second, 'join-again');
  await second.enterAs('Cy');
  await expectNames(ana, ['Ana', 'Ben', 'Cy']);
  await second.page.reload();
  await expect.poll(() => second.page.locator('.members li:has(em:text("you")) bdi').innerText()).toBe('Cy');

  const third = await ana.openTab(room);
  await third.press('Go on as Ana');
  await expectNames(third, ['Ana', 'Ben', 'Cy']);
  await ana.page.getByText('You have opened this room somewhere else').waitFor();
  await inspect(ana, 'join-taken-over');
  await ana.press('Join as someone else');
  await inspect(ana, 'join-someone-else');
  await ana.page.reload();
  await ana.page.getByRole('button', { name: 'Go on as Ana' }).waitFor();
  expect(await third.page.locator('.lobby').count()).toBe(1);
});

test('a profile outlasts the clearing of all that scripts have stored, and no script can read its secret', async () => {
  const { ben, room } = await party();
  await ben.press('Leave room');
  await ben.page.locator('.home').waitFor();
  expect(await ben.page.evaluate(() => [location.pathname, document.cookie, localStorage.clear()])).toEqual([
    '/',
    '',
    undefined,
  ]);
  await ben.page.goBack();
  await ben.page.getByRole('button', { name: 'Go on as Ben' }).waitFor();
  await (await ben.openTab(room)).press('Go on as Ben');
});

test('a code carries a profile, with its name and look, to another device', async () => {
  const { ana, ben, room } = await party();
  const phone = await ben.openTab('/profile');
  await phone.page.getByLabel('Robot').click();
  await phone.page.getByLabel('Green').click();
  await phone.page.getByLabel('Your name').fill('Benji');
  await phone.page.keyboard.press('Enter');
  await phone.page.getByRole('button', { name: 'Benji', exact: true }).waitFor();
  await phone.press('Use this profile on another device');
  const code = await phone.page.locator('.profile-code').innerText();
  await inspect(phone, 'profile');

  const laptop = await arcade.visit(`/profile/${code.replace(' ', '')}`);
  await laptop.page.getByText('Bring your profile here?').waitFor();
  await inspect(laptop, 'profile-transfer');
  await laptop.press('Use it on this device');
  await expect
    .poll(() => Promise.all(['Robot', 'Green'].map((name) => laptop.page.getByLabel(name).isChecked())))
    .toEqual([true, true]);
  await (await laptop.openTab(room)).press('Go on as Benji');
  await expectNames(ana, ['Ana', 'Benji']);

  const thief = await arcade.visit('/profile');
  await thief.page.getByLabel('Code from another device').fill(code);
  await thief.press('Use it');
  await thief.page.getByText('That code is wrong, used or out of date').waitFor();
});

test('the host merges two rows, removes someone, lets him in again, and opens a television in a locked room', async () => {
  const { ana, ben, room } = await party();
  const tablet = await arcade.visit(room);
  await tablet.enterAs('Ben');
  await ana.press('Ben 2');
  await ana.page.getByText('The same person as').click();
  await inspect(ana, 'merge');
  await ana.page.getByRole('dialog').getByRole('button', { name: 'Ben', exact: true }).click();
  await ana.press('Merge');
  await expectNames(ana, ['Ana', 'Ben']);
  await tablet.page.getByText('merged your two rows').waitFor();

  await ana.press('Ben');
  await ana.confirm('Remove from the room');
  await expectNames(ana, ['Ana']);
  await ben.page.reload();
  await ben.enterAs('Not Ben');
  await ben.page.getByText('The host has removed you').waitFor();
  await ana.press('Lock the room');
  await ana.page.getByText('Removed', { exact: true }).click();
  await inspect(ana, 'removed');
  await ana.press('Let Ben in');
  await ana.page.getByText('Removed', { exact: true }).waitFor({ state: 'detached' });
  await tablet.press('Go on as Ben');
  await expectNames(await ana.openTab(`${room}/tv`), ['Ana', 'Ben']);
});

test('people at one screen have a vote each, and come back with it when its tab is closed', async () => {
  const { ana, ben, room } = await party({ scripts: [installPads] });
  const pad = padOf(ana.page, 0);
  await pad.tap('A');
  await ana.page.getByLabel("New player's name").fill('Cy');
  await ana.page.keyboard.press('Enter');
  await expectNames(ben, ['Ana', 'Ben', 'Cy']);
  await ana.pick('Next game', 'Vote');
  const shelter = ({ page }) => page.locator('.ballot').getByRole('button', { name: /^Shelter/ });
  await shelter(ana).click();
  await pad.reach(shelter(ana));
  await pad.tap('A');
  await expect.poll(() => shelter(ben).innerText()).toContain('2 votes');
  await inspect(ana, 'shared-vote');

  await ana.page.close();
  const again = await ana.openTab(room);
  await again.press('Go on as Ana');
  await expect
    .poll(() => ben.page.locator('.members li:not(.absent) bdi').allTextContents())
    .toEqual(['Ana', 'Ben', 'Cy']);
  await padOf(again.page, 0).tap('A');
  await again.press('Remove Cy from this screen');
  await expectNames(ben, ['Ana', 'Ben']);
  await padOf(again.page, 1).tap('A');
  await again.page.getByRole('group', { name: 'Played here before' }).waitFor();
  await inspect(again, 'add-a-known-player');
  await again.page.getByRole('dialog').getByRole('button', { name: 'Cy' }).click();
  await expectNames(ben, ['Ana', 'Ben', 'Cy']);
});

test("the name and the tickets that version 1 of the browser's keys stored become a profile in the same place", async () => {
  const { ana, room } = await party();
  const stored = JSON.parse(readFileSync('test/samples/browser/storage-1.json', 'utf8'));
  for (const [name, keep] of [
    ['Zoë', (all) => Object.entries(all).map(([key, value]) => localStorage.setItem(key, JSON.stringify(value)))],
    ['Yan', (all) => history.replaceState(all['rumpus.ticket'], '', `/r/${all['rumpus.ticket'].code}`)],
  ]) {
    const old = new Guest(arcade.server.arcade, room.slice(3), { name });
    await expect.poll(() => old.token).toBeDefined();
    old.close();
    const tab = await arcade.visit('/');
    await tab.page.evaluate(keep, {
      ...stored,
      'rumpus.ticket': { ...stored['rumpus.ticket'], code: room.slice(3), name, token: old.token },
    });
    await tab.page.goto(tab.origin + room);
    if (name === 'Zoë') await tab.press('Go on as Zoë');
    await tab.page.locator('.lobby').waitFor();
    await (await tab.openTab(room)).press(`Go on as ${name}`);
    await tab.page.getByText('somewhere else').waitFor();
  }
  await expectNames(ana, ['Ana', 'Ben', 'Zoë', 'Yan']);
});

test('stored profiles of format 1 are there without a server, and a ticket of format 2 still lets its tab in', async () => {
  const { ticket, ...stored } = JSON.parse(readFileSync('test/samples/browser/profiles-1.json', 'utf8'));
  const alone = await arcade.visit('/arcade/', { port: await serveStatically() });
  await alone.page.evaluate(
    (all) => localStorage.setItem('rumpus.profiles', JSON.stringify(all)),
    stored['rumpus.profiles'],
  );
  await alone.page.reload();
  await alone.page.getByRole('link', { name: 'Profile' }).click();
  await expect
    .poll(() => alone.page.getByRole('group', { name: 'Play as' }).locator('bdi').allTextContents())
    .toEqual(['Zoë', 'Ben']);

  const { ana, room } = await party();
  const tab = await arcade.visit('/');
  await tab.page.evaluate((kept) => history.replaceState(kept, '', `/r/${kept.code}`), {
    ...ticket,
    code: room.slice(3),
  });
  await tab.page.reload();
  await expectNames(ana, ['Ana', 'Ben', 'Zoë']);
});
