// The manual's recipe for the internet: one server behind the shipped Caddyfile, with real TLS.
import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../support/chromium.ts';
import { skipPainting } from '../support/page-probes.ts';
import { freePort, Program, Rumpus, scratchFolder, soon } from '../support/processes.ts';
import { visit } from '../support/visitor.ts';
import { find } from './services.ts';

const folder = scratchFolder(afterAll);
const [port, tlsPort] = [await freePort(), await freePort()];
const publicUrl = `https://party.test:${tlsPort}`;
const rumpus = new Rumpus(port, join(folder, 'data'), ['--public-url', publicUrl, '--trust-proxy']);

// Caddy is kept to loopback and the scratch folder, and signs the certificate itself.
const options = 'admin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1';
writeFileSync(join(folder, 'Caddyfile'), `{\n${options}\n}\n${readFileSync('deploy/Caddyfile', 'utf8')}`);
const env = { HOME: folder, RUMPUS_PUBLIC_URL: publicUrl, RUMPUS_PORT: `${port}` };
const caddy = new Program(find('caddy'), ['run'], /certificate obtained/, { cwd: folder, env });
afterAll(() => Promise.all([rumpus.stop(), caddy.stop()]));
await Promise.all([rumpus.start(), caddy.start()]);

/** Resolves to the status. `from` is a loopback address, which stands for a guest's. */
const statusOf = (path, from, headers = {}) =>
  new Promise((resolve, reject) => {
    const ca = readFileSync(join(folder, '.local/share/caddy/pki/authorities/local/root.crt'));
    const where = { host: '127.0.0.1', port: tlsPort, servername: 'party.test', localAddress: from };
    request({ ...where, path, ca, headers: { host: `party.test:${tlsPort}`, ...headers } }, (response) =>
      resolve(response.resume().statusCode),
    )
      .on('error', reject)
      .end();
  });
await (async function untilServed() {
  await statusOf('/healthz', '127.0.0.1').catch(untilServed);
})();

test('friends play over HTTPS, and share a replay by a link that works for them', async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const settings = { ignoreHTTPSErrors: true, scripts: [skipPainting] };
  const ana = await visit(browser, rumpus.origin, settings);
  await ana.hostAs('Ana');
  const link = (await ana.page.locator('.room-link').textContent()).trim();
  expect(link).toMatch(`${publicUrl}/r/`);
  const ben = await visit(browser, link, settings);
  await ben.enterAs('Ben');
  await ana.page.getByText('Ben').waitFor();
  await ana.press('Start');
  await ben.untilTick(60);
  expect(await ben.page.context().cookies()).toMatchObject([{ secure: true }, { secure: true }]);

  for (const { page, press } of [ana, ben]) {
    await page.goto(new URL('/replays', page.url()).href);
    await page.getByLabel('Choose a file').setInputFiles('test/samples/replays/king-of-the-apocalypse-1.rumpus');
    await press('Share');
    await press('Copy link');
    await soon(() => page.getByLabel('Link').inputValue()).toMatch(`${publicUrl}/replays/`);
    await ben.page.goto(await page.getByLabel('Link').inputValue());
    await ben.page.locator('.replay').waitFor();
  }
  expect([...ana.errors, ...ben.errors]).toEqual([]);
});

test("one guest's wrong codes limit only him, whatever address he claims, and the metrics stay private", async () => {
  const guesses = [];
  for (let guess = 0; guess < 60; guess++)
    guesses.push(await statusOf('/api/rooms/ZZZZ', '127.0.0.2', { 'x-forwarded-for': `198.51.100.${guess}` }));
  expect(guesses.slice(0, 30)).toEqual(Array(30).fill(404));
  expect(guesses).toContain(429);
  expect(await statusOf('/api/rooms/ZZZZ', '127.0.0.3')).toBe(404);
  expect(await statusOf('/metrics', '127.0.0.1')).toBe(403);
});
