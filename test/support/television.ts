// A party at one television: the room is opened on it, and the guests hold phones that have no WebGL.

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
