// A real server and a real browser for one test file. Every visit is a guest's: plain HTTP, to a name on the network.
import { afterAll, afterEach, expect } from 'vitest';
import { serveBuild } from '../support/built-server.js';
import { launchChromium } from '../support/chromium.ts';
import { UNPAINTED } from '../support/page-probes.ts';
import { SEED } from '../support/seed.ts';
import { adjustableClock, visit } from '../support/visitor.ts';

export async function openArcade(browserFlags = [], serverOptions = {}) {
  const clock = adjustableClock();
  const browser = await launchChromium(browserFlags);
  const visitors = [];
  const arcade = {
    browser,
    clock,
    /** Of every match that the server starts in this test. */
    seed: SEED,
    server: await serveBuild({ now: clock.now, drawSeed: () => arcade.seed, ...serverOptions }),
    /** Painting can stall a page for seconds, and then a bot would take over its seat. */
    async visit(path, { port = arcade.server.port, isPainted = false, scripts = [], ...more } = {}) {
      const origin = `http://party.test:${port}`;
      const options = { ...more, scripts: isPainted ? scripts : [...UNPAINTED, ...scripts] };
      const visitor = Object.assign(await visit(browser, origin + path, options), { origin });
      visitors.push(visitor);
      return visitor;
    },
  };

  // Whatever the test was about, no page may throw, or load anything from another origin.
  afterEach(async () => {
    clock.speed = 1;
    arcade.seed = SEED;
    const leaving = visitors.splice(0);
    await Promise.all(leaving.map((visitor) => visitor.leave()));
    for (const { errors, requests, origin } of leaving) {
      expect(errors).toEqual([]);
      expect(requests.filter((url) => !url.startsWith(origin) && !/^(blob|data):/.test(url))).toEqual([]);
    }
  });
  afterAll(async () => {
    await browser.close();
    await arcade.server.close();
  });
  return arcade;
}
