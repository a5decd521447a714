// A person at Firefox or WebKit. Every press is real input, sent through WebDriver.
import { writeFileSync } from 'node:fs';
import { expect } from 'vitest';
import { drawOnDemand, passPreludes, pressSlowly } from '../support/page-probes.ts';

/** They are kept for the tab, so that leaving a page loses none. Three.js reports a bad shader on the console. */
function recordErrors() {
  const record = (error) => sessionStorage.setItem('errors', `${sessionStorage.getItem('errors') ?? ''}${error}\n`);
  // Firefox can fail the preload of a module that it already has, and imports it all the same.
  const onError = ({ message, target }) =>
    target.rel === 'modulepreload' || record(message ?? `${target.src ?? target.href} failed`);
  addEventListener('error', onError, true);
  addEventListener('unhandledrejection', ({ reason }) => record(`${reason} ${reason?.stack}`));
  addEventListener('securitypolicyviolation', (event) => record(`${event.violatedDirective} ${event.blockedURI}`));
  console.error = (...words) => record(words.join(' '));
}

/** A software screen spends a whole core on any animation, and seconds on a frame with shadows. */
function drawLess() {
  localStorage['rumpus.preferences'] ??= JSON.stringify({ motion: 'reduced', graphics: 'low' });
}

export const PROBES = [drawLess, recordErrors, drawOnDemand, passPreludes, pressSlowly];

export const soon = (read) => expect.poll(read, { interval: 50 });

export function playerAt(driver, engine) {
  const evaluate = (script, ...values) => driver.executeScript(script, ...values);
  /** The first that matches a CSS selector and whose words begin with `words`, once there is one. */
  const find = (selector, words = '') =>
    driver.wait(
      () =>
        evaluate(
          (wanted, start) =>
            [...document.querySelectorAll(wanted)].find((each) =>
              (each.ariaLabel ?? each.textContent).trim().startsWith(start),
            ),
          selector,
          words,
        ),
      60_000,
      `The page has no ${selector} that says "${words}".`,
      50,
    );
  /** `x` and `y` are in pixels from its middle. */
  async function click(selector, words, x = 0, y = 0) {
    const middle = await evaluate(
      (element) => {
        element.scrollIntoView({ block: 'center', behavior: 'instant' });
        const { left, top, width, height } = element.getBoundingClientRect();
        return [left + width / 2, top + height / 2].map(Math.round);
      },
      await find(selector, words),
    );
    await driver
      .actions()
      .move({ x: middle[0] + x, y: middle[1] + y, duration: 0 })
      .press()
      .release()
      .perform();
  }
  const draw = () => evaluate(() => window.drawFrame());

  return {
    evaluate,
    find,
    click,
    draw,
    open: (address) => driver.get(address),
    /** Waits until the room has taken the choice. */
    async pick(option, caption) {
      const group = `[role=radiogroup][aria-label="${option}"]`;
      await click(`${group} label`, caption);
      await find(`${group}[data-chosen="${caption}"]`);
    },
    press: (name) => click('button, a, [role=button]', name),
    type: (...keys) =>
      driver
        .actions()
        .sendKeys(...keys)
        .perform(),
    /** Holds a key down while `meanwhile` runs. */
    async holding(key, meanwhile) {
      await driver.actions().keyDown(key).perform();
      await meanwhile();
      await driver.actions().keyUp(key).perform();
    },
    view: async () => JSON.parse(await evaluate(() => JSON.stringify(window.rumpusView?.() ?? null))),
    takeErrors: () =>
      evaluate(() => {
        const errors = sessionStorage.getItem('errors') ?? '';
        sessionStorage.removeItem('errors');
        return errors;
      }),
    /** `SHOTS=DIR` keeps a picture. */
    async photograph(name) {
      if (!process.env.SHOTS) return;
      // Portraits and entrances take a few frames.
      for (let frame = 0; frame < 3; frame++) await draw();
      writeFileSync(`${process.env.SHOTS}/${engine}-${name}.png`, await driver.takeScreenshot(), 'base64');
    },
  };
}
