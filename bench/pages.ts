// What a first visit downloads, and how soon a guest with a slow phone is in a lobby, in Chromium against the built server.
import type { Browser } from 'playwright-core';
import { launchChromium } from '../test/support/chromium.ts';
import { DOWNLOADS, downloadToLobby, withRoom } from '../test/support/first-visits.ts';
import { manifests } from '../test/support/games.ts';
import type { Figure } from './figure.ts';
import { serveBoth } from './release.ts';

const ROUNDS = 5;
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 0.75e6 / 8 };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** This runs in the page. It joins as soon as it is asked for a name, and logs the time of the first frame of the lobby. */
const JOIN_AT_ONCE = `
  let hasJoined = false;
  new MutationObserver((_, watcher) => {
    const field = document.querySelector('form input');
    if (field && !hasJoined) {
      hasJoined = true;
      field.value = 'Ben';
      field.dispatchEvent(new Event('input', { bubbles: true }));
      setTimeout(() => field.form.requestSubmit());
    }
    if (!document.querySelector('.room-code')) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => console.info(performance.now())));
  }).observe(document, { childList: true, subtree: true })`;

const secondsToLobby = (browser: Browser, port: number): Promise<number> =>
  withRoom(browser, port, async (path: string) => {
    const page = await browser.newPage(PHONE);
    const session = await page.context().newCDPSession(page);
    await session.send('Network.enable');
    await session.send('Network.emulateNetworkConditions', SLOW_NETWORK);
    await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await page.addInitScript(JOIN_AT_ONCE);
    const [usableAt] = await Promise.all([
      page.waitForEvent('console', (message) => message.type() === 'info'),
      page.goto(`http://party.test:${port}${path}`),
    ]);
    await page.close();
    return Number(usableAt.text()) / 1000;
  });

function targetOf(id: string, way: string): number {
  if (id === 'king-of-the-apocalypse') return 220;
  return way === 'by a direct link' ? 350 : 400;
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;

export async function measurePages(): Promise<Figure[]> {
  const browser = await launchChromium();
  return serveBoth(async (product, release) => {
    const both = async (measure: (port: number) => Promise<number>) => ({
      value: await measure(product),
      released: await measure(release),
    });
    const figures: Figure[] = [];
    for (const game of manifests)
      for (const [way, download] of Object.entries(DOWNLOADS)) {
        const measured = await both((port) => download(browser, port, game));
        figures.push({
          name: `${game.name}: download ${way}`,
          ...measured,
          unit: 'kB',
          atMost: targetOf(game.id, way),
        });
      }
    const lobby = await both((port) => downloadToLobby(browser, port));
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) rounds.push(await both((port) => secondsToLobby(browser, port)));
    return [
      ...figures,
      { name: "From a room's link to its lobby: download", ...lobby, unit: 'kB', atMost: 120 },
      {
        name: "From a room's link to its lobby: time on a slow phone",
        value: median(rounds.map(({ value }) => value)),
        released: median(rounds.map(({ released }) => released)),
        unit: 's',
        atMost: 2,
      },
    ];
  }).finally(() => browser.close());
}
