// What a newcomer sees first in each game, and the check that those screens fit.
import { expect, test } from 'vitest';
import { manifests } from '../support/games.ts';
import { inspect, misfitsOf } from '../support/inspect.ts';
import { openArcade } from './arcade.ts';

const arcade = await openArcade();

/** The page's time passes a hundred times as fast for as long as `window.isHurrying`. */
function hurry() {
  const [now, every] = [performance.now.bind(performance), setInterval];
  let [time, readAt] = [0, now()];
  performance.now = () => {
    const real = now();
    time += (real - readAt) * (window.isHurrying ? 100 : 1);
    readAt = real;
    return time;
  };
  window.setInterval = (callback, wait) => every(callback, wait === 1000 ? 10 : wait);
}

const visit = (path) =>
  arcade.visit(path, { seesPreludes: true, isPainted: Boolean(process.env.SHOTS), scripts: [hurry] });

/** Touches nothing for a minute of the page's time, and then looks the instructions over. */
async function readInstructions(player, id, name) {
  const { page } = player;
  await page.locator('.prelude-go, .lesson-go').waitFor();
  const from = await page.evaluate('isHurrying = true, performance.now()');
  await page.locator('.chase-lessons, .lesson').waitFor();
  await page.waitForFunction((start) => performance.now() > start + 60_000, from, { polling: 50 });
  await page.evaluate('isHurrying = false');
  // Crown Chase takes one of its five pictures a frame.
  for (let frame = 0; frame < (id === 'crown-chase' ? 5 : 1); frame++) await player.draw();
  await inspect(player, name);
  expect(await page.locator('.match').getAttribute('data-phase')).toBe('gathering');
  expect(await page.getByText('Starts in').count()).toBe(0);
}

test.each(manifests)('the instructions of $name fit, and stay until a solo newcomer moves on', async ({ id }) => {
  const player = await visit(`/play/${id}`);
  await readInstructions(player, id, `${id}-first`);
  await player.page.keyboard.press('Enter');
  if (id === 'snow-wars') await player.captureMouse();
  await player.untilPhase('playing');
  if (id === 'king-of-the-apocalypse') await inspect(player, `${id}-play`);
});

test('and they fit when every game has been opened in one tab', async () => {
  const player = await visit('/');
  for (const { id } of [...manifests, manifests[0]]) {
    await player.page.locator(`a[href$="/play/${id}"]`).first().click();
    await readInstructions(player, id, `${id}-after-others`);
    await player.page.goBack();
  }
});

test('the check of fit finds planted faults on a screen that is fixed to the window', async () => {
  const player = await visit('/play/king-of-the-apocalypse');
  await player.page.locator('.lesson-go').waitFor();
  async function misfitsWith(css) {
    await player.page.evaluate((text) => {
      window.planted ??= document.adoptedStyleSheets[document.adoptedStyleSheets.push(new CSSStyleSheet()) - 1];
      window.planted.replaceSync(text);
    }, css);
    return (await misfitsOf(player, 'planted', { retries: 0 })).join('\n');
  }
  expect(await misfitsWith('')).toBe('');
  expect(await misfitsWith('.match { translate: 0 80% }')).toMatch(/"Play!" is off the screen/);
  expect(await misfitsWith('.lesson { height: 8em; overflow: hidden }')).toMatch(/"Play!" is clipped by section/);
  expect(await misfitsWith('.lesson .lesson-go { width: 0; padding: 0 }')).toMatch(/"Play!" spills out of button/);
  const overAll = '.match .menu-button { inset: 0; width: auto; height: auto;';
  expect(await misfitsWith(`${overAll} pointer-events: none }`)).toMatch(/"Play!" is covered by button/);
  expect(await misfitsWith(`${overAll} opacity: 0 }`)).toMatch(/"Play!" is covered by/);
  expect(await misfitsWith('.lesson footer .lesson-go { font-size: 9px }')).toMatch(/"Play!" is only 9.0 px/);
  // What can be scrolled to is no fault.
  expect(await misfitsWith('.match .lesson { margin-top: 150vh }')).toBe('');
});

test("and it finds a game's instructions that have been given the class of the page's card", async () => {
  const player = await visit('/play/crown-chase');
  await player.press('How to play');
  await player.page.$$eval('.chase-lesson', (panels) => panels.map((panel) => panel.classList.add('lesson')));
  expect((await misfitsOf(player, 'clash', { retries: 0 })).join('\n')).toMatch(
    /1920×1080: "Wear it and run to score." is/,
  );
});
