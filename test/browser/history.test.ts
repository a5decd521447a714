// What someone has played is there when he comes back.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Guest } from '../support/guest.ts';
import { inspect } from '../support/inspect.ts';
import { serveStatically } from '../support/static-host.ts';
import { openArcade } from './arcade.ts';

const arcade = await openArcade();

const entriesOf = ({ page }) => page.locator('.history-entry strong').allTextContents();
const follow = ({ page }, name) => page.getByRole('link', { name, exact: true }).first().click();

async function exported({ page, press }) {
  const [download] = await Promise.all([page.waitForEvent('download'), press('Export my history')]);
  return JSON.parse(readFileSync(await download.path(), 'utf8'));
}

/** The worker's clock runs fast, so the match is soon over. */
async function playAlone(player) {
  await player.page.getByRole('link', { name: 'Play Crown Chase' }).click();
  await player.untilPhase('playing');
  await player.page.workers()[0].evaluate(() => {
    const real = performance.now.bind(performance);
    performance.now = () => real() * 50;
  });
  const results = await player.results();
  await player.press('Back to the arcade');
  return results;
}

test("an evening is in its players' history, where its old link leads them, and strangers see none of it", async () => {
  const ana = await arcade.visit('/');
  const code = await ana.hostAs('Ana');
  const ben = new Guest(arcade.server.arcade, code, { name: '<b>Ben</b>', look: 9 });
  await ana.page.getByText('<b>Ben</b>').waitFor();
  await ana.pick('Match length', '1 min');
  // Bots play both seats, so that there are figures to give awards for.
  await ana.setHidden(true);
  await ana.press('Start');
  await ana.page.locator('.match').waitFor();
  arcade.clock.speed = 30;
  await expect.poll(() => ben.status.match?.outcome).toBeDefined();
  arcade.clock.speed = 1;
  await ana.setHidden(false);
  await ana.press('Change game');
  await ana.press('On to the podium');
  await ana.page.getByRole('list', { name: 'Awards' }).waitFor();
  await inspect(ana, 'podium-awards');
  const textsOf = (label) => ana.page.getByRole('list', { name: label }).getByRole('listitem').allTextContents();
  const [standings, awards] = [await textsOf('Scoreboard'), await textsOf('Awards')];
  const { id } = ben.status.evening;

  // A guest who arrives while nobody is there waits, and is let in with the first who is back.
  await ana.press('Leave room');
  ben.close();
  const early = await arcade.visit(`/r/${code}`);
  await early.enterAs('Early');
  await early.page.getByText('Nobody is in this room just now.').waitFor();
  const back = new Guest(arcade.server.arcade, code, { name: 'Ben', token: ben.token });
  await early.press('Leave room');

  // Once everyone has left it, the room closes for good.
  back.ask({ type: 'leave' });
  arcade.clock.speed = 30;
  await expect
    .poll(async () => (await fetch(`${arcade.server.here}/api/rooms/${code}`)).status, { interval: 1000 })
    .toBe(404);
  back.close();

  await follow(ana, 'History');
  await expect.poll(() => entriesOf(ana)).toEqual([expect.stringMatching(`^Room ${code}: [12].. of 2`)]);
  await inspect(ana, 'history');
  await ana.page.goto(`${ana.origin}/r/${code}`);
  await ana.page.waitForURL(`**/history/${id}`);
  await ana.page.locator('.history-entry summary').click();
  expect([await textsOf('Scoreboard'), await textsOf('Awards')]).toEqual([standings, awards]);
  await inspect(ana, 'history-evening');
  await follow(ana, 'Replay');
  await ana.page.locator('.replay').waitFor();
  await ana.press('Close the replay');
  await ana.page.waitForURL(`**/history/${id}`);
  await follow(ana, 'History');
  expect((await exported(ana)).entries).toMatchObject([
    { evening: { room: code, results: [{ game: 'crown-chase' }] } },
  ]);

  const stranger = await arcade.visit(`/history/${id}`);
  await stranger.page.getByText('There is no such evening in your history').waitFor();
  await stranger.page.goto(`${stranger.origin}/r/${code}`);
  await stranger.page.getByText(`There is no room ${code}`).waitFor();
});

test('a solo match is in the history with its replay, also once the browser has lost its storage, until it is deleted', async () => {
  const player = await arcade.visit('/');
  const sent = player.page.waitForResponse(/\/solo\/[\w-]+$/);
  const results = await playAlone(player);
  await sent;
  await player.page.goto('about:blank');
  const tools = await player.page.context().newCDPSession(player.page);
  await tools.send('Storage.clearDataForOrigin', { origin: player.origin, storageTypes: 'indexeddb,local_storage' });
  await player.page.goto(`${player.origin}/history`);
  await player.page.locator('.history-entry summary').click();
  expect(await player.page.locator('.history-entry td bdi').allTextContents()).toEqual(results.map(([, name]) => name));
  await player.page.getByText('Your rating over 1 rated match').waitFor();
  await follow(player, 'Replay');
  await player.page.locator('.replay').waitFor();
  await player.page.goBack();
  await player.confirm('Delete my history');
  await player.page.getByText('Nothing here yet').waitFor();
  await player.page.reload();
  await player.page.getByText('Nothing here yet').waitFor();
  await inspect(player, 'history-empty');
});

test('a static host has the history of solo matches, with their replays and an export', async () => {
  const player = await arcade.visit('/arcade/', { port: await serveStatically() });
  await playAlone(player);
  await follow(player, 'History');
  await player.page.getByText('Your rating over 1 rated match').waitFor();
  await follow(player, 'Replay');
  await player.page.locator('.replay').waitFor();
  await player.press('Close the replay');
  await expect.poll(() => entriesOf(player)).toEqual([expect.stringContaining('Crown Chase')]);
  expect(await exported(player)).toMatchObject({ format: 1, entries: [{ solo: { game: 'crown-chase' } }] });
});
