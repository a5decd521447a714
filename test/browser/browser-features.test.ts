// What a browser does to a page of its own accord: other colours, another language, and a screen that goes to sleep.
import { expect, onTestFinished, test } from 'vitest';
import { Guest } from '../support/guest.ts';
import { openArcade } from './arcade.ts';

const arcade = await openArcade();

/** As a browser does it: each text node, now or later, is swapped for a <font>. The other language is capitals. */
function translate() {
  function pass() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || !text.parentElement.translate || text.parentElement.closest('font')) continue;
      const font = document.createElement('font');
      font.appendChild(document.createElement('font')).textContent = text.data.toUpperCase();
      text.before(font);
      text.remove();
    }
  }
  pass();
  setInterval(pass, 100);
}

/** Over plain HTTP there is none. */
function offerWakeLock() {
  window.locks = [];
  navigator.wakeLock = {
    async request() {
      const lock = { released: false, release: async () => void Object.assign(lock, { released: true }) };
      locks.push(lock);
      return lock;
    },
  };
}

/** The colours along the middle of a picture of a QR code, from just inside its border. */
async function coloursOf(png) {
  const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const pixelAt = (x) =>
    context
      .getImageData(x, image.height >> 1, 1, 1)
      .data.subarray(0, 3)
      .join();
  return [...new Set(Array.from({ length: image.width - 12 }, (_, x) => pixelAt(x + 6)))];
}

test('with forced dark mode or forced colours, the QR code is the same and the chosen option is marked', async () => {
  const ana = await arcade.visit('/', { isPainted: true, reducedMotion: 'reduce' });
  const { page } = ana;
  await ana.hostAs('Ana');
  await page.locator('.qr path[d^=M]').waitFor();
  const colours = async () => page.evaluate(coloursOf, [...(await page.locator('.qr').screenshot())]);
  const INK_ON_WHITE = ['255,255,255', '43,23,71'];

  const devtools = await page.context().newCDPSession(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await devtools.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  expect(await colours(), 'in dark mode').toEqual(INK_ON_WHITE);
  await devtools.send('Emulation.setAutoDarkModeOverride', {});
  await page.emulateMedia({ forcedColors: 'active' });
  expect(await colours(), 'with forced colours').toEqual(INK_ON_WHITE);

  const marked = await page
    .getByRole('radiogroup', { name: 'Warm-up' })
    .locator('label span')
    .evaluateAll((all) =>
      all.filter((each) => getComputedStyle(each).outlineStyle !== 'none').map((each) => each.textContent),
    );
  expect(marked).toEqual(['Never']);
});

test('a translated page stays up to date, and leaves names and the code alone', async () => {
  const ana = await arcade.visit('/');
  const { page } = ana;
  const code = await ana.hostAs('Ana');
  await page.evaluate(translate);
  const ben = new Guest(arcade.server.arcade, code, { name: 'Ben' });
  onTestFinished(() => void ben.close());
  const people = () => page.locator('.members li:not(.spare)').allTextContents();
  await expect.poll(people).toEqual(['AnaYOUHOST', 'Ben']);
  expect(await page.locator('.room-link').textContent()).toContain(`/r/${code}`);

  const choose = (name) => page.getByRole('radiogroup', { name: 'Game', exact: true }).getByLabel(name).click();
  for (const name of ['Snow Wars', 'Shelter', 'Crown Chase']) {
    await choose(name);
    await expect.poll(() => page.locator('.next :is(h1, h2)').first().textContent()).toBe(name.toUpperCase());
  }
  await page.getByRole('button', { name: /^start$/i }).click();
  await ana.untilPhase('playing');
  // A HUD writes its words every frame.
  await ana.draw();
  const label = page.locator('.chase-tasks li').first();
  await expect.poll(() => label.textContent()).toMatch(/^[^a-z]+$/);
  expect(await label.evaluate((each) => [drawFrame(), each.textContent][1])).toMatch(/^[^a-z]+$/);
  const clock = () => ana.draw().then(() => page.locator('.hud-timer').textContent());
  const before = await clock();
  await expect.poll(clock).not.toBe(before);
});

test('a link from a chat opens a television or a room, whose screen then stays awake', async () => {
  const code = await (await arcade.visit('/')).hostAs('Ana');
  const screen = await arcade.visit(`/r/${code}/tv).`, { scripts: [offerWakeLock] });
  const { page, origin } = screen;
  const held = () => page.evaluate(() => locks.filter(({ released }) => !released).length);
  await page.locator('.television').waitFor();
  await expect.poll(held).toBe(1);
  await page.evaluate(() => locks[0].release());
  await screen.setHidden(true);
  expect(await held()).toBe(0);
  await screen.setHidden(false);
  await expect.poll(held).toBe(1);

  await page.goto(`${origin}/r/${code})`);
  await page.getByRole('heading', { name: `Room ${code}` }).waitFor();
  await page.goto(origin);
  await page.getByLabel('Room code').fill(`Join us (${origin}/r/${code})!`);
  await screen.press('Join');
  await screen.enterAs('Ben');
  await expect.poll(held).toBe(1);
  await screen.press('Leave room');
  await expect.poll(held).toBe(0);
});
