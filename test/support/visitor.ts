// A person at a browser, using the arcade through its real pages.
import { configure } from '../../src/engine/settings.ts';
import { loadPlayable } from './games.ts';
import { drawOnDemand, passPreludes, pressSlowly } from './page-probes.ts';

/** Each visitor has a browser profile of their own. `scripts` run in every page before its own. */
export async function visit(
  browser,
  address,
  { scripts = [], seesPreludes = false, isHasty = false, ...options } = {},
) {
  const context = await browser.newContext({ viewport: { width: 800, height: 500 }, ...options });
  context.setDefaultTimeout(60_000);
  // The benchmarks run under tsx, which wraps the functions in these scripts in a call of its own.
  await context.addInitScript('globalThis.__name = (named) => named');
  for (const script of [drawOnDemand, ...scripts]) await context.addInitScript(script);
  if (!seesPreludes) await context.addInitScript(passPreludes);
  if (!isHasty) await context.addInitScript(pressSlowly);
  const errors = [];
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  return openTab(context, address, errors, requests);
}

async function openTab(context, address, errors, requests) {
  const page = await context.newPage();
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(address);
  const press = (name) => page.getByRole('button', { name, exact: true }).click();

  return {
    page,
    errors,
    requests,
    press,
    /** The same person, in another tab. */
    openTab: (path) => openTab(context, new URL(path, address).href, errors, requests),
    /** Presses a button that asks first, and goes ahead. */
    async confirm(name) {
      await press(name);
      await page.locator('.confirm .pink').click();
    },
    view: () => page.evaluate(() => window.rumpusView?.()),
    draw: () => page.evaluate(() => window.drawFrame()),
    untilPhase: (phase) => page.locator(`.match[data-phase=${phase}]`).waitFor(),
    /** A solo match that needs the mouse waits for a click. */
    async captureMouse() {
      await page.locator('.match[data-phase=paused] .controls-cover:not([hidden])').waitFor();
      const { width, height } = page.viewportSize();
      await page.mouse.click(width / 2, height * 0.75);
    },
    untilTick: (tick) => page.waitForFunction((wanted) => window.rumpusView?.()?.tick > wanted, tick, { polling: 50 }),
    /** Waits until the room has taken the choice. */
    async pick(option, caption) {
      await page.getByRole('radiogroup', { name: option }).getByLabel(caption, { exact: true }).click();
      await page.locator(`[role=radiogroup][aria-label="${option}"][data-chosen="${caption}"]`).waitFor();
    },
    /** The place, name and figures in each row of the results. */
    async results() {
      await page.getByRole('region', { name: 'Results' }).waitFor();
      return page
        .locator('.standings tr:has(td)')
        .evaluateAll((rows) =>
          rows.map((row) => [...row.querySelectorAll('.place, bdi, .figure')].map((cell) => cell.textContent)),
        );
    },
    async enterAs(name) {
      const [field, other] = [page.getByLabel('Your name'), page.getByRole('button', { name: 'Join as someone else' })];
      await field.or(other).waitFor();
      if (await other.isVisible()) await other.click();
      await field.fill(name);
      await page.keyboard.press('Enter');
    },
    /** Resolves to the room's code. */
    async hostAs(name, { warmsUp = false } = {}) {
      await press('Host a room');
      await this.enterAs(name);
      if (!warmsUp) await this.pick('Warm-up', 'Never');
      return page.locator('.room-code').innerText();
    },
    /** Headless Chromium never hides a page, so this says so the way a browser would. */
    setHidden: (hidden) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, hidden),
    leave: () => context.close(),
  };
}

/** Gives a function that holds down the keys that are wanted, and lets go of the rest. */
export function keysOf({ keyboard }) {
  let held = [];
  return async (wanted) => {
    const keys = Object.keys(wanted).filter((key) => wanted[key]);
    for (const key of held) if (!keys.includes(key)) await keyboard.up(key);
    for (const key of keys) if (!held.includes(key)) await keyboard.down(key);
    held = keys;
  };
}

/**
 * Plays Crown Chase with real key presses, choosing them as a hard bot would, until `isDone(view)`.
 * The camera looks north until the first frame is drawn, so none may have been.
 */
export async function chaseWithKeys(visitor, isDone, config) {
  const { game, bots } = await loadPlayable('crown-chase');
  const { keyboard } = visitor.page;
  let view = await visitor.view();
  const mind = bots.create({ config: config ?? configure(game), seat: view.own.seat, level: 'hard', seed: 1 });
  const hold = keysOf(visitor.page);
  for (; !(await isDone(view)); view = await visitor.view()) {
    const { moveX, moveZ, swipe, jump } = mind.decide({ ...view, tick: Math.floor(view.tick) });
    await hold({ KeyD: moveX > 0.35, KeyA: moveX < -0.35, KeyS: moveZ > 0.35, KeyW: moveZ < -0.35 });
    if (swipe) await keyboard.press('KeyF');
    if (jump) await keyboard.press('Space');
    await visitor.page.waitForTimeout(30);
  }
  await hold({});
}

/** A clock for the server that a test can speed up, to get to the end of a match. */
export function adjustableClock() {
  let [time, readAt] = [0, performance.now()];
  const clock = {
    speed: 1,
    now() {
      const real = performance.now();
      time += (real - readAt) * clock.speed;
      readAt = real;
      return time;
    },
  };
  return clock;
}
