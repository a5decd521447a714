// What a first visit downloads, and what a frame costs in draw calls, in Chromium against the real server.
import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import type { Browser } from 'playwright-core';
import { launchChromium } from '../test/support/chromium.ts';
import { countGpuWork } from '../test/support/page-probes.ts';
import { serveOnLoopback } from '../test/support/server.ts';
import { visit } from '../test/support/visitor.ts';
import type { Figure } from './figure.ts';

const FRAMES = 20;

/** Bytes are counted on the wire, by a relay, so headers and the worker's scripts are included. */
async function firstVisit(
  browser: Browser,
  port: number,
  start: (player: Visitor) => Promise<void>,
): Promise<[number, number]> {
  let bytes = 0;
  const relay = createServer((near) => {
    const far = connect(port, '127.0.0.1').on('data', ({ length }) => {
      bytes += length;
    });
    for (const socket of [near, far]) socket.on('error', () => {});
    near.pipe(far).pipe(near);
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  const address = `http://party.test:${(relay.address() as AddressInfo).port}/`;
  const player = await visit(browser, address, { scripts: [countGpuWork], viewport: { width: 640, height: 360 } });
  await start(player);
  await player.untilTick(0);
  await player.draw();
  const kilobytes = bytes / 1000;
  let drawCalls = 0;
  for (let frame = 0; frame < FRAMES; frame++) {
    await player.untilTick(frame * 45);
    drawCalls = Math.max(drawCalls, await player.page.evaluate('gpu.drawCalls = 0, drawFrame(), gpu.drawCalls'));
  }
  await player.leave();
  relay.close();
  return [kilobytes, drawCalls];
}

type Visitor = Awaited<ReturnType<typeof visit>>;

export async function measurePages(): Promise<Figure[]> {
  const [browser, server] = await Promise.all([launchChromium(), serveOnLoopback()]);
  try {
    const [solo, callsForFour] = await firstVisit(browser, server.port, ({ page }) =>
      page.getByRole('link', { name: 'Play Crown Chase' }).click(),
    );
    const [online, callsForEight] = await firstVisit(browser, server.port, async (player) => {
      await player.hostAs('Ana');
      await player.pick('Seats', '8');
      await player.press('Start');
    });
    return [
      { name: 'Crown Chase: download before first play, solo', value: solo, unit: 'kB', atMost: 700 },
      { name: 'Crown Chase: download before first play, in a room', value: online, unit: 'kB', atMost: 700 },
      { name: 'Crown Chase: most draw calls in a frame, four players', value: callsForFour, unit: '', atMost: 100 },
      { name: 'Crown Chase: most draw calls in a frame, eight players', value: callsForEight, unit: '', atMost: 100 },
    ];
  } finally {
    await browser.close();
    await server.close();
  }
}
