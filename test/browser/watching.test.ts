// Each game's lesson, and each game as a television shows it.
import { afterAll, afterEach, expect, test } from 'vitest';
import { expectAccessible } from '../support/axe.ts';
import { launchChromium } from '../support/chromium.ts';
import { serveModule } from '../support/harness.ts';
import { drawOnDemand, UNPAINTED } from '../support/page-probes.ts';

const GAMES = ['crown-chase', 'snow-wars', 'shelter', 'king-of-the-apocalypse', 'zombie-attack'];
const TELEVISION = { width: 1920, height: 1080 };
const [browser, served] = await Promise.all([launchChromium(), serveModule('test/browser/fixtures/watching.ts')]);
const page = await served.open(browser, {}, drawOnDemand, ...UNPAINTED);
const errors = [];
page.on('pageerror', (error) => errors.push(error.message));

afterEach(() => expect(errors.splice(0)).toEqual([]));
afterAll(async () => {
  await browser.close();
  served.close();
});

test.each([{ width: 360, height: 740 }, { width: 740, height: 360 }, TELEVISION])(
  'every lesson fits $width by $height for every device',
  async (viewport) => {
    await page.setViewportSize(viewport);
    for (const id of GAMES) {
      for (const device of ['keyboard', 'pad', 'touch']) {
        const strays = await page.evaluate(
          async (chosen) => {
            await subject.teach(...chosen);
            const parts = document.querySelectorAll('.lesson, .lesson :is(li, p, button), .lesson-device text');
            const isOut = ({ left, top, right, bottom }) =>
              left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
            return [...parts].filter((part) => isOut(part.getBoundingClientRect())).map((part) => part.textContent);
          },
          [id, device],
        );
        expect([id, device, ...strays]).toEqual([id, device]);
      }
    }
    await expectAccessible(page, '.lesson');
  },
);

test('a lesson shows the keys that the player has chosen', async () => {
  await page.evaluate(() =>
    subject.rebind('snow-wars', 'jump', 'KeyJ').then(() => subject.teach('snow-wars', 'keyboard')),
  );
  expect(await page.locator('.lesson-keyboard li').allTextContents()).toContain('J Jump');
});

test.each([
  ['crown-chase', /^[A-Z]\w+has the crown/],
  ['snow-wars', /^[A-Z]\w+(against \w+|is in pieces!)/],
  ['shelter', /^Ana(is|has) /],
])('%s says who is followed', async (id, caption) => {
  await page.setViewportSize({ width: 960, height: 540 });
  await page.evaluate(async (chosen) => {
    await subject.watch(chosen);
    subject.television.playUntil(({ tick }) => tick > 900);
    subject.television.film(3);
  }, id);
  expect(await page.locator('.hud-caption:visible').textContent()).toMatch(caption);
});

test('a veiled board shows a watcher no unit of either side', async () => {
  await page.evaluate(() => subject.watch('king-of-the-apocalypse', { mode: 'veiled' }));
  expect(await page.locator('.kota-banner').textContent()).toMatch(/^(Ana|Ben) to move/);
  expect(await page.getByRole('gridcell', { name: /^Stranger of / }).count()).toBe(10);
});

test('each line fights in turn and then the day comes, with nothing pressed', async () => {
  await page.evaluate(async () => {
    await subject.watch('zombie-attack', { players: 2 });
    subject.television.playUntil(({ day }) => day.night > 1);
  });
  const heard = new Set();
  await expect
    .poll(async () => {
      for (const line of await page.locator('[aria-live] p').allTextContents()) heard.add(line);
      return [...heard].flatMap((line) => /^(Day \d|Dawn for \w+)/.exec(line)?.[0] ?? []);
    })
    .toEqual(['Day 1', 'Dawn for Ana', 'Dawn for Ben', 'Day 2']);
});

test('the street is not drawn while a small screen has put it away', async () => {
  const framesDrawn = () =>
    page.evaluate(() => {
      const { asked } = subject.painting;
      window.drawFrame();
      return subject.painting.asked - asked;
    });
  await page.evaluate(() => subject.watch('zombie-attack'));
  expect(await framesDrawn()).toBe(1);
  await page.setViewportSize({ width: 740, height: 360 });
  expect(await framesDrawn()).toBe(0);
});
