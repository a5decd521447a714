// A party at one television: the room is opened on it, and the guests hold phones that have no WebGL.
import assert from 'node:assert/strict';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Also notes each buzz, in `window.buzzes`. */
function makeCheapPhone() {
  HTMLCanvasElement.prototype.getContext = new Proxy(HTMLCanvasElement.prototype.getContext, {
    apply: (original, canvas, call) => (call[0].includes('webgl') ? null : original.apply(canvas, call)),
  });
  window.buzzes = [];
  navigator.vibrate = (milliseconds) => window.buzzes.push(milliseconds) > 0;
}

export async function openTelevision(arcade, options = {}) {
  const television = await arcade.visit('/', { viewport: { width: 960, height: 540 }, ...options });
  await television.press('Open one on this TV');
  return Object.assign(television, { code: await television.page.locator('.room-code').innerText() });
}

/** The first one in is the host, and turns the warm-up off unless he is to keep it. His lobby then shows the options. */
export async function joinByPhone(arcade, code, name, { warmsUp = false, scripts = [], ...options } = {}) {
  const phone = await arcade.visit(`/r/${code}`, { ...PHONE, scripts: [makeCheapPhone, ...scripts], ...options });
  const { page } = phone;
  await phone.enterAs(name);
  await page.locator('.lobby, .match').waitFor();
  if (!warmsUp && (await page.getByRole('button', { name: 'Start', exact: true }).count())) {
    await phone.press('Options');
    await phone.pick('Warm-up', 'Never');
  }
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  return Object.assign(phone, {
    touch,
    press: (name) => page.getByRole('button', { name, exact: true }).tap(),
    /** Holds the stick to the right and forward, each from -1 to 1, until `letGo`. */
    async push(x, y) {
      await page.locator('.controller .controls:not([hidden])').waitFor();
      const from = { x: 90, y: page.viewportSize().height - 120 };
      await touch('touchStart', from);
      await touch('touchMove', { x: from.x + x * 48, y: from.y - y * 48 });
    },
    letGo: () => touch('touchEnd'),
    tapButton: (name) => page.locator(`.controls-button[data-button=${name}]`).tap(),
  });
}

/** A television and two phones, in the lobby of a game. */
export async function openCouchParty(arcade, game) {
  const television = await openTelevision(arcade);
  const ana = await joinByPhone(arcade, television.code, 'Ana');
  const ben = await joinByPhone(arcade, television.code, 'Ben', { viewport: { width: 740, height: 360 } });
  await ana.pick('Game', game);
  return { television, ana, ben };
}

/** Bots mind the seats while the clock races to the end. Resolves to the names in the results, which all screens agree on. */
export async function playOut(arcade, television, ...phones) {
  await Promise.all(phones.map((phone) => phone.setHidden(true)));
  arcade.clock.speed = 100;
  const [results, ...others] = await Promise.all([television, ...phones].map((each) => each.results()));
  arcade.clock.speed = 1;
  const figures = (rows) => rows.map(([place, , ...rest]) => [place, ...rest]);
  for (const other of others) assert.deepEqual(figures(other), figures(results));
  return results.map(([, name]) => name);
}

/** What a phone's gauges and notes say. */
export const dashboardOf = ({ page }) => page.getByRole('region', { name: 'Your figures' }).innerText();

/** What the pane at this place on the television is drawn from. */
export const viewOn = ({ page }, place) => page.evaluate((at) => window.rumpusView?.(at), place);

/** What a page has downloaded since it was opened, with headers. */
export const kilobytesOf = ({ page }) =>
  page.evaluate(() => performance.getEntries().reduce((sum, { transferSize = 0 }) => sum + transferSize, 0) / 1000);
