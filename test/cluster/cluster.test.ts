// Two processes behind nginx: finding rooms, and losing processes.
import { expect, onTestFinished, test } from 'vitest';
import { createRoom } from '../../src/client/online.ts';
import { launchChromium } from '../support/chromium.ts';
import { Guest } from '../support/guest.ts';
import { skipPainting } from '../support/page-probes.ts';
import { CHASE, expectPlaying, expectToSurvive, openParty } from '../support/party.ts';
import { soon } from '../support/processes.ts';
import { visit } from '../support/visitor.ts';
import { metricOf, openCluster } from './services.ts';

const { a, b, front, database, publicUrl } = await openCluster();
const hasLogged = ({ logged }, msg, room) => logged.some((line) => line.msg === msg && line.room === room);

test('any address finds any room, and forty from one address all get in', async () => {
  const arcades = [await a.arcade(), await b.arcade(), await front()];
  const code = await createRoom(arcades[0]);
  const guests = Array.from({ length: 40 }, (_, index) => new Guest(arcades[index % 3], code, { name: 'Sam' }));
  onTestFinished(() => guests.map((guest) => guest.close()) && undefined);
  await soon(() => guests.map(({ status }) => status?.members.filter((each) => each.isConnected).length)).toEqual(
    Array(40).fill(40),
  );
  expect([await metricOf(a, 'people'), await metricOf(b, 'people')]).toEqual([40, 0]);
  expect((await fetch(`${arcades[2].origin}/metrics`)).status).toBe(403);
});

test('processes that are killed at random moments lose no move and no result', async () => {
  const crash = async (time) => {
    await [a, b][time % 2].stop();
    await [a, b][time % 2].start();
  };
  await expectToSurvive(crash, await front(), ['--database', database]);
});

test('on SIGTERM a process hands its rooms over, and not one tick is lost', async () => {
  const chase = await openParty([await front()], CHASE);
  const [owner, heir] = hasLogged(a, 'room opened', chase.code) ? [a, b] : [b, a];
  expect(await owner.stop('SIGTERM')).toBe(0);
  await soon(() => hasLogged(heir, 'room restored', chase.code)).toBe(true);
  await expectPlaying(chase);
  const [{ before, after }] = chase.guests[0].returns;
  expect(after).toBeGreaterThanOrEqual(before);
});

test('a process that freezes loses its rooms, and runs none of them when it wakes', async () => {
  const chase = await openParty([await a.arcade(), await b.arcade()], CHASE);
  const [stayer, mover] = chase.guests;
  // This guest keeps his socket to the frozen process, and would hear it if it played on.
  clearInterval(stayer.timer);
  a.child.kill('SIGSTOP');
  onTestFinished(() => void a.child.kill('SIGCONT'));
  await soon(() => hasLogged(b, 'room restored', chase.code)).toBe(true);
  await expectPlaying({ guests: [mover] });
  const { tick } = stayer.seat.newest;
  a.child.kill('SIGCONT');
  await soon(() => hasLogged(a, 'room taken over', chase.code)).toBe(true);
  await soon(() => stayer.drops).toBe(1);
  expect(stayer.seat.newest.tick).toBe(tick);

  stayer.timer = setInterval(() => stayer.client.pass(0.05), 50);
  await expectPlaying(chase);
  expect(hasLogged(a, 'room restored', chase.code)).toBe(false);
});

test('under a sub-path, a page plays through the death of its process, with a countdown', async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const ana = await visit(browser, publicUrl, { scripts: [skipPainting] });
  const code = await ana.hostAs('Ana');
  expect(await ana.page.locator('.room-link').innerText()).toBe(`${publicUrl}/r/${code}`);
  await ana.page.reload();
  await ana.press('Start');
  await ana.untilTick(200);
  await (hasLogged(a, 'room opened', code) ? a : b).stop();
  await ana.page.getByText(/Back in \d/).waitFor();
  await ana.untilPhase('playing');
  await ana.untilTick(80);
  expect((await ana.view()).own.seat).toBe(0);
  expect(ana.errors).toEqual([]);
  expect(ana.requests.filter((url) => !url.startsWith(publicUrl) && !/^(blob|data):/.test(url))).toEqual([]);
});
