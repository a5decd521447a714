// The pages of the games in three dimensions, for a player and on a television, and the dialogs that open over them.
import { expect, test } from 'vitest';
import { samplePath } from '../replay/forging.ts';
import { installPads, padOf } from '../support/fake-pads.ts';
import { inspect } from '../support/inspect.ts';
import { passPreludes } from '../support/page-probes.ts';
import { openArcade } from './arcade.ts';

const arcade = await openArcade();
const visit = (path, options) => arcade.visit(path, { isPainted: Boolean(process.env.SHOTS), ...options });

/** The controls follow the device that was last used. */
async function takeUpTouch({ page, draw }) {
  await page.touchscreen.tap(400, 300);
  await draw();
  await page.locator('.controls-button').first().waitFor();
}

const inspectPlay = {
  'crown-chase': (player) => inspect(player, 'crown-chase-play'),
  async 'snow-wars'(player) {
    await inspect(player, 'snow-wars-play');
    // Nobody starts with a super power.
    expect(await player.page.locator('[data-button=super]').getAttribute('aria-disabled')).toBe('true');
    const { x, y } = await player.page.locator('[data-button=scores]').boundingBox();
    const devtools = await player.page.context().newCDPSession(player.page);
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 20, y: y + 20 }] });
    await expect.poll(() => player.draw().then(() => player.page.locator('.snow-board').isVisible())).toBe(true);
    // While the button is held, the scores are meant to lie over the rest.
    await inspect(player, 'snow-wars-scores', { except: '.snow-hud > :not(.snow-middle)' });
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  },
  async shelter(player) {
    await inspect(player, 'shelter-play');
    await player.page.setViewportSize({ width: 740, height: 360 });
    await player.page.locator('.shelter-lesson').waitFor();
    expect(await player.page.locator('.shelter-clock').isVisible(), 'the clock shows beside a tip').toBe(true);
    // A button is pressed on the page's next frame.
    const toggle = (name) => player.page.getByRole('button', { name }).dispatchEvent('click').then(player.draw);
    await toggle('Open the map');
    // The map is meant to lie over the rest of the game, and its pins move.
    await inspect(player, 'shelter-map', { except: '.shelter-map-pin, .shelter-left, .shelter-right, .shelter-own' });
    await toggle('Close the map');
    await toggle('Minds');
    await inspect(player, 'shelter-minds');
  },
};

test.each([
  ['crown-chase', 'Crown Chase', { Seats: '8', 'Match length': '1 min' }],
  ['snow-wars', 'Snow Wars', { Seats: '32', 'First to': '10' }],
  ['shelter', 'Shelter', { Seats: '4' }],
])(
  '%s is accessible and fits, on a touch screen and on a television',
  { timeout: 600_000 },
  async (id, name, options) => {
    const ana = await visit('/', { seesPreludes: true, hasTouch: true });
    const code = await ana.hostAs('Ana', { warmsUp: true });
    await ana.pick('Game', name);
    for (const [option, caption] of Object.entries(options)) await ana.pick(option, caption);
    await ana.press('Start');
    await ana.press('Practise');
    // The clock is slowed, so that a slow machine cannot let the warm-up or the match run out.
    await ana.untilTick(200);
    arcade.clock.speed = 0.1;
    await takeUpTouch(ana);
    await ana.page.locator('.pane .hud').first().waitFor({ state: 'attached' });
    await inspect(ana, `${id}-warm-up`);
    await ana.page.evaluate(passPreludes);
    await ana.press("I'm ready");
    await ana.untilPhase('playing');
    await takeUpTouch(ana);
    await inspectPlay[id](ana);
    await ana.setHidden(true);

    const television = await visit(`/r/${code}/tv`);
    await television.untilTick(0);
    arcade.clock.speed = 3;
    await television.untilTick(400);
    arcade.clock.speed = 0.2;
    await television.draw();
    expect(await television.page.locator('.hud-caption').count()).toBe(1);
    await inspect(television, `${id}-tv`);

    arcade.clock.speed = 60;
    await television.page.getByRole('region', { name: 'Results' }).waitFor({ timeout: 400_000 });
    await inspect(television, `${id}-tv-results`);
    await ana.setHidden(false);
    await ana.page.getByRole('region', { name: 'Results' }).waitFor();
    await ana.page.setViewportSize({ width: 740, height: 360 });
    const [list, own] = await Promise.all(
      ['.standings', '.own .name'].map((part) => ana.page.locator(part).boundingBox()),
    );
    expect(own.y + own.height, "the player's own row is in sight").toBeLessThanOrEqual(list.y + list.height);
    await inspect(ana, `${id}-results`);
    // Nobody is there to scroll a television.
    await television.page.setViewportSize({ width: 1920, height: 1080 });
    const standings = television.page.locator('.standings');
    expect(await standings.locator('bdi').allTextContents()).toContain('Ana');
    expect(await standings.evaluate((list) => list.scrollHeight - list.clientHeight)).toBe(0);
  },
);

test('the settings are accessible and fit, on every page', async () => {
  const player = await visit('/');
  await player.press('Settings');
  const tabs = player.page.locator('.settings > form').getByRole('radio');
  await tabs.first().waitFor();
  for (const [index, tab] of (await tabs.all()).entries()) {
    await tab.check();
    await player.page.getByText('Loading…').waitFor({ state: 'detached' });
    await inspect(player, `settings-${index}`);
  }
});

test("a pad's keyboard and the dialog that adds a player are accessible and fit", async () => {
  const screen = await visit('/', { scripts: [installPads] });
  const { page } = screen;
  await screen.hostAs('Ana');
  const pad = padOf(page);
  await pad.tap('A');
  await page.getByRole('dialog', { name: 'Add a player' }).waitFor();
  await inspect(screen, 'couch');
  await pad.reach(page.getByLabel("New player's name"));
  await pad.tap('A');
  await page.getByRole('button', { name: 'Done' }).waitFor();
  await inspect(screen, 'speller');
});

test('the replay viewer is accessible and fits, with each of its cards', async () => {
  const visitor = await visit('/replays');
  const { page, press } = visitor;
  await page.getByRole('heading', { name: 'Watch a replay' }).waitFor();
  await inspect(visitor, 'replay-picker');
  await page.getByLabel('Choose a file').setInputFiles(samplePath('king-of-the-apocalypse'));
  await press('Pause');
  await visitor.draw();
  await inspect(visitor, 'replay');
  await press('Share');
  await inspect(visitor, 'replay-share');
  await press('Close');
  await press('Moments');
  await inspect(visitor, 'replay-moments');
  await page.getByRole('button', { name: /sets the base on fire/ }).click();
  await press('Play');
  await expect.poll(() => visitor.draw().then(() => page.locator('.replay-ending').count())).toBe(1);
  await inspect(visitor, 'replay-ending');
});
