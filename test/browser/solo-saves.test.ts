// A solo match is there when its player comes back, whatever he did to the page.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createRandom, pick, shuffled } from '../../src/engine/random.ts';
import { installPads, padOf } from '../support/fake-pads.ts';
import { inspect } from '../support/inspect.ts';
import { SEED } from '../support/seed.ts';
import { serveStatically } from '../support/static-host.ts';
import { openArcade } from './arcade.ts';

const arcade = await openArcade();

const SMALL = { viewport: { width: 640, height: 400 }, reducedMotion: 'reduce' };
const TAKEN = 'This match has been opened or ended in another tab.';

const viewOf = (page) => page.evaluate(() => window.rumpusView?.());
const saveOf = (page) => page.evaluate(() => history.state?.solo?.save);
const button = (page, name) => page.getByRole('button', { name, exact: true });
const untilPhase = (page, phase) => page.locator(`.match[data-phase=${phase}]`).waitFor();
const offered = (page) =>
  page.getByRole('link', { name: /^Continue/ }).evaluateAll((links) => links.map(({ href }) => href.split('/').at(-1)));

const stored = (page, store) =>
  page.evaluate(async (name) => {
    const answer = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await answer(indexedDB.open('rumpus'));
    return answer(database.transaction(name).objectStore(name).getAll()).finally(() => database.close());
  }, store);

/** `play` leaves the match running, and gives a check for the view that it must come back to. */
const GAMES = [
  {
    name: 'King of the Apocalypse',
    async play(page) {
      const untilOwnTurn = () => page.locator('[data-can-act=true]').waitFor({ state: 'attached' });
      await untilOwnTurn();
      const before = await viewOf(page);
      await page.keyboard.press('e');
      await expect
        .poll(async () => (await viewOf(page)).position.turn, { interval: 20 })
        .toBeGreaterThan(before.position.turn);
      const { position, log } = await viewOf(page);
      // The bot may have moved since.
      return (view) => {
        expect(view.position.turn).toBeGreaterThanOrEqual(position.turn);
        expect(view.log).toContainEqual(log.at(-1));
      };
    },
  },
  {
    name: 'Crown Chase',
    async play(page) {
      await expect.poll(() => saveOf(page)).toBeTypeOf('string');
      const [id, { tick }] = [await saveOf(page), await viewOf(page)];
      const savedTick = async () => (await stored(page, 'soloSaves')).find((save) => save.id === id).seconds * 60;
      await expect.poll(savedTick, { interval: 100 }).toBeGreaterThan(tick + 30);
      const reached = await savedTick();
      return (view) => expect(view.tick).toBeGreaterThanOrEqual(Math.floor(reached));
    },
  },
];

test('random reloads, Backs, second tabs and closed tabs lose no match', async () => {
  const random = createRandom(SEED);
  const player = await arcade.visit('/', SMALL);
  /** By the id of its save. */
  const checks = new Map();
  let { page } = player;
  let id;

  async function newTab() {
    const tab = await page.context().newPage();
    tab.on('pageerror', (error) => player.errors.push(error.message));
    await tab.goto(player.origin);
    return tab;
  }
  async function expectAllOffered() {
    await expect.poll(async () => (await offered(page)).sort()).toEqual([...checks.keys()].sort());
  }
  async function continueIn(tab) {
    page = tab;
    await expectAllOffered();
    await page.locator(`a[href$="${id}"]`).click();
  }
  const mishaps = {
    reload: () => page.reload(),
    async backAndForward() {
      await page.goBack();
      await expectAllOffered();
      await page.goForward();
    },
    async closedTab() {
      const tab = await newTab();
      await page.close();
      await continueIn(tab);
    },
    async secondTab() {
      const first = page;
      await continueIn(await newTab());
      await first.getByText(TAKEN).waitFor();
      if (pick(random, [true, false])) return first.close();
      await button(first, 'Go on here').click();
      await page.getByText(TAKEN).waitFor();
      await page.close();
      page = first;
    },
  };

  for (const game of shuffled(random, GAMES)) {
    await page.getByRole('link', { name: `Play ${game.name}` }).click();
    for (const mishap of shuffled(random, Object.keys(mishaps))) {
      await untilPhase(page, 'playing');
      const check = await game.play(page);
      id = await saveOf(page);
      checks.set(id, check);
      await mishaps[mishap]();
      await untilPhase(page, 'paused');
      await expect.poll(() => viewOf(page), { interval: 50 }).toBeDefined();
      check(await viewOf(page));
      await button(page, 'Back to the game').click();
    }
    await page.goBack();
    await expectAllOffered();
  }
  expect(checks.size).toBe(GAMES.length);
});

test('options are chosen before a match and remembered, and a saved match is discarded only after a question', async () => {
  const player = await arcade.visit('/', SMALL);
  const { page } = player;
  await page.getByRole('link', { name: 'Options for King of the Apocalypse' }).click();
  await player.pick('Bots', 'Hard');
  await player.pick('Mode', 'Veiled');
  await inspect(player, 'solo-options');
  await player.press('Back to the arcade');
  for (let match = 1; match <= 4; match++) {
    await page.getByRole('link', { name: 'Play King of the Apocalypse' }).click();
    await GAMES[0].play(page);
    await page.goBack();
  }
  const cards = page.getByRole('region', { name: 'Saved matches' }).getByRole('listitem');
  await player.press('Show all 4 saved matches');
  expect(await cards.allInnerTexts()).toEqual(Array(4).fill(expect.stringContaining('Veiled: ')));
  await inspect(player, 'saved-matches');
  await cards.getByRole('button').first().click();
  await player.press('Cancel');
  expect(await stored(page, 'soloSaves')).toHaveLength(4);
  await cards.getByRole('button').first().click();
  await player.press('Discard it');
  await expect.poll(() => cards.count()).toBe(3);
});

test('someone who shared the screen comes back with the match', async () => {
  const player = await arcade.visit('/play/crown-chase/options', { ...SMALL, scripts: [installPads] });
  const { page } = player;
  await button(page, 'Start').waitFor();
  await padOf(page, 0).tap('A');
  await page.getByLabel("New player's name").fill('Ben');
  await page.keyboard.press('Enter');
  await page.getByRole('dialog', { name: 'Add a player' }).waitFor({ state: 'detached' });
  await player.press('Start');
  await player.untilTick(30);
  await player.press('Menu');
  await player.untilPhase('paused');
  await player.press('Back to the arcade');
  await page.getByText('Ben').waitFor();
  await page.getByRole('link', { name: 'Continue Crown Chase' }).click();
  await expect.poll(() => page.evaluate(() => window.rumpusView(1)?.own?.seat)).toBe(1);
  expect(await page.locator('.pane-name').allTextContents()).toEqual(['Player', 'Ben']);
  expect((await player.view()).tick).toBeGreaterThan(30);
});

test('a solo match pauses when the focus or the mouse is lost, and while it asks for a click', async () => {
  const player = await arcade.visit('/play/snow-wars', SMALL);
  const { page } = player;
  await player.untilPhase('paused');
  await inspect(player, 'solo-click');
  await page.getByText('Click to play').waitFor();
  await player.captureMouse();
  await player.untilPhase('playing');

  await page.evaluate(() => document.exitPointerLock());
  await player.untilPhase('paused');
  await player.press('Back to the game');
  await page.waitForFunction(() => document.pointerLockElement, undefined, { polling: 50 });
  await player.untilTick((await player.view()).tick + 10);

  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await player.untilPhase('paused');
  await button(page, 'Back to the game').waitFor();
});

test('where storage is blocked, a plain message says so and the match goes on', async () => {
  function block() {
    indexedDB.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  }
  const { page } = await arcade.visit('/', { ...SMALL, scripts: [block] });
  // A page's scripts do not reach its workers. Chromium lets one that was served here import only what is served here.
  await page.route('**/assets/*.js', async (route) => {
    const { pathname } = new URL(route.request().url());
    const prefix = pathname.includes('solo-worker') ? `(${block})();` : '';
    await route.fulfill({ contentType: 'text/javascript', body: prefix + readFileSync(`dist/web${pathname}`) });
  });
  await page.goto(new URL('/play/king-of-the-apocalypse', page.url()).href);
  await page.getByText('This browser does not let Rumpus save anything here. You can play on').waitFor();
  await GAMES[0].play(page);
});

test('on a static host, Play starts the design that was last picked, until it is deleted', async () => {
  const start = '/arcade/#/editor/king-of-the-apocalypse/new';
  const player = await arcade.visit(start, { port: await serveStatically() });
  const { page, press } = player;
  const follow = (name) => page.getByRole('link', { name, exact: true }).click();
  const titles = () => expect.poll(() => page.locator('.saved-matches li p:first-of-type').allInnerTexts());
  async function playAndLeave() {
    await follow('Play King of the Apocalypse');
    await GAMES[0].play(page);
    await page.goBack();
  }
  await page.getByLabel('Name', { exact: true }).fill('Mine');
  await press('Play');
  await GAMES[0].play(page);
  await page.reload();
  await player.untilPhase('paused');
  await press('Back to the editor');
  await follow('Home');

  await follow('Options for King of the Apocalypse');
  await press('Use my design');
  await press('Use');
  await page.locator('[aria-label=Version][data-chosen=Mine]').waitFor();
  await press('Back to the arcade');
  await page.reload();
  await playAndLeave();
  await titles().toEqual(['Standard: Mine', 'Standard: Mine']);

  await follow('My designs');
  await press('Delete');
  await button(page, 'Undo').waitFor();
  await follow('Arcade');
  await playAndLeave();
  await titles().toEqual(['Standard: Crossing', 'Standard: Mine', 'Standard: Mine']);
});
