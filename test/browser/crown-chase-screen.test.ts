import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { launchChromium } from '../support/chromium.ts';
import { serveModule } from '../support/harness.ts';

declare const subject: typeof import('./fixtures/crown-chase-screen.ts');

let browser: Browser;
let served: Awaited<ReturnType<typeof serveModule>>;
let page: Page;
const errors: string[] = [];

beforeAll(async () => {
  [browser, served] = await Promise.all([launchChromium(), serveModule('test/browser/fixtures/crown-chase-screen.ts')]);
  page = await served.open(browser, { viewport: { width: 640, height: 360 } });
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
});
afterEach(async () => {
  await page.evaluate(() => subject.game.close());
  expect(errors.splice(0)).toEqual([]);
});
afterAll(async () => {
  await browser.close();
  served.close();
});

const figures = () => page.locator('[data-seat] [data-score]').allTextContents();

test('eight contestants take at most 100 draw calls, and their cards fit on a phone', async () => {
  const { drawCalls, triangles } = await page.evaluate(async () => {
    await subject.open({ players: 8 });
    subject.game.playUntil(({ crown }) => crown.holder !== undefined);
    subject.game.draw();
    return subject.graphicsReport();
  });
  expect(drawCalls).toBeGreaterThan(8 * 3);
  expect(drawCalls).toBeLessThanOrEqual(100);
  expect(triangles).toBeLessThan(260_000);
  for (const viewport of [
    { width: 360, height: 740 },
    { width: 640, height: 360 },
  ]) {
    await page.setViewportSize(viewport);
    const boxes = await page.$$eval('[data-seat]', (cards) => cards.map((card) => card.getBoundingClientRect()));
    expect(boxes.filter(({ left, right }) => left >= 0 && right <= viewport.width - 60)).toHaveLength(8);
  }
});

test('the HUD follows the view, and a name with markup stays text', async () => {
  const name = '<img src=x><b>Zoë</b>';
  const view = await page.evaluate(async (typed) => {
    await subject.open({}, typed);
    subject.game.playUntil(({ crown }) => crown.victim !== undefined && crown.holder !== 0);
    subject.game.draw();
    return subject.game.view();
  }, name);
  expect(await figures()).toEqual(view.cards.map(({ score }) => String(score)));
  expect(await page.getAttribute('.holder', 'data-seat')).toBe(String(view.crown.holder));
  expect(await page.textContent('.you bdi')).toBe(name);
  expect(await page.locator('bdi *').count()).toBe(0);
  expect(await page.textContent('.hud-news')).toMatch(/ stole (your|the) crown!$/);
  const [minutes, seconds] = (await page.textContent('[data-timer]'))!.split(':').map(Number);
  expect(minutes! * 60 + seconds!).toBe(Math.ceil(183 - view.tick / 60));
});

test('a spectator of a match decided by time sees times held, and no gauge', async () => {
  const view = await page.evaluate(async () => {
    await subject.open({ players: 2, tuning: { winBy: 'time' } }, 'Dolly', true);
    subject.game.playUntil(({ cards }) => cards.some(({ heldSeconds }) => heldSeconds > 1));
    subject.game.draw();
    return subject.game.view();
  });
  expect(await figures()).toEqual(view.cards.map(({ heldSeconds }) => heldSeconds.toFixed(1)));
  expect(await page.locator('.you, .hud-gauge:visible').count()).toBe(0);
});

test('low makeup brings a pointer to a free vanity, and a touch-up takes it away', async () => {
  const pointer = page.locator('[data-pointer="vanity"] .hud-badge');
  await page.evaluate(async () => {
    await subject.open({ players: 2, tuning: { makeupDrainPerSecond: 15 } });
    subject.game.draw();
  });
  expect(await pointer.isVisible()).toBe(false);
  await page.evaluate(() => {
    subject.game.playUntil(({ own }) => own!.makeup < 30 && !own!.touchUp);
    subject.game.draw();
  });
  expect(await pointer.isVisible()).toBe(true);
  expect(await page.getByText("Stop on a mirror's mat").isVisible()).toBe(true);
  await page.evaluate(() => {
    subject.game.playUntil(({ own }) => own!.touchUp);
    subject.game.draw();
  });
  expect(await pointer.isVisible()).toBe(false);
});

test('the tasks are listed, a pointer leads to a room, and a task that is done is ticked off', async () => {
  const rows = page.locator('.chase-tasks li');
  await page.evaluate(async () => {
    await subject.open({ players: 2 });
    subject.game.draw();
  });
  expect(await rows.allInnerTexts()).toEqual([
    expect.stringMatching(/^Run through/),
    expect.any(String),
    expect.any(String),
  ]);
  expect(await page.locator('[data-pointer="room"] .hud-badge').isVisible()).toBe(true);
  const before = await rows.locator('span').allTextContents();
  await page.evaluate(() => {
    subject.game.playUntil(({ cards }) => cards[0]!.tasksDone);
    subject.game.draw();
  });
  expect(before).toContain(await page.textContent('.chase-tasks .done span'));
  expect(await page.textContent('.chase-tasks .done b')).toBe('+5');
  await page.evaluate(() => subject.game.draw(2));
  expect((await rows.locator('span').allTextContents()).filter((words) => !before.includes(words))).toHaveLength(1);
});

test('a steal shows two faces, and a touch-up shows hers in the mirror', async () => {
  const colours = (selector: string) =>
    page.$$eval(selector, (canvases: HTMLCanvasElement[]) =>
      canvases.map((canvas) => {
        const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
        return new Set(new Uint32Array(data.buffer)).size > 200;
      }),
    );
  await page.evaluate(async () => {
    await subject.open({ players: 2 });
    subject.game.draw();
    subject.game.playUntil(
      ({ crown, rivals, tick }) => crown.victim !== undefined && crown.takenAt === tick && rivals[0],
    );
    subject.game.draw();
  });
  expect(await colours('.chase-cut-in:not([hidden]) canvas')).toEqual([true, true]);
  await page.evaluate(() => {
    subject.game.playUntil(({ own, tick }) => own!.touchUp && tick - own!.touchUp.startedAt > 40);
    subject.game.draw(0.05);
  });
  expect(await colours('.chase-mirror:not([hidden]) canvas')).toEqual([true]);
});

test('the frenzy is announced before it comes and as it comes, and the ceremony clears the HUD', async () => {
  await page.evaluate(async () => {
    await subject.open({ players: 2, tuning: { matchSeconds: 30 } });
    subject.game.playUntil(({ tick }) => tick === 21.5 * 60);
    subject.game.draw();
  });
  expect(await page.textContent('.hud-news')).toMatch(/^Frenzy in 2/);
  await page.evaluate(() => {
    subject.game.playUntil(({ tick }) => tick > 23 * 60);
    subject.game.draw();
  });
  expect([await page.textContent('.hud-count'), await page.locator('.frenzy').count()]).toEqual(['FRENZY!', 1]);
  const colours = await page.evaluate(() => {
    subject.game.playUntil(() => false);
    subject.game.draw(3);
    return subject.coloursDrawn();
  });
  expect(colours).toBeGreaterThan(200);
  expect(await page.locator('[data-seat]:visible, .frenzy').count()).toBe(0);
});

test('the keys run up and across the screen, and F swipes and Space jumps once', async () => {
  await page.evaluate(() => subject.open({ players: 2 }));
  for (const key of ['KeyW', 'KeyD', 'KeyF', 'Space']) await page.keyboard.down(key);
  const [first, second] = await page.evaluate(() => [subject.game.screen.intent(), subject.game.screen.intent()]);
  for (const key of ['KeyW', 'KeyD', 'KeyF', 'Space']) await page.keyboard.up(key);
  expect(first).toMatchObject({
    moveX: expect.closeTo(Math.SQRT1_2),
    moveZ: expect.closeTo(-Math.SQRT1_2),
    swipe: true,
    jump: true,
  });
  expect(second).toMatchObject({ swipe: false, jump: false });
});

test('GPU objects stay level from match to match', async () => {
  const left = await page.evaluate(async () => {
    const reports = [];
    for (let match = 0; match < 3; match++) {
      await subject.open({ players: 2 });
      subject.game.playUntil(({ own }) => own!.makeup < 30);
      subject.game.draw();
      subject.game.close();
      const { geometries, textures, programs } = subject.graphicsReport();
      reports.push({ geometries, textures, programs, elements: document.querySelectorAll('*').length });
    }
    return reports;
  });
  expect(left).toEqual([left[0], left[0], left[0]]);
  expect(left[0]!.geometries).toBe(0);
});

test('the picture comes back after a lost context, with the portraits of a match that opened meanwhile', async () => {
  const seen = await page.evaluate(async () => {
    await subject.open({ players: 2 });
    const canvas = document.querySelector('canvas')!;
    const driver = canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!;
    const after = (name: string, act: () => void) =>
      new Promise((done) => {
        canvas.addEventListener(name, () => setTimeout(done), { once: true });
        act();
      });
    const lose = () => after('webglcontextlost', () => driver.loseContext());
    const restore = () => after('webglcontextrestored', () => driver.restoreContext());

    const before = subject.coloursDrawn();
    await lose();
    const whileLost = subject.coloursDrawn();
    await restore();
    const restored = subject.coloursDrawn();

    await lose();
    subject.game.close();
    await subject.open({ players: 2 });
    await restore();
    const reopened = subject.coloursDrawn();
    return { before, whileLost, restored, reopened, portrait: subject.game.screen.portrait(1) };
  });
  expect(seen.whileLost).toBe(1);
  expect(Math.min(seen.before, seen.restored, seen.reopened)).toBeGreaterThan(200);
  expect(seen.portrait.length).toBeGreaterThan(5000);
  expect(await page.getAttribute('[data-seat="1"] img', 'src')).toBe(seen.portrait);
});
