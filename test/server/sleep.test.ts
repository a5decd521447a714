// The host's computer sleeps. To a process, its clock then jumps forward.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { awakeClock } from '../../src/room/clock.ts';
import { BOARD_GAME, openParty } from '../support/party.ts';
import { soon } from '../support/processes.ts';
import { serveOnLoopback } from '../support/server.ts';

test("a room's clock counts short gaps in full, and only the start of a long one", () => {
  const times = [500, 510, 2400, 62_400, 62_410];
  const now = awakeClock(() => times.shift());
  expect([now(), now(), now(), now()]).toEqual([510, 2400, 4400, 4410]);
});

test('a turn timer does not run while the server is asleep', async () => {
  let slept = 0;
  const { arcade, close } = await serveOnLoopback({ now: () => performance.now() + slept });
  onTestFinished(close);
  const { guests } = await openParty([arcade, arcade], { ...BOARD_GAME, choices: { tuning: { turnSeconds: 30 } } });
  const [ana] = guests;
  for (const guest of guests) guest.isPlaying = false;
  await sleep(300);
  const { after } = ana.seat.newest;
  slept = 31_000;
  await sleep(100);
  const views = [];
  ana.onView = ({ newest }) => views.push(newest);
  ana.ask({ type: 'follow', match: 1 });
  await soon(() => views.length).toBeGreaterThan(0);
  expect(views[0].after).toBe(after);
  expect(views[0].secondsLeft).toBeGreaterThan(10);
});
