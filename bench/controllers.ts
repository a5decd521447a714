// Phones as controllers, in Chromium against the real server: what a phone downloads, and how soon a push of its stick
// moves the character on the television.
import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../test/support/chromium.ts';
import { manifests } from '../test/support/games.ts';
import { UNPAINTED } from '../test/support/page-probes.ts';
import { openRelay, type Relay } from '../test/support/relay.ts';
import { serveOnLoopback } from '../test/support/server.ts';
import { joinByPhone, openTelevision } from '../test/support/television.ts';
import { visit } from '../test/support/visitor.ts';
import type { Figure } from './figure.ts';

const ROUND_TRIP_MILLISECONDS = 20;
const PUSHES = 30;

/** These run in the pages. The television draws at 60 Hz, and notes the first frame in which the character has moved. */
const WATCH_STICK = `addEventListener('pointermove', () => (window.pushedAt ??= Date.now()), { capture: true })`;
const WATCH_CHARACTER = `
  let dueAt = performance.now();
  (function frame() {
    drawFrame();
    const own = (rumpusView(1) ?? rumpusView(0))?.own;
    if (own && window.rest && Math.hypot(own.x - rest.x, own.z - rest.z) > 0.002) window.movedAt ??= Date.now();
    window.own = own;
    dueAt = Math.max(dueAt + 1000 / 60, performance.now());
    setTimeout(frame, dueAt - performance.now());
  })()`;

type Phone = Awaited<ReturnType<typeof joinByPhone>>;

/** In milliseconds, in order. A push counts only if the character stood still before it, and was free to move. */
async function timePushes(television: Page, phone: Phone): Promise<number[]> {
  const delays: number[] = [];
  await Promise.all([television.evaluate(WATCH_CHARACTER), phone.page.evaluate(WATCH_STICK)]);
  await television.waitForTimeout(4000);
  for (let push = 0; delays.length < PUSHES; push++) {
    if (push > PUSHES * 4) throw new Error('The character seldom stood still, or seldom moved.');
    await television.waitForTimeout(500);
    await television.evaluate('window.rest = window.own, window.movedAt = undefined');
    await phone.page.evaluate('window.pushedAt = undefined');
    await television.waitForTimeout(100);
    await phone.push(push % 2 ? 1 : -1, 0);
    await television.waitForTimeout(250);
    await phone.letGo();
    const delay = Number(await television.evaluate('movedAt')) - Number(await phone.page.evaluate('pushedAt'));
    if (delay > 0) delays.push(delay);
  }
  return delays.sort((a, b) => a - b);
}

async function measureGame(browser: Browser, port: number, name: string, isRealTime: boolean): Promise<Figure[]> {
  const [toTelevision, toPhone] = await Promise.all([0, 1].map(() => openRelay(port, ROUND_TRIP_MILLISECONDS / 2)));
  const through = (relay: Relay) => ({
    visit: (path: string, { scripts = [], ...options } = {}) =>
      visit(browser, `http://party.test:${relay.port}${path}`, { ...options, scripts: [...UNPAINTED, ...scripts] }),
  });
  const television = await openTelevision(through(toTelevision!));
  // The host's phone downloads most, since its lobby opens on another game.
  const phone = await joinByPhone(through(toPhone!), television.code, 'Ana', { warmsUp: true });
  await phone.pick('Game', name);
  await phone.press('Start');
  await phone.page.getByRole('button', { name: "I'm ready" }).tap();
  await phone.untilPhase('playing');
  const figures: Figure[] = [
    {
      name: `${name}: a controller's download`,
      value: (toPhone!.bytes - toPhone!.socketBytes) / 1000,
      unit: 'kB',
      atMost: 150,
    },
  ];
  if (isRealTime) {
    const delays = await timePushes(television.page, phone);
    const at = (share: number): number => delays[Math.ceil(share * delays.length) - 1]!;
    figures.push(
      { name: `${name}: from a push to the TV, median`, value: at(0.5), unit: 'ms', atMost: 60 },
      { name: `${name}: from a push to the TV, 9 in 10`, value: at(0.9), unit: 'ms', atMost: 60 },
    );
  }
  await Promise.all([television.leave(), phone.leave()]);
  for (const relay of [toTelevision!, toPhone!]) relay.close();
  return figures;
}

export async function measureControllers(): Promise<Figure[]> {
  const [browser, server] = await Promise.all([launchChromium(), serveOnLoopback()]);
  try {
    const figures: Figure[] = [];
    for (const { name, loadRules } of manifests)
      figures.push(...(await measureGame(browser, server.port, name, (await loadRules()).clock !== 'turns')));
    return figures;
  } finally {
    await browser.close();
    await server.close();
  }
}
