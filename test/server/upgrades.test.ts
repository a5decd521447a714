// A server's waiting matches go on after an upgrade that changes their rules.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SECRET_PATTERN } from '../../src/engine/secret.ts';
import { configure } from '../../src/engine/settings.ts';
import { openDatabase } from '../../src/server/storage/open.ts';
import { adopt } from '../../src/server/storage/queries/rooms.ts';
import { evening } from '../room/evening.ts';
import { loadPlayable, manifests } from '../support/games.ts';
import { BOARD_GAME, CHASE, expectPlaying, openParty } from '../support/party.ts';
import { freePort, Rumpus, scratchFolder, soon } from '../support/processes.ts';
import { serveOnLoopback } from '../support/server.ts';
import { adjustableClock } from '../support/visitor.ts';

const raised = ({ game, bots }, more = {}) => ({
  game: { ...game, rulesVersion: game.rulesVersion + 1, ...more },
  bots,
});

/** The sample has a room for each game, with a match of one person against bots. Never record it again. */
async function sampleRoom(id) {
  const file = join(scratchFolder(onTestFinished), 'rumpus.db');
  copyFileSync('test/samples/databases/rumpus-2.db', file);
  const db = await openDatabase(file);
  onTestFinished(() => db.destroy());
  const { code } = await db
    .selectFrom('rooms')
    .select('code')
    .where('record', 'like', `%"sittings":%"game":"${id}"%`)
    .executeTakeFirstOrThrow();
  return (await adopt(db, code, 'later')).stored;
}

function comeBack(playable, stored) {
  const entries = [];
  const persist = (entry, onStored) => entries.push(entry) && onStored();
  const [think, checkpointEvery] = [() => new Promise(() => {}), { seconds: 2, moves: 1 }];
  const room = evening([playable], { stored: structuredClone(stored), persist, think, checkpointEvery });
  const ana = room.join('Ana', { token: stored.record.roster.members[0].token });
  room.pass(1);
  return { ...room, ana, entries };
}

test.each(manifests)(
  'a waiting match of $name in a database of version 2 goes on under later rules',
  async ({ id }) => {
    const [playable, stored] = [await loadPlayable(id), await sampleRoom(id)];
    const [{ steps }] = stored.checkpoints.values();
    expect([steps > 0, stored.record.sittings[0].secret]).toEqual([true, expect.stringMatching(SECRET_PATTERN)]);
    const { ana, pass, faults, entries } = comeBack(raised(playable), stored);
    expect(ana.seat.newest).toEqual(comeBack(playable, stored).ana.seat.newest);
    pass(4);
    const { game } = playable;
    if (game.clock === 'turns')
      ana.seat.play(game.offers(ana.seat.newest.view, configure(game, ana.status.match.plan.choices)).slice(-1));
    pass(6);
    expect([ana.status.match.phase, ana.last('notice'), faults]).toEqual(['playing', undefined, []]);
    const { checkpoint } = entries.flatMap(({ checkpoints = [] }) => checkpoints).at(-1);
    expect([checkpoint.rulesVersion, checkpoint.steps > steps]).toEqual([game.rulesVersion + 1, true]);
  },
);

test('a match goes on from its checkpoint if storage has lost its journal, and then promises no replay', async () => {
  const [playable, stored] = [await loadPlayable('crown-chase'), await sampleRoom('crown-chase')];
  const [{ steps }] = stored.checkpoints.values();
  const { ana, entries } = comeBack(playable, { ...stored, journals: new Map() });
  expect(ana.seat.newest.tick).toBe(steps);
  expect(entries[0].checkpoints).toMatchObject([{ checkpoint: { steps, pages: 0 } }]);
  expect(JSON.parse(entries[0].record.json).sittings[0].hasReplay).toBe(false);
});

test.each([
  ['SIGTERM', 0],
  // Five seconds between checkpoints, and two for the last to be stored.
  ['SIGKILL', 7 * 60],
])('after %s and an upgrade, matches go on through their migrations', async (signal, maxTicksLost) => {
  const [data, port] = [scratchFolder(onTestFinished), await freePort()];
  const server = await new Rumpus(port, data).start();
  onTestFinished(() => server.stop());
  const arcade = await server.arcade();
  const [chase, duel] = [await openParty([arcade], CHASE), await openParty([arcade], BOARD_GAME)];
  server.setSpeed(10);
  await soon(() => chase.guests[0].seat.newest.tick).toBeGreaterThan(maxTicksLost);
  server.setSpeed(1);
  const { tick } = chase.guests[0].seat.newest;
  await soon(() => chase.guests[0].seat.newest.tick).toBeGreaterThan(tick + 60);
  await server.stop(signal);

  const migrate = vi.fn((state) => state);
  const games = await Promise.all([CHASE, BOARD_GAME].map(({ game }) => loadPlayable(game)));
  const database = join(data, 'rumpus.db');
  const clock = Object.assign(adjustableClock(), { speed: 3 });
  const later = await serveOnLoopback({
    port,
    database,
    now: clock.now,
    games: games.map((each) => raised(each, { migrate })),
  });
  onTestFinished(() => later.close());
  for (const [party, maxLost] of [
    [chase, maxTicksLost],
    [duel, 0],
  ]) {
    const [guest] = party.guests;
    await soon(() => guest.returns.length).toBe(1);
    await expectPlaying(party);
    expect(guest.returns[0].after).toBeGreaterThanOrEqual(guest.returns[0].before - maxLost);
    expect(guest.notices).toEqual([]);
  }
  // Both are live matches, whose dice come from the cipher.
  expect(migrate.mock.calls.map(([{ random }]) => random.draws > 0)).toEqual([true, true]);
});
