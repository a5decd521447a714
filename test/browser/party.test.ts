// People in one room, through the real server.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { serveBuild } from '../support/built-server.js';
import { chaseWithKeys } from '../support/visitor.ts';
import { openArcade } from './arcade.ts';

const arcade = await openArcade();

/** Ana hosts, and Ben comes by her link. */
async function party(guestOptions = {}) {
  const ana = await arcade.visit('/');
  const code = await ana.hostAs('Ana');
  const ben = await arcade.visit(`/r/${code}`, guestOptions);
  await ben.enterAs('Ben');
  await ana.page.getByText('Ben').waitFor();
  return { ana, ben, code };
}

async function cardOf(visitor, seat) {
  await visitor.draw();
  return visitor.page.locator(`[data-seat="${seat}"]`).textContent();
}

test('two people and two bots play a match: a steal, a reload, the same results, and a rematch', async () => {
  const { ana, ben } = await party();
  expect(await ben.page.evaluate(() => isSecureContext)).toBe(false);
  await ana.pick('Bots', 'Easy');
  await expect.poll(() => ben.page.getByLabel('Easy').isChecked()).toBe(true);
  expect(await ben.page.getByLabel('Hard').isDisabled()).toBe(true);
  await ana.pick('Match length', '5 min');
  await expect.poll(() => ben.page.getByLabel('5 min').isChecked()).toBe(true);
  await ana.press('Start');
  await Promise.all([ana.untilTick(180), ben.untilTick(180)]);

  let thief;
  const isStolenByAPerson = ({ crown, own, cards }) => {
    if (crown.holder === own.seat && crown.victim !== undefined && cards[own.seat].score > 0) thief ??= own.seat;
    return thief !== undefined;
  };
  await Promise.all([ana, ben].map((person) => chaseWithKeys(person, isStolenByAPerson)));

  const reloader = [ana, ben][thief];
  const { score } = (await reloader.view()).cards[thief];
  await reloader.page.reload();
  await reloader.untilTick(180);
  const after = await reloader.view();
  expect(after.own.seat).toBe(thief);
  expect(after.cards[thief].score).toBeGreaterThanOrEqual(score);
  expect(await cardOf(reloader, thief)).toContain(['Ana', 'Ben'][thief]);

  arcade.clock.speed = 50;
  const [forAna, forBen] = await Promise.all([ana, ben].map((person) => person.results()));
  arcade.clock.speed = 1;
  expect(forBen).toEqual(forAna);
  expect(forAna.map(([, name]) => name).sort()).toEqual(['Ana', 'Ben', 'Coco', 'Pepper']);

  const host = (await ana.page.getByRole('button', { name: 'Rematch' }).isVisible()) ? ana : ben;
  await host.press('Rematch');
  await Promise.all([ana.untilPhase('playing'), ben.untilPhase('playing')]);
  expect(ben.page.url()).toBe(ana.page.url().replace(ana.origin, ben.origin));
});

test('a code typed loosely works, and names show as text and can be told apart', async () => {
  const name = '<i>Zoë</i> ليلى🦄';
  const ana = await arcade.visit('/');
  const code = await ana.hostAs(name);
  const ben = await arcade.visit('/');
  await ben.page.getByLabel('Room code').fill(` ${[...code.toLowerCase()].join(' ')}`);
  await ben.press('Join');
  await ben.enterAs(name);
  await expect.poll(() => ana.page.locator('.members bdi').allTextContents()).toEqual([name, `${name} 2`]);
  expect(await ana.page.locator('.room-link').innerText()).toBe(`${ana.origin}/r/${code}`);
});

test('a wrong code gets a plain message and another try, before any name is asked for', async () => {
  const guest = await arcade.visit('/r/aaaa');
  await guest.page.getByText('There is no room AAAA').waitFor();
  expect(await guest.page.getByLabel('Room code').isVisible()).toBe(true);
});

test('when the host leaves a guest takes over, and a latecomer watches until a seat is free', async () => {
  const { ana, ben, code } = await party();
  await ana.pick('Seats', '2');
  await ben.page.getByText('Every seat is taken').waitFor();
  await ana.press('Start');
  await ben.untilPhase('playing');
  const cy = await arcade.visit(`/r/${code}`);
  await cy.enterAs('Cy');
  await cy.untilTick(0);
  expect((await cy.view()).own).toBeUndefined();

  await ana.page.keyboard.press('Escape');
  await ana.confirm('Leave room');
  await cy.press("Take a bot's seat");
  await expect.poll(async () => (await cy.view()).own?.seat).toBe(0);
  await ben.press('Menu');
  await ben.confirm('End the match');
  await cy.page.getByText('Waiting for Ben to start').waitFor();
});

test('a bot minds the seat through a hidden tab and a dead network, and the player gets it back', async () => {
  // Ben's network is a relay that can fall silent without closing anything, as Wi-Fi does.
  const sockets = [];
  let isDown = false;
  const relay = createServer((near) => {
    if (isDown) return near.destroy();
    const far = connect(arcade.server.port, '127.0.0.1');
    for (const socket of [near, far]) sockets.push(socket.on('error', () => {}));
    return near.pipe(far).pipe(near);
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void relay.close());
  await once(relay, 'listening');
  const { ana, ben } = await party({ port: relay.address().port });
  await ana.press('Start');
  await Promise.all([ana.untilTick(0), ben.untilTick(0)]);

  await ben.setHidden(true);
  await expect.poll(() => cardOf(ana, 1)).toMatch(/away/i);
  await ben.setHidden(false);
  await expect.poll(() => cardOf(ana, 1)).not.toMatch(/away/i);

  isDown = true;
  for (const socket of sockets) socket.unpipe();
  await expect.poll(() => cardOf(ana, 1)).toMatch(/away/i);
  await ben.page.getByText('The connection dropped').waitFor();
  isDown = false;
  for (const socket of sockets) socket.destroy();
  await expect.poll(() => cardOf(ana, 1)).not.toMatch(/away/i);
  expect((await ben.view()).own.seat).toBe(1);
});

test('after an upgrade an open tab reloads itself, and is back in its room if that is there', async () => {
  const [ana, ben] = [await arcade.visit('/'), await arcade.visit('/')];
  const code = await ana.hostAs('Ana');
  await ben.hostAs('Ben');
  const buildOf = ({ page }) => page.locator('meta[name=rumpus-build]').getAttribute('content');

  // The new server's first room is given the code of Ana's.
  const draws = [...code].map((letter) => ('BCDFGHJKMNPRSTWXZ'.indexOf(letter) + 0.5) / 17);
  await Promise.all([ana, ben].map(({ page }) => page.context().setOffline(true)));
  await arcade.server.close();
  arcade.server = await serveBuild({
    port: arcade.server.port,
    build: 'next',
    random: () => draws.shift() ?? Math.random(),
  });
  await fetch(`${arcade.server.here}/api/rooms`, { method: 'POST', body: '{"build":"next"}' });
  await Promise.all([ana, ben].map(({ page }) => page.context().setOffline(false)));

  await expect.poll(() => buildOf(ana)).toBe('next');
  await expect.poll(() => ana.page.locator('.members bdi').allTextContents()).toEqual(['Ana']);
  await ben.page.getByText('It may have closed').waitFor();
  expect(await buildOf(ben)).toBe('next');
});
