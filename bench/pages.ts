// What a first visit downloads, and what a frame costs in draw calls, in Chromium against the real server.
import type { Browser } from 'playwright-core';
import { crownChase } from '../games/crown-chase/rules/game.ts';
import { launchChromium } from '../test/support/chromium.ts';
import { countGpuWork, skipPainting } from '../test/support/page-probes.ts';
import { serveOnLoopback } from '../test/support/server.ts';
import { visit } from '../test/support/visitor.ts';
import type { Figure } from './figure.ts';
import { openRelay } from './relay.ts';

const FRAMES = 12;

/** Bytes are counted on the wire, by a relay, so headers and the worker's scripts are included. */
async function firstVisit(
  browser: Browser,
  port: number,
  start: (player: Visitor) => Promise<void>,
  frames = FRAMES,
): Promise<[number, number]> {
  const relay = await openRelay(port);
  const address = `http://party.test:${relay.port}/`;
  const player = await visit(browser, address, {
    scripts: [skipPainting, countGpuWork],
    viewport: { width: 640, height: 360 },
  });
  await start(player);
  await player.untilPhase('playing');
  await player.page.waitForFunction(() => Object(globalThis).rumpusView(), undefined, { polling: 50 });
  await player.draw();
  const kilobytes = relay.bytes / 1000;
  let drawCalls = 0;
  for (let frame = 0; frame < frames; frame++) {
    await player.untilTick(frame * 45);
    drawCalls = Math.max(drawCalls, await player.page.evaluate('gpu.drawCalls = 0, drawFrame(), gpu.drawCalls'));
  }
  await player.leave();
  relay.close();
  if (player.errors.length || (frames && !drawCalls))
    throw new Error(`The page drew nothing, or threw. ${player.errors.join(' ')}`);
  return [kilobytes, drawCalls];
}

type Visitor = Awaited<ReturnType<typeof visit>>;

/** Without `levels`, a room plays the one that it starts with. */
const GAMES: { name: string; seats: number; maxDrawCalls: number; levels?: string[] }[] = [
  { name: 'Crown Chase', seats: 8, maxDrawCalls: 100, levels: Object.values(crownChase.maps).map(({ name }) => name) },
  { name: 'Snow Wars', seats: 32, maxDrawCalls: 150 },
  { name: 'Shelter', seats: 4, maxDrawCalls: 100 },
];

async function measureGame(
  browser: Browser,
  port: number,
  { name, seats, maxDrawCalls, levels }: (typeof GAMES)[number],
): Promise<Figure[]> {
  const [solo, calls] = await firstVisit(browser, port, async ({ page, captureMouse }) => {
    await page.getByRole('link', { name: `Play ${name}` }).click();
    if (name === 'Snow Wars') await captureMouse();
  });
  const figures: Figure[] = [
    { name: `${name}: download before first play, solo`, value: solo, unit: 'kB', atMost: 700 },
    { name: `${name}: most draw calls in a frame, default seats`, value: calls, unit: '', atMost: maxDrawCalls },
  ];
  for (const level of levels ?? [undefined]) {
    const [online, callsWhenFull] = await firstVisit(browser, port, async (player) => {
      await player.hostAs('Ana');
      await player.pick('Game', name);
      if (level) await player.pick('Map', level);
      await player.pick('Seats', `${seats}`);
      await player.press('Start');
    });
    const title = level ? `${name}, ${level}` : name;
    figures.push(
      { name: `${title}: download before first play, in a room`, value: online, unit: 'kB', atMost: 700 },
      {
        name: `${title}: most draw calls in a frame, ${seats} seats`,
        value: callsWhenFull,
        unit: '',
        atMost: maxDrawCalls,
      },
    );
  }
  return figures;
}

/** A game of turns has no steady frames to count. */
async function measureTurnGame(browser: Browser, port: number, name: string): Promise<Figure[]> {
  const ways: Record<string, (player: Visitor) => Promise<void>> = {
    solo: ({ page }) => page.getByRole('link', { name: `Play ${name}` }).click(),
    async 'in a room'(player) {
      await player.hostAs('Ana');
      await player.pick('Game', name);
      await player.press('Start');
    },
  };
  const figures: Figure[] = [];
  for (const [way, start] of Object.entries(ways)) {
    const [value] = await firstVisit(browser, port, start, 0);
    figures.push({ name: `${name}: download before first play, ${way}`, value, unit: 'kB', atMost: 700 });
  }
  return figures;
}

export async function measurePages(): Promise<Figure[]> {
  const [browser, server] = await Promise.all([launchChromium(), serveOnLoopback()]);
  try {
    const figures: Figure[] = [];
    for (const game of GAMES) figures.push(...(await measureGame(browser, server.port, game)));
    for (const name of ['King of the Apocalypse', 'Zombie Attack!'])
      figures.push(...(await measureTurnGame(browser, server.port, name)));
    return figures;
  } finally {
    await browser.close();
    await server.close();
  }
}
