// Shelter through the real server, with a real mouse, keyboard and fingers.
import { expect, test } from 'vitest';
import { configure } from '../../../../src/engine/settings.ts';
import { flatDistance } from '../../../../src/engine/vector.ts';
import { openArcade } from '../../../../test/browser/arcade.ts';
import { keysOf } from '../../../../test/support/visitor.ts';
import { shelter } from '../../rules/game.ts';
import { townOf } from '../../rules/town.ts';
import { ACTIONS, GOALS, NAMES, REASONS } from '../../rules/words.ts';
import { isWithin } from '../../rules/world.ts';

const arcade = await openArcade();

const overlayOf = ({ page }) => page.getByRole('region', { name: 'Minds' });

/** Draws a frame, and reads the overlay together with the view that it was drawn from. */
const readMind = ({ page }) =>
  page.evaluate(() => {
    window.drawFrame();
    const textOf = (selector) => document.querySelector(`.shelter-minds:not([hidden]) ${selector}`)?.textContent;
    return {
      view: window.rumpusView(),
      name: textOf('header bdi'),
      goal: textOf('[data-mind=goal]'),
      steps: [...document.querySelectorAll('[data-mind=plan] li')].map((step) => step.textContent),
      step: textOf('[aria-current=step]'),
      dropped: textOf('[data-mind=dropped]'),
    };
  });

/** In a pause the view stands still, and the overlay must say just what it holds. Resolves to whose mind it is. */
async function expectTrueMind(visitor) {
  let name;
  await expect
    .poll(async () => {
      const { view, ...mind } = await readMind(visitor);
      const { plan, step, dropped } = view.people.find((person) => NAMES[person.name] === mind.name);
      const steps = plan?.steps.map(({ action }) => expect.stringContaining(ACTIONS[action])) ?? [];
      expect(mind).toMatchObject({
        goal: plan ? GOALS[plan.goal] : 'None that can be met',
        steps,
        step: steps[step],
        dropped: expect.stringContaining(dropped ? REASONS[dropped] : 'None yet'),
      });
      name = mind.name;
      return name;
    })
    .toBeDefined();
  return name;
}

async function walk(player, town, to) {
  const hold = keysOf(player.page);
  for (let { own } = await player.view(); flatDistance(own, to) > 1.5; { own } = await player.view()) {
    expect(own.body).toBe('person');
    const next = town.flow.next(own, to);
    const [x, z] = ['x', 'z'].map((axis) => (next[axis] - own[axis]) / flatDistance(own, next));
    await hold({ KeyD: x > 0.35, KeyA: x < -0.35, ArrowDown: z > 0.35, ArrowUp: z < -0.35 });
    await player.page.waitForTimeout(30);
  }
  await hold({});
}

/** Bots mind the seats while the clock races to the end. */
async function playOut(...players) {
  await Promise.all(players.map((player) => player.setHidden(true)));
  arcade.clock.speed = 100;
  return Promise.all(players.map((player) => player.results()));
}

test('escape, for two: the gate, a shot, a reload, the map, minds in play and paused, results', async () => {
  const town = townOf(configure(shelter, { mode: 'escape' }));
  const [home] = town.sites;
  const viewport = { width: 900, height: 520 };
  const ana = await arcade.visit('/', { viewport });
  const ben = await arcade.visit(`/r/${await ana.hostAs('Ana')}`, { viewport });
  await ben.enterAs('<Ben>');
  await ana.page.getByText('<Ben>').waitFor();
  await ana.pick('Game', 'Shelter');
  await ana.pick('Mode', 'Escape');
  // With nobody going out for fuel, it is Ana who opens the gate, and the run is short.
  await ana.pick('Scavengers', '0');
  await ana.pick('Defenders', '0');
  await ana.press('Start');
  await Promise.all([ana.untilTick(1), ben.untilTick(1)]);

  // What Ana does is checked on Ben's page, which knows only what the server has told it.
  const anaToBen = async () => (await ben.view()).people[0];
  const homeToBen = async () => (await ben.view()).shelters[0];
  const { rounds } = await anaToBen();
  await walk(ana, town, home.outsideGate);
  await expect.poll(async () => isWithin(home, await anaToBen())).toBe(false);
  expect((await homeToBen()).gateOpenUntil).toBeGreaterThan(0);

  await ana.draw();
  await ana.page.mouse.click(viewport.width - 150, viewport.height / 2);
  await expect.poll(async () => (await anaToBen()).rounds).toBeLessThan(rounds);
  expect(Math.sin((await anaToBen()).facing)).toBeGreaterThan(0.8);
  const { ammo } = await homeToBen();
  await walk(ana, town, home.insideGate);
  await expect.poll(async () => (await anaToBen()).rounds).toBe(rounds);
  expect((await homeToBen()).ammo).toBeLessThan(ammo);

  await ben.page.keyboard.press('m');
  await ben.draw();
  expect(await ben.page.getByRole('region', { name: 'Map' }).innerText()).toMatch(/\d+ fuel.*Home.*Bus stop/s);
  await ben.press('Close the map');
  await ben.page.keyboard.press('i');
  await expect.poll(async () => Object.values(GOALS).includes((await readMind(ben)).goal)).toBe(true);
  expect(await ana.page.locator('.shelter-roster').innerText()).toContain('<Ben>');

  await ana.press('Menu');
  await ana.press('Pause for everyone');
  await ben.untilPhase('paused');
  const first = await expectTrueMind(ben);
  await ben.page.keyboard.press('o');
  expect(await expectTrueMind(ben)).not.toBe(first);
  await ben.page.locator('.shelter-row', { has: ben.page.getByText(first, { exact: true }) }).click();
  expect(await expectTrueMind(ben)).toBe(first);
  await ana.press('Resume for everyone');

  const results = await playOut(ana, ben);
  expect(results[1]).toEqual(results[0]);
  expect(results[0].map(([, name]) => name).sort()).toEqual(['<Ben>', 'Ana']);
  expect(await ana.page.locator('.results h1').textContent()).toMatch(/got out/);
});

test('classic, on a phone: the stick, Shoot, Call, minds for a spectator, results', async () => {
  const ana = await arcade.visit('/', { viewport: { width: 740, height: 360 }, hasTouch: true, isMobile: true });
  const code = await ana.hostAs('Ana');
  await ana.pick('Game', 'Shelter');
  await ana.pick('Scavengers', '0');
  await ana.page.getByRole('button', { name: 'Start', exact: true }).tap();
  await ana.untilTick(1);
  const me = async () => (await ana.view()).people[0];
  const start = await me();
  const devtools = await ana.page.context().newCDPSession(ana.page);
  const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x: 100, y: 270 });
  await touch('touchMove', { x: 80, y: 270 });
  await expect.poll(async () => start.x - (await me()).x, { interval: 20 }).toBeGreaterThan(0.5);
  await touch('touchEnd');
  await ana.page.getByRole('button', { name: 'Shoot' }).tap();
  await expect.poll(async () => (await me()).shotAt).toBeGreaterThan(0);
  await ana.page.getByRole('button', { name: 'Call' }).tap();
  await expect.poll(async () => (await ana.view()).escorted).toBe(0);
  await ana.page.getByRole('button', { name: 'Minds', exact: true }).tap();
  await ana.draw();
  expect(await overlayOf(ana).innerText()).toContain('Defender');

  const cy = await arcade.visit(`/r/${code}`);
  await cy.enterAs('Cy');
  await cy.untilTick(1);
  await cy.page.keyboard.press('i');
  await expect.poll(async () => Object.values(GOALS).includes((await readMind(cy)).goal)).toBe(true);
  expect((await cy.view()).own).toBeUndefined();

  const [[[, name, survived]]] = await playOut(ana);
  expect([name, survived]).toEqual(['Ana', expect.stringMatching(/^\d+:\d\d$/)]);
  expect(await ana.page.locator('.results h1').textContent()).toMatch(/^The group held out for \d+:\d\d$/);
});

test('alone, the menu folds away for the minds, a click picks anyone, and the match waits', async () => {
  const solo = await arcade.visit('/play/shelter/escape', { viewport: { width: 1280, height: 720 } });
  const { page } = solo;
  await solo.untilTick(1);
  await page.keyboard.press('Escape');
  await solo.untilPhase('paused');
  await solo.press('Read their minds');
  const first = await expectTrueMind(solo);
  expect(await page.getByRole('dialog', { name: 'Menu' }).count()).toBe(0);

  const bubbles = await page
    .locator('.shelter-bubble:not([hidden], .shrunk)[data-kind=thought] .shelter-said')
    .evaluateAll((all) => all.map((bubble) => bubble.getBoundingClientRect().toJSON()));
  const overlaps = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  expect(bubbles.length).toBeGreaterThan(0);
  expect(bubbles.filter((one) => bubbles.some((other) => overlaps(one, other)))).toEqual([]);

  // A bubble's tail ends at the top of its owner's head. In a huddle a click may find his neighbour, so all are tried.
  const heads = await page
    .locator('.shelter-bubble')
    .evaluateAll((all) => all.map((bubble) => bubble.getBoundingClientRect().toJSON()));
  const picked = new Set([first]);
  for (const { x, y } of heads) {
    await page.mouse.click(x, y + 50);
    picked.add((await readMind(solo)).name);
  }
  expect(picked.size).toBeGreaterThan(1);

  await solo.untilPhase('paused');
  const { tick } = await solo.view();
  await solo.press('Paused. Play on');
  await solo.untilTick(tick + 5);
  await solo.press('Close minds');
  await solo.draw();
  expect(await overlayOf(solo).count()).toBe(0);
});

test('escape opens with a card about the bus, even after a match of classic', async () => {
  const ana = await arcade.visit('/', { seesPreludes: true });
  const card = ana.page.getByRole('region', { name: 'How to play Shelter' });
  await ana.hostAs('Ana');
  await ana.pick('Game', 'Shelter');
  await ana.pick('Scavengers', '0');
  await ana.pick('Defenders', '0');
  await ana.press('Start');
  expect(await card.innerText()).not.toContain('bus');
  await ana.page.locator('.lesson-go').click();
  await ana.untilTick(1);
  await playOut(ana);
  arcade.clock.speed = 1;
  await ana.setHidden(false);
  await ana.press('Change game');
  await ana.pick('Mode', 'Escape');
  await ana.press('Start');
  await ana.page.locator('.lesson-go').waitFor();
  expect(await card.innerText()).toContain('get everyone on the bus');
});
