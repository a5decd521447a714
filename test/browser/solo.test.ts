// One person against bots, and what browsers do to that.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { countGpuWork } from '../support/page-probes.ts';
import { openArcade } from './arcade.ts';

const arcade = await openArcade();

async function expectKeysToMove(player) {
  await player.untilTick(180);
  const { own } = await player.view();
  const [key, way] = own.x < 0 ? ['KeyA', -1] : ['KeyD', 1];
  await player.page.keyboard.down(key);
  await expect.poll(async () => ((await player.view()).own.x - own.x) * way).toBeGreaterThan(0.5);
  await player.page.keyboard.up(key);
}

test('one click starts a match in a worker, which pauses, ends in results, and can be played again', async () => {
  const player = await arcade.visit('/');
  await player.page.getByRole('link', { name: 'Play Crown Chase' }).click();
  await expectKeysToMove(player);
  expect(player.requests.filter((url) => url.includes('/api/rooms'))).toEqual([]);

  await player.page.keyboard.press('Escape');
  await player.untilPhase('paused');
  const { tick } = await player.view();
  await player.page.waitForTimeout(1000);
  expect((await player.view()).tick).toBe(tick);
  await player.press('Back to the game');
  await player.untilTick(tick + 30);

  await player.setHidden(true);
  await player.untilPhase('paused');
  await player.setHidden(false);
  await player.press('Back to the game');

  const [worker] = player.page.workers();
  await worker.evaluate(() => {
    const real = performance.now.bind(performance);
    performance.now = () => real() * 50;
  });
  await player.page.getByRole('region', { name: 'Results' }).waitFor();
  expect(await player.page.locator('.standings th').allTextContents()).toEqual([
    'Player',
    'Score',
    'Time held',
    'Steals',
  ]);
  await player.press('Play again');
  await player.untilPhase('playing');
});

test('the game goes on without storage, sound or pads', async () => {
  const blockFeatures = () => {
    const refuse = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get: refuse });
    Object.assign(window, { AudioContext: undefined, webkitAudioContext: undefined });
    navigator.getGamepads = refuse;
  };
  const player = await arcade.visit('/play/crown-chase', { scripts: [blockFeatures], isPainted: true });
  await expectKeysToMove(player);
  await player.draw();

  await player.page.goto(player.origin);
  await player.hostAs('Ana');
  await player.page.reload();
  await expect.poll(() => player.page.locator('.members li:not(.spare)').allTextContents()).toEqual(['Anayouhost']);
});

test('without WebGL a plain message says why there is no picture', async () => {
  const blockWebGl = () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === '2d' ? getContext.call(this, kind, ...rest) : null;
    };
  };
  const player = await arcade.visit('/play/crown-chase', { scripts: [blockWebGl] });
  expect(await player.page.getByRole('alert').innerText()).toMatch(/WebGL/);
});

test('settings stored in format 1 open whole, and changes are remembered', async () => {
  const stored = JSON.parse(readFileSync('test/samples/browser/storage-1.json', 'utf8'));
  const player = await arcade.visit('/');
  await player.page.evaluate((items) => {
    for (const [key, value] of Object.entries(items)) localStorage.setItem(key, JSON.stringify(value));
  }, stored);
  await player.page.goto(`${player.origin}/play/crown-chase`);
  await player.press('Menu');
  const menu = player.page.getByRole('dialog');
  await expect.poll(() => menu.getByLabel('Controls').innerText()).toMatch(/Z\W*Q\W*S\W*D/);
  await player.press('Settings');
  expect(await menu.getByLabel('Music').inputValue()).toBe('0.25');
  await menu.getByLabel('Aiming').check();
  await menu.getByLabel('Capture the mouse').uncheck();
  expect(await player.page.evaluate(() => JSON.parse(localStorage.getItem('rumpus.preferences')))).toMatchObject({
    ...stored['rumpus.preferences'],
    // It has become the name of a profile.
    name: '',
    steersCamera: false,
    seesFirstPerson: false,
  });
});

test('a draft stored in format 1 is played with its map and its rules', async () => {
  const stored = JSON.parse(readFileSync('test/samples/browser/draft-1.json', 'utf8'))['rumpus.draft'];
  const player = await arcade.visit('/');
  await player.page.evaluate((draft) => localStorage.setItem('rumpus.draft', JSON.stringify(draft)), stored);
  await player.page.goto(`${player.origin}/play/crown-chase/draft`);
  await player.untilTick(0);
  expect((await player.view()).busyVanities).toHaveLength(2);
  await player.draw();
  expect(await player.page.getByRole('timer').textContent()).toMatch(/^0:[012]\d$/);
});

test('thirty matches in one tab leave memory, listeners and GPU objects level', async () => {
  const player = await arcade.visit('/play/crown-chase', {
    scripts: [countGpuWork],
    viewport: { width: 400, height: 300 },
  });
  const devtools = await player.page.context().newCDPSession(player.page);
  await devtools.send('Performance.enable');
  async function read() {
    await devtools.send('HeapProfiler.collectGarbage');
    const { metrics } = await devtools.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  }
  const gpu = [];
  let early;
  let late;
  for (let match = 1; match <= 30; match++) {
    await player.untilTick(0);
    // Before any frame, because what a frame uploads depends on where the camera happens to look.
    gpu[match] = await player.page.evaluate(() => window.gpu.objects);
    await player.draw();
    await player.page.keyboard.press('Escape');
    await player.untilPhase('paused');
    if (match === 10 || match === 30) await player.draw();
    if (match === 10) early = await read();
    // Twenty matches lie between the readings, so even one thing kept from each would show. A fanfare that is still
    // ringing holds a listener for each of its notes, so that count is given time to settle.
    if (match === 30) {
      await expect.poll(async () => (await read()).JSEventListeners - early.JSEventListeners).toBeLessThan(20);
      late = await read();
    }
    await player.page.getByRole('button', { name: 'Start again' }).press('Enter');
    await player.page.getByRole('button', { name: 'End it and start again' }).press('Enter');
    await player.page.getByRole('dialog', { name: 'Menu' }).waitFor({ state: 'detached' });
  }
  expect(gpu[10]).toBeGreaterThan(0);
  expect(gpu[30] - gpu[10]).toBeLessThan(20);
  expect(late.Nodes - early.Nodes).toBeLessThan(20);
  expect(late.JSHeapUsedSize / early.JSHeapUsedSize).toBeLessThan(1.25);
}, 600_000);
