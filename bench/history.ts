// How long the history takes to open for someone with 10,000 results, in Chromium against the real server.
import { join } from 'node:path';
import { openDatabase } from '../src/server/storage/open.ts';
import { addSolo } from '../src/server/storage/queries/history.ts';
import { setReplay } from '../src/server/storage/queries/matches.ts';
import { store } from '../src/server/storage/queries/rooms.ts';
import { played, roomWriteOf } from '../test/history/matches.ts';
import { launchChromium } from '../test/support/chromium.ts';
import { manifests } from '../test/support/games.ts';
import { scratchFolder } from '../test/support/processes.ts';
import { serveOnLoopback } from '../test/support/server.ts';
import { visit } from '../test/support/visitor.ts';
import type { Figure } from './figure.ts';

const EVENINGS = 500;
const MATCHES_AN_EVENING = 10;
const SOLO_MATCHES = 5000;
const FRIENDS = 50;
const OPENINGS = 7;

async function fill(file: string, profile: string, evenings: number, soloMatches: number): Promise<void> {
  const db = await openDatabase(file);
  const matchOf = (count: number, rivals: string[]) => {
    const scores = Object.fromEntries([profile, ...rivals].map((name, seat) => [name, (count * (seat + 3)) % 17]));
    return played(scores, { game: manifests[count % manifests.length]!.id });
  };
  for (let evening = 0; evening < evenings; evening++) {
    const friends = [0, 1, 2].map((each) => `Friend ${(evening + each) % FRIENDS}`);
    const matches = Array.from({ length: MATCHES_AN_EVENING }, (_, count) => matchOf(evening + count, friends));
    await store(db, 'bench', [roomWriteOf(`${profile}-${evening}`, matches)]);
    for (const { id } of matches) await setReplay(db, id, new Uint8Array(1000));
  }
  for (let count = 0; count < soloMatches; count++)
    await addSolo(db, profile, matchOf(count, ['easy bot', 'hard bot']));
  await db.destroy();
}

/** Runs in the page: the time from the start of its navigation until the list and the curve are laid out. */
const NOTE_OPENING = `new MutationObserver(() => {
  const isShown = document.querySelector('.history-entry') && document.querySelector('.history-curve')?.offsetHeight;
  if (isShown) window.openedAt ??= performance.now();
}).observe(document, { childList: true, subtree: true })`;

export async function measureHistory(): Promise<Figure[]> {
  let remove = (): void => {};
  const database = join(
    scratchFolder((work: () => void) => {
      remove = work;
    }),
    'rumpus.db',
  );
  const [browser, server] = await Promise.all([launchChromium(), serveOnLoopback({ database })]);
  async function timeWith(evenings: number, soloMatches: number): Promise<number> {
    const { page, leave } = await visit(browser, `http://party.test:${server.port}/`, { scripts: [NOTE_OPENING] });
    const making = `fetch('/api/profiles', { method: 'POST', body: '{"name":"Ana","look":1}' }).then((answer) => answer.json())`;
    await fill(database, (await page.evaluate(making)).id, evenings, soloMatches);
    const times: number[] = [];
    for (let opening = 0; opening < OPENINGS; opening++) {
      await page.goto(`http://party.test:${server.port}/history`);
      times.push(
        await (await page.waitForFunction(() => Object(globalThis).openedAt, undefined, { polling: 200 })).jsonValue(),
      );
    }
    if (process.env.SHOTS)
      await page.screenshot({ path: `${process.env.SHOTS}/history-${evenings}.png`, fullPage: true });
    await leave();
    return times.sort((a, b) => a - b)[Math.floor(OPENINGS / 2)]!;
  }
  try {
    const [few, many] = [await timeWith(EVENINGS / 100, SOLO_MATCHES / 100), await timeWith(EVENINGS, SOLO_MATCHES)];
    return [
      { name: 'History: opening it with 10,000 results', value: many, unit: 'ms', atMost: 300 },
      { name: 'History: 10,000 results against 100', value: many / few, unit: 'times' },
    ];
  } finally {
    await browser.close();
    await server.close();
    remove();
  }
}
