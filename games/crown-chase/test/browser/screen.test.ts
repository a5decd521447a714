import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { launchChromium } from '../../../../test/support/chromium.ts';
import { serveModule } from '../../../../test/support/harness.ts';
import { countGpuWork } from '../../../../test/support/page-probes.ts';
import { expectWithinBudget } from '../../../../test/support/triangle-budget.ts';
import { crownChase } from '../../rules/game.ts';

declare const subject: typeof import('./fixtures/crown-chase-screen.ts');

let browser: Browser;
let served: Awaited<ReturnType<typeof serveModule>>;
let page: Page;
const errors: string[] = [];

beforeAll(async () => {
  [browser, served] = await Promise.all([
    launchChromium(),
    serveModule('games/crown-chase/test/browser/fixtures/crown-chase-screen.ts'),
  ]);
  page = await served.open(browser, { viewport: { width: 640, height: 360 } });
  await page.evaluate(countGpuWork);
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
});
beforeEach(() => page.evaluate(() => subject.paint(false)));
afterEach(async () => {
  await page.evaluate(() => subject.game.close());
  expect(errors.splice(0)).toEqual([]);
});
afterAll(async () => {
  await browser.close();
  served.close();
});

const figures = () => page.locator('[data-seat] [data-score]').allTextContents();

/** What each level's match left behind. */
const leftovers: unknown[] = [];

test.each(Object.keys(crownChase.maps))(
  '%s keeps to the budgets of draw calls and triangles with eight seats, and frees it all',
  async (map) => {
    const { reports, left } = await page.evaluate(async (chosen) => {
      await subject.open({ players: 8, map: chosen, tuning: { matchSeconds: 30 } });
      // The countdown, the chase, the frenzy and the ceremony.
      const drawn = [90, 300, 600, 900, 1200, 1600, Number.POSITIVE_INFINITY].map((until) => {
        subject.game.playUntil(({ tick }) => tick > until);
        subject.game.draw(4);
        return { ...subject.graphicsReport(), ...subject.trianglesOf(() => subject.game.draw(0.01)) };
      });
      subject.game.close();
      const { geometries, textures, programs } = subject.graphicsReport();
      return {
        reports: drawn,
        left: { geometries, textures, programs, elements: document.querySelectorAll('*').length },
      };
    }, map);
    const most = Math.max(...reports.map(({ drawCalls }) => drawCalls));
    expect(most).toBeGreaterThan(8 * 2);
    expect(most).toBeLessThanOrEqual(100);
    expectWithinBudget(reports);
    leftovers.push(left);
    expect(left).toEqual(leftovers[0]);
    expect(left.geometries).toBe(0);
  },
);

test('a map file with no rooms and no audience is drawn', async () => {
  const props = [
    { kind: 'pedestal', x: 0, z: 0 },
    { kind: 'vanity', x: -2.5, z: -3.55 },
    { kind: 'vanity', x: 2.5, z: -3.55 },
  ];
  const file = {
    format: 1,
    game: 'crown-chase',
    name: 'Cupboard',
    width: 8,
    depth: 8,
    startRadius: 2,
    audience: [],
    props,
  };
  await page.evaluate((small) => subject.openMapFile(small), file);
  expect(await page.evaluate(() => subject.coloursDrawn())).toBeGreaterThan(200);
});

test('slow frames bring on low quality, which draws less, and the next match starts without it', async () => {
  const seen = await page.evaluate(async () => {
    await subject.open({ players: 2, map: 'main-stage' });
    subject.game.draw();
    const full = subject.graphicsReport();
    // All but the last few of the frames that it takes are only counted, since drawing them would take a minute.
    for (let frame = 0; frame < 48; frame++) subject.quality.record(100, 1);
    const wasLow = subject.quality.isLow;
    let now = performance.now();
    performance.now = () => now;
    for (let frame = 0; frame < 3; frame++) {
      subject.game.draw(0);
      now += 100;
    }
    Reflect.deleteProperty(performance, 'now');
    const low = subject.graphicsReport();
    const isLow = subject.quality.isLow;
    subject.game.close();
    await subject.open({ players: 2 });
    return { full, low, states: [wasLow, isLow, subject.quality.isLow] };
  });
  expect(seen.states).toEqual([false, true, false]);
  expect(seen.low.drawCalls).toBeLessThan(seen.full.drawCalls);
  expect(seen.low.triangles).toBeLessThan(seen.full.triangles * 0.85);
});

test('the cards of eight contestants fit on a phone', async () => {
  await page.evaluate(async () => {
    await subject.open({ players: 8 });
    subject.game.playUntil(({ crown }) => crown.holder !== undefined);
    subject.game.draw();
  });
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
    subject.paint(true);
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
    subject.paint(true);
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
