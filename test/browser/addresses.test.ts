// The host opens `localhost`, and guests need an address that their phones can reach.
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { adapter } from '../support/adapters.ts';
import { serveBuild } from '../support/built-server.js';
import { launchChromium } from '../support/chromium.ts';
import { inspect } from '../support/inspect.ts';
import { UNPAINTED } from '../support/page-probes.ts';
import { visit } from '../support/visitor.ts';

test("links follow the network, and the host's pick under Can't connect? reaches his television", async () => {
  let adapters = [adapter('bridge100', '192.168.64.1'), adapter('en0', '10.0.0.8', { hasDefaultRoute: true })];
  const [browser, server] = await Promise.all([launchChromium(), serveBuild({ readAdapters: async () => adapters })]);
  onTestFinished(() => browser.close().then(server.close));
  const ana = await visit(browser, `http://localhost:${server.port}/`, { scripts: UNPAINTED });
  const code = await ana.hostAs('Ana');
  const television = await ana.openTab(`/r/${code}/tv`);
  async function expectLinksAt(host) {
    for (const { page } of [ana, television])
      await expect
        .poll(() => page.locator('.room-link').first().textContent())
        .toBe(`http://${host}:${server.port}/r/${code}`);
  }
  await expectLinksAt('10.0.0.8');

  await ana.press("Can't connect?");
  await ana.pick('Try another address', '192.168.64.1');
  await inspect(ana, 'cannot-connect');
  await ana.press('Close');
  await expectLinksAt('192.168.64.1');
  const stored = JSON.parse(readFileSync('test/samples/browser/profiles-1.json', 'utf8'))['rumpus.address'];
  expect(JSON.parse(await ana.page.evaluate(() => localStorage['rumpus.address']))).toEqual({
    ...stored,
    address: stored.address.replace('7867', server.port),
  });

  adapters = [adapter('en0', '172.20.10.2', { hasDefaultRoute: true })];
  await expectLinksAt('172.20.10.2');
  await inspect(television, 'television-empty-lobby');
  expect(ana.errors).toEqual([]);
});
