// A real server and a real browser for one test file. Every visit is a guest's: plain HTTP, to a name on the network.
import { afterAll, afterEach, expect } from 'vitest';
import { launchChromium } from '../support/chromium.ts';
import { serveOnLoopback } from '../support/server.ts';
import { adjustableClock, visit } from '../support/visitor.ts';

export async function openArcade(browserFlags = []) {
  const clock = adjustableClock();
  const browser = await launchChromium(browserFlags);
  const visitors = [];
  const arcade = {
    clock,
    server: await serveOnLoopback({ now: clock.now }),
    async visit(path, { port = arcade.server.port, ...more } = {}) {
      const origin = `http://party.test:${port}`;
      const visitor = Object.assign(await visit(browser, origin + path, more), { origin });
      visitors.push(visitor);
      return visitor;
    },
  };

  // Whatever the test was about, no page may throw, or load anything from another origin.
  afterEach(async () => {
    clock.speed = 1;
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
