// Two rooms that keep playing while a test does its worst to their server, and that note what they were told.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { createRoom } from '../../src/client/online.ts';
import { between, createRandom } from '../../src/engine/random.ts';
import { rumpus } from '../cli/rumpus.ts';
import { Guest } from './guest.ts';
import { soon } from './processes.ts';
import { SEED } from './seed.ts';

const progressOf = ({ seat }) => seat?.newest?.after ?? seat?.newest?.tick;

/** `returns` gets a guest's last progress before each drop, and his first after it. */
function noteReturns(guest) {
  let before;
  guest.returns = [];
  guest.onDrop = () => {
    if (guest.status?.match?.phase === 'playing') before ??= progressOf(guest);
  };
  guest.onView = () => {
    if (before === undefined) return;
    const { phase, secondsToStart } = guest.status.match;
    guest.returns.push({ before, after: progressOf(guest), isCountingDown: phase === 'paused' && secondsToStart >= 0 });
    before = undefined;
  };
}

/** `arcades` are where each of its guests comes in. The host starts another match whenever one is over. */
export async function openParty(arcades, plan) {
  const code = await createRoom(arcades[0]);
  const guests = [];
  for (const [index, arcade] of arcades.entries()) {
    guests.push(new Guest(arcade, code, { name: `Guest ${index}` }));
    noteReturns(guests[index]);
    await soon(() => guests[index].status).toBeDefined();
  }
  const party = { code, guests, results: new Set(), isOn: true };
  const hostOf = () => guests.find(({ id, status }) => status.host === id);
  hostOf().ask({ type: 'evening', warmsUp: false });
  hostOf().ask({ type: 'plan', plan: { level: 'easy', ...plan } });
  const timer = setInterval(() => {
    for (const { status } of guests) if (status.match?.replay) party.results.add(status.match.replay);
    const isBetween = !hostOf()?.status.match || hostOf().status.match.outcome;
    const isAllHere =
      guests.every(({ isOnline }) => isOnline) && hostOf()?.status.members.every((each) => each.isConnected);
    if (party.isOn && isBetween && isAllHere) hostOf().ask({ type: 'start' });
  }, 300);
  onTestFinished(() => {
    clearInterval(timer);
    for (const guest of guests) guest.close();
  });
  await expectPlaying(party);
  return party;
}

export const BOARD_GAME = { game: 'king-of-the-apocalypse', choices: {} };
export const CHASE = { game: 'crown-chase', choices: { players: 2, tuning: { matchSeconds: 300 } } };

/** Every guest sees his match move on. */
export async function expectPlaying({ guests }) {
  for (const guest of guests) {
    await soon(() => guest.isOnline && guest.status.match?.phase === 'playing' && progressOf(guest) >= 0).toBe(true);
    const now = progressOf(guest);
    await soon(
      () => guest.status.match.phase === 'playing' && progressOf(guest) >= 0 && progressOf(guest) !== now,
    ).toBe(true);
  }
}

/** Stops a party of the board game, and holds what storage and its scoreboard say against what its guests saw. */
export async function expectEachResultOnce(party, storageFlags) {
  const [guest] = party.guests;
  party.isOn = false;
  await sleep(700);
  await soon(() => party.results.has(guest.status.match.replay), 200_000).toBe(true);
  const stored = async () => JSON.parse((await rumpus(['results', ...storageFlags, '--last', '999', '--json'])).stdout);
  const ids = async () => (await stored()).filter(({ room }) => room === party.code).map(({ id }) => id);
  await soon(async () => (await ids()).sort()).toEqual([...party.results].sort());
  // A duel is worth 12 points in all, whether it is won or drawn.
  expect(guest.status.evening.standings.reduce((sum, { points }) => sum + points, 0)).toBe(12 * party.results.size);
  expect(party.guests.map(({ ending }) => ending)).toEqual([undefined, undefined]);
}

/** `crash` kills a server at once, and resolves when there is one to come back to. */
export async function expectToSurvive(crash, arcade, storageFlags) {
  const random = createRandom(SEED);
  const [duel, chase] = [await openParty([arcade, arcade], BOARD_GAME), await openParty([arcade], CHASE)];
  const returnsOf = ({ guests }) => guests.flatMap(({ returns }) => returns);
  for (let time = 0; time < 4 || !duel.results.size || !returnsOf(chase).length || !returnsOf(duel).length; time++) {
    await sleep(between(random, 100, 1500));
    await crash(time);
    await Promise.all([duel, chase].map(expectPlaying));
  }
  for (const { before, after } of returnsOf(duel)) expect(after).toBeGreaterThanOrEqual(before);
  for (const { before, after } of returnsOf(chase)) expect(after).toBeGreaterThanOrEqual(before - 2 * 60);
  expect(returnsOf(chase).every(({ isCountingDown }) => isCountingDown)).toBe(true);
  await expectEachResultOnce(duel, storageFlags);
  return duel;
}
