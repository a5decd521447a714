// The host's computer sleeps. To a process, that is the same as being stopped and continued.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { awakeClock } from '../../src/room/clock.ts';
import { BOARD_GAME, openParty } from '../support/party.ts';
import { freePort, Rumpus, scratchFolder, soon } from '../support/processes.ts';

test("a room's clock counts short gaps in full, and only the start of a long one", () => {
  const times = [500, 510, 2400, 62_400, 62_410];
  const now = awakeClock(() => times.shift());
  expect([now(), now(), now(), now()]).toEqual([510, 2400, 4400, 4410]);
});

test('a turn timer does not run while the server is asleep', async () => {
  const server = await new Rumpus(await freePort(), scratchFolder(onTestFinished)).start();
  onTestFinished(() => server.stop());
  const arcade = await server.arcade();
  const { guests } = await openParty([arcade, arcade], { ...BOARD_GAME, choices: { tuning: { turnSeconds: 30 } } });
  const [ana] = guests;
  for (const guest of guests) guest.isPlaying = false;
  await sleep(500);
  const { after } = ana.seat.newest;
  server.child.kill('SIGSTOP');
  await sleep(31_000);
  const views = [];
  ana.onView = ({ newest }) => views.push(newest);
  server.child.kill('SIGCONT');
  await soon(() => views.length).toBeGreaterThan(0);
  expect(views[0].after).toBe(after);
  expect(views[0].secondsLeft).toBeGreaterThan(10);
});
