// How long My designs takes to open with 500 designs in it, in Chromium against the real server.
import { launchChromium } from '../test/support/chromium.ts';
import { manifests } from '../test/support/games.ts';
import { serveOnLoopback } from '../test/support/server.ts';
import type { Figure } from './figure.ts';

const DESIGNS = 500;
const VERSIONS = 10;
const VISITS = 9;

/** Resolves to the time of the first frame that has the list in it, from the start of the navigation. */
const STOPWATCH = `window.opened = new Promise((resolve) => new MutationObserver((_, observer) => {
  if (!document.querySelector('.designs-row')) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
}).observe(document, { childList: true, subtree: true }));`;

/** An export of copies of the shipped maps. */
async function archive(): Promise<Buffer> {
  const games = await Promise.all(manifests.map(({ loadRules }) => loadRules()));
  const maps = games.flatMap(({ id, maps }) => Object.values(maps).map((map) => ({ game: id, map })));
  const designs = Array.from({ length: DESIGNS }, (_, at) => {
    const { game, map } = maps[at % maps.length]!;
    const json = JSON.stringify({ map });
    const versions = Array.from({ length: VERSIONS }, (_, age) => ({ version: `v${age}`, edit: 1, savedAt: at, json }));
    const head = { version: 'v0', edit: 1 };
    return { id: `d${at}`, kind: 'map', game, name: `${map.name} ${at}`, changedAt: at, head, versions };
  });
  return Buffer.from(JSON.stringify({ format: 1, designs }));
}

export async function measureDesigns(): Promise<Figure[]> {
  const [browser, server] = await Promise.all([launchChromium(), serveOnLoopback()]);
  try {
    const page = await browser.newPage();
    const address = `http://party.test:${server.port}/designs`;
    await page.addInitScript(STOPWATCH);
    await page.goto(address);
    await page
      .getByLabel('Import', { exact: true })
      .setInputFiles({ name: 'all.json', mimeType: 'application/json', buffer: await archive() });
    await page.getByText(`Imported ${DESIGNS} designs.`).waitFor({ timeout: 120_000 });
    const times: number[] = [];
    for (let visit = 0; visit < VISITS; visit++) {
      await page.goto('about:blank');
      await page.goto(address);
      times.push(await page.evaluate<number>('opened'));
    }
    const value = times.sort((a, b) => a - b)[VISITS >> 1]!;
    return [{ name: `My designs: opening the page, with ${DESIGNS} designs`, value, unit: 'ms', atMost: 300 }];
  } finally {
    await browser.close();
    await server.close();
  }
}
