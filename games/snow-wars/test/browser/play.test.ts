// Snow Wars through the real server, with a real mouse and keyboard.
import { expect, test } from 'vitest';
import { wrapAngle } from '../../../../src/engine/maths.ts';
import { configure } from '../../../../src/engine/settings.ts';
import { openArcade } from '../../../../test/browser/arcade.ts';
import { loadPlayable } from '../../../../test/support/games.ts';
import { keysOf } from '../../../../test/support/visitor.ts';

const RADIANS_PER_PIXEL = 0.0025;
const arcade = await openArcade();
const { game, bots } = await loadPlayable('snow-wars');

/** A captured mouse, which can go on moving in any direction. */
async function mouseOf({ page }) {
  const at = { x: 200, y: 150 };
  await page.mouse.click(at.x, at.y);
  await page.waitForFunction(() => document.pointerLockElement, undefined, { polling: 50 });
  const pixels = (radians) => Math.max(-300, Math.min(300, Math.round(-radians / RADIANS_PER_PIXEL)));
  return {
    async turn(yaw, pitch) {
      at.x += pixels(yaw);
      at.y += pixels(pitch);
      await page.mouse.move(at.x, at.y);
    },
    // Down and up go together, since a button that a slow machine leaves down throws again.
    click: () => page.mouse.click(at.x, at.y),
  };
}

/** A jump and a line in the feed are over too soon for a poll, so the page looks for them as each message arrives. */
function witness() {
  const seen = { highest: Number.NEGATIVE_INFINITY, feed: undefined };
  const look = () => {
    const { scene, tick } = window.rumpusView?.() ?? {};
    if (!scene) return;
    seen.highest = Math.max(seen.highest, scene.figures[0].y);
    if (seen.feed !== undefined || !scene.deaths.some(({ victim, at }) => victim === 1 && at <= tick)) return;
    window.drawFrame();
    seen.feed = document.querySelector('[data-feed]').textContent;
  };
  window.seen = seen;
  window.WebSocket = class extends WebSocket {
    constructor(...call) {
      super(...call);
      this.addEventListener('message', look);
    }
  };
}

/** Moves the mouse and the keys as a hard bot would, until `isDone(view)`. */
async function hunt(player, mouse, config, isDone) {
  const mind = bots.create({ config, seat: 0, level: 'hard', seed: 1 });
  const hold = keysOf(player.page);
  for (let view = await player.view(); !isDone(view); view = await player.view()) {
    const wanted = mind.decide({ ...view, tick: Math.floor(view.tick) });
    const { yaw, pitch } = view.own;
    const forward = wanted.moveX * Math.sin(yaw) + wanted.moveZ * Math.cos(yaw);
    const right = wanted.moveZ * Math.sin(yaw) - wanted.moveX * Math.cos(yaw);
    await mouse.turn(wrapAngle(wanted.yaw - yaw), wanted.pitch - pitch);
    await hold({
      KeyW: forward > 0.35,
      KeyS: forward < -0.35,
      KeyD: right > 0.35,
      KeyA: right < -0.35,
      Shift: wanted.sprint,
    });
    if (wanted.throw) await mouse.click();
    await player.page.waitForTimeout(40);
  }
  await hold({});
}

test.each([
  ['team-deathmatch', 'Team deathmatch', /Your team wins!|(Bobbles|Toppers) win!|tie/],
  ['free-for-all', 'Free-for-all', /You win!|wins!|tie/],
])('%s: look, run, jump, throw, kill, die, respawn, results', async (mode, caption, headline) => {
  const viewport = { width: 400, height: 300 };
  const ana = await arcade.visit('/', { viewport });
  const ben = await arcade.visit(`/r/${await ana.hostAs('Ana')}`, { viewport, scripts: [witness] });
  await ben.enterAs('Ben');
  await ana.page.getByText('Ben').waitFor();
  await ana.pick('Game', 'Snow Wars');
  await ana.pick('Mode', caption);
  await ana.pick('Seats', '2');
  await ana.press('Start');
  await Promise.all([ana.untilTick(180), ben.untilTick(180)]);

  // What Ana does is checked on Ben's page, which knows only what the server has told it.
  const anaToBen = async () => (await ben.view()).scene.figures[0];
  const seenByBen = () => ben.page.evaluate(() => window.seen);
  const start = await anaToBen();
  const mouse = await mouseOf(ana);
  await mouse.turn(0.5, 0.3);
  await expect.poll(async () => wrapAngle((await anaToBen()).yaw - start.yaw)).toBeCloseTo(0.5, 1);
  expect((await seenByBen()).highest - start.y).toBeLessThan(0.3);
  await ana.page.keyboard.press('Space');
  await expect.poll(async () => (await seenByBen()).highest - start.y).toBeGreaterThan(0.3);
  await mouse.click();
  await expect.poll(async () => (await anaToBen()).health).toBe(98);

  await hunt(ana, mouse, configure(game, { mode, players: 2 }), ({ scene }) => scene.cards[0].kills > 0);
  const end = await anaToBen();
  expect(Math.hypot(end.x - start.x, end.z - start.z)).toBeGreaterThan(1);
  await expect.poll(async () => (await seenByBen()).feed).toContain('Ana');
  await ana.page.evaluate(() => document.exitPointerLock());
  await ana.press('Menu');
  await ana.press('Pause for everyone');
  await ben.untilPhase('paused');
  await ben.draw();
  expect((await ben.view()).scene.cards[1].deaths).toBe(1);
  await ana.press('Resume for everyone');
  await expect.poll(async () => (await ben.view()).own).toMatchObject({ health: 100, diedAt: undefined });
  expect((await ben.view()).own.spawnedAt).toBeGreaterThan(180);

  // Bots mind both seats while the clock races to the end.
  await Promise.all([ana.setHidden(true), ben.setHidden(true)]);
  arcade.clock.speed = 50;
  const results = await Promise.all([ana, ben].map((player) => player.results()));
  expect(results[1]).toEqual(results[0]);
  expect(await ana.page.locator('.results h1').textContent()).toMatch(headline);
});
