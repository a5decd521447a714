// What phones, old browsers and unknown pads need, as far as Chromium can stand in for them.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { serveBuild } from '../support/built-server.js';
import { installPads, padOf } from '../support/fake-pads.ts';
import { inspect, misfitsOf, NOTCHED } from '../support/inspect.ts';
import { serveStatically } from '../support/static-host.ts';
import { openArcade } from './arcade.ts';

const arcade = await openArcade();
const TOO_OLD = /^This browser is too old for Rumpus\. Use Safari or iOS 16\.4, Chrome or Edge 123, Firefox 125/;
const chrome = (version) => ({ userAgent: `Mozilla/5.0 (X11; Linux x86_64) Chrome/${version}.0.0.0 Safari/537.36` });

function refuseLookbehind() {
  window.RegExp = new Proxy(RegExp, {
    construct: (original, call) => new original(`${call[0]}`.includes('(?<=') ? '(' : call[0], call[1]),
  });
}

test.each([
  ['Safari 16.3', { scripts: [refuseLookbehind] }],
  ['Firefox 124', { scripts: [() => delete Intl.Segmenter] }],
  ['Chrome 122', chrome(122)],
])('%s is told that it is too old', async (_, options) => {
  const { page, errors } = await arcade.visit('/', options);
  expect(await page.locator('body').innerText()).toMatch(TOO_OLD);
  errors.length = 0;
});

test('Chrome 123 is let in, unless it cannot parse the entry script', async () => {
  const { page, errors } = await arcade.visit('/', chrome(123));
  await page.getByRole('button', { name: 'Host a room' }).waitFor();
  const check = await page.evaluate(async () => (await fetch(document.scripts[0].src)).text());
  expect(check).toContain('too old');
  expect(check).not.toMatch(/=>|`|\b(let|const)\b|\/\(\?</);
  const entry = await page
    .locator('script[type=module]')
    .last()
    .evaluate(({ src }) => src);
  await page.route(entry, (route) => route.fulfill({ contentType: 'text/javascript', body: 'let ### = 1' }));
  await page.reload();
  expect(await page.locator('body').innerText()).toMatch(TOO_OLD);
  expect(errors.splice(0)).toHaveLength(1);
});

test("no module imports a worker's script, which Safari would run a second time", () => {
  const scripts = readdirSync('dist/web/assets').filter((name) => name.endsWith('.js'));
  expect(scripts.filter((name) => name.includes('-worker-')).length).toBeGreaterThan(2);
  expect(
    scripts.filter((name) => /from"\.\/\w+-worker-/.test(readFileSync(`dist/web/assets/${name}`, 'utf8'))),
  ).toEqual([]);
});

/** The classes that some rule gives a filter, and that a part of a drawing has. Safari ignores such a filter. */
function filteredShapes() {
  const rulesIn = ({ cssRules = [] }) => [...cssRules].flatMap((rule) => [rule, ...rulesIn(rule)]);
  return [...document.styleSheets]
    .flatMap(rulesIn)
    .flatMap((rule) => (rule.style?.filter && rule.selectorText?.split(',')) || [])
    .flatMap((selector) => selector.match(/\.[\w-]+/g)?.at(-1) ?? [])
    .filter((name) => document.querySelector(`svg ${name}`));
}

async function expectToSuitAnIphone(visitor, name, options) {
  expect.soft(await misfitsOf(visitor, `notch-${name}`, { sizes: NOTCHED, ...options }), name).toEqual([]);
  expect.soft(await visitor.page.evaluate(filteredShapes), name).toEqual([]);
  // iOS greys out a file whose extension it does not know.
  expect.soft(await visitor.page.locator('[type=file][accept]').count(), name).toBe(0);
}

test.each([
  ['play/king-of-the-apocalypse', '[data-can-act=true]'],
  ['play/zombie-attack', '[aria-label="Survivors on offer"]', { except: '.za-street' }],
  ['editor/crown-chase/new', '[role=application]', { except: '[role=application]' }],
  ['replays', '.replay-drop'],
])('/%s suits an iPhone', async (path, selector, options) => {
  const visitor = await arcade.visit(`/${path}`, { hasTouch: true, reducedMotion: 'reduce' });
  await visitor.page.locator(selector).waitFor();
  await expectToSuitAnIphone(visitor, path.replaceAll('/', '-'), options);
});

test('the lobby and the settings suit an iPhone, which plays sound on silent and has no pull to refresh', async () => {
  const addAudioSession = () => Object.assign(navigator, { audioSession: { type: 'auto' } });
  const ana = await arcade.visit('/', { hasTouch: true, scripts: [addAudioSession] });
  await ana.hostAs('Ana');
  await expectToSuitAnIphone(ana, 'lobby');
  await ana.press('Settings');
  await ana.page.getByRole('dialog', { name: 'Settings' }).waitFor();
  await expectToSuitAnIphone(ana, 'settings');
  expect(await ana.page.evaluate(() => navigator.audioSession.type)).toBe('playback');
  expect(await ana.page.evaluate(() => getComputedStyle(document.documentElement).overscrollBehaviorY)).toBe('none');
});

test('the axes of a pad with no standard mapping are set in the settings', async () => {
  const player = await arcade.visit('/', { scripts: [installPads] });
  const { page, press } = player;
  const pad = padOf(page, 0, '');
  const holding = (changes) => pad.hold([], Object.assign([0, 0, -1, 0, 0, -1], changes));
  await press('Settings');
  await holding({});
  await page.getByRole('radio', { name: 'Pad' }).check();
  for (const [role, axis, value] of [
    ['Right stick, across', 3, 1],
    ['Right stick, up', 4, -1],
    ['Left trigger', 2, 1],
    ['Right trigger', 5, 1],
  ]) {
    await press(`${role}: None`);
    await holding({ [axis]: value });
    await page.getByRole('button', { name: `${role}: Axis ${axis + 1}` }).waitFor();
    await holding({});
  }
  await inspect(player, 'settings-pad');
  const sample = JSON.parse(readFileSync('test/samples/browser/pads-1.json', 'utf8'))['rumpus.pads'];
  const stored = await page.evaluate(() => JSON.parse(localStorage['rumpus.pads']));
  expect(stored).toEqual({ format: 1, models: { Pad: Object.values(sample.models)[0] } });
});

// It comes last, because a second server in this process takes over the rooms of the first.
async function serveUnderPath() {
  const server = await serveBuild({ publicUrl: 'http://party.test/arcade/' });
  onTestFinished(() => server.close());
  return server.port;
}

test.each([
  ['a server', () => arcade.server.port, '/', 'r/BCDF'],
  ['a sub-path', serveUnderPath, '/arcade/', 'play/shelter/options'],
  ['a static host', serveStatically, '/arcade/', '#/lab'],
])('on %s, the home screen gets an icon that opens the front page full screen', async (_, serve, top, path) => {
  const { page, origin } = await arcade.visit(top + path, { port: await serve() });
  const devtools = await page.context().newCDPSession(page);
  const { errors, manifest, url, data } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: origin + top, scope: origin + top, display: 'kFullscreen' });
  const icons = JSON.parse(data).icons.map(({ src }) => new URL(src, url).href);
  const widths = await page.evaluate(
    (addresses) =>
      Promise.all(
        [document.querySelector('[rel=apple-touch-icon]').href, ...addresses].map(
          async (address) => (await createImageBitmap(await (await fetch(address)).blob())).width,
        ),
      ),
    icons,
  );
  expect(widths).toEqual([192, 192, 512, 512]);
});
