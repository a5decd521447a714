// What a browser with an empty cache downloads, in kB on the wire, with headers. The benchmark also runs these on the release.
import { UNPAINTED } from './page-probes.ts';
import { openRelay } from './relay.ts';
import { visit } from './visitor.ts';

const SMALL = { scripts: UNPAINTED, viewport: { width: 640, height: 360 } };

async function kilobytesOf(browser, port, path, act) {
  const relay = await openRelay(port);
  const visitor = await visit(browser, `http://party.test:${relay.port}${path}`, SMALL);
  try {
    await act(visitor);
    if (visitor.errors.length) throw new Error(`The page threw. ${visitor.errors.join(' ')}`);
    return (relay.bytes - relay.socketBytes) / 1000;
  } finally {
    await visitor.leave();
    relay.close();
  }
}

/** A solo match that needs the mouse is ready while it waits for a click. */
async function untilPlayable({ page, draw }) {
  await page.locator('.match[data-phase=playing], .match[data-phase=paused] .controls-cover:not([hidden])').waitFor();
  await page.waitForFunction(() => window.rumpusView?.(), undefined, { polling: 50 });
  await draw();
}

const untilPictured = ({ page }) =>
  page.waitForFunction(() => document.images.length && [...document.images].every((each) => each.complete), undefined, {
    polling: 50,
  });

/** The ways to a first match of a game. */
export const DOWNLOADS = {
  'from the front page': (browser, port, { name }) =>
    kilobytesOf(browser, port, '/', async (visitor) => {
      await untilPictured(visitor);
      await visitor.page.getByRole('link', { name: `Play ${name}` }).click();
      await untilPlayable(visitor);
    }),
  'by a direct link': (browser, port, { id }) => kilobytesOf(browser, port, `/play/${id}`, untilPlayable),
  'as the host of a room': (browser, port, { name }) =>
    kilobytesOf(browser, port, '/', async (visitor) => {
      await untilPictured(visitor);
      await visitor.hostAs('Ana');
      await visitor.pick('Game', name);
      await visitor.press('Start');
      await untilPlayable(visitor);
    }),
};

/** Gives `work` the path of a room that has a host in it. */
export async function withRoom(browser, port, work) {
  const host = await visit(browser, `http://party.test:${port}/`, SMALL);
  try {
    return await work(`/r/${await host.hostAs('Ana')}`);
  } finally {
    await host.leave();
  }
}

/** The scripts that a lobby asks for, which are the next game's and the QR code's, are held back and not counted. */
export const downloadToLobby = (browser, port) =>
  withRoom(browser, port, (path) =>
    kilobytesOf(browser, port, path, async (visitor) => {
      let isInRoom = false;
      visitor.page.on('websocket', () => {
        isInRoom = true;
      });
      await visitor.page.route(/\.(js|css)$/, (route) => isInRoom || route.continue());
      await visitor.enterAs('Ben');
      await visitor.page.locator('.room-code').waitFor();
      await untilPictured(visitor);
    }),
  );
