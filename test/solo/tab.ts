// A solo room on a stepped clock and a database in memory, with a stand-in for its page.
import 'fake-indexeddb/auto';
import { afterEach, beforeEach, vi } from 'vitest';
import { TurnClient } from '../../src/client/turn-client.ts';
import { configure } from '../../src/engine/settings.ts';
import { withDatabase } from '../../src/kit/database.ts';
import { SNAPSHOT_FRAME, textFrame } from '../../src/protocol/frames.ts';
import { snapshotReader } from '../../src/protocol/snapshots.ts';
import { openSoloRoom } from '../../src/web/solo/solo-room.ts';
import { loadPlayable } from '../support/games.ts';
import { Inbox } from '../support/member.ts';

const MAX_WAIT_SECONDS = 120;

const open = new Set();

/** Gives each test of a file an empty database and a stopped clock, and closes its tabs afterwards. */
export function useTabs() {
  beforeEach(async () => {
    await withDatabase((database) => Promise.all([...database.objectStoreNames].map((name) => database.clear(name))));
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance', 'Date'] });
  });
  afterEach(async () => {
    for (const tab of open) await tab.close();
    vi.restoreAllMocks().useRealTimers();
  });
}

/** Every record of every store that has any. */
export const dump = () =>
  withDatabase(async (database) => {
    const stores = [...database.objectStoreNames].map(async (name) => [name, await database.getAll(name)]);
    return Object.fromEntries((await Promise.all(stores)).filter(([, records]) => records.length));
  });

export const load = (stores) =>
  withDatabase(async (database) => {
    for (const [name, records] of Object.entries(stores)) for (const each of records) await database.put(name, each);
  });

/** Storage takes no time on this clock: a reading waits for the writes before it. */
export async function pass(seconds) {
  for (let tenth = 0; tenth < seconds * 10; tenth++) {
    vi.advanceTimersByTime(100);
    await withDatabase((database) => database.count('soloSaves'));
  }
}

/** In a real-time game it sends no inputs, so a bot soon minds its seat. */
export async function openTab(call) {
  const { game, bots } = await loadPlayable(call.game);
  const messages = [];
  const players = [];
  const post = await openSoloRoom(call, (message) => {
    messages.push(message);
    if (message.type === 'frame') players[message.line].hear(message.frame.slice());
  });
  const heard = (type) => messages.findLast((message) => message.type === type);

  function join(hello) {
    const line = players.length;
    const send = (frame) => post({ line, frame });
    let [following, read] = [];
    const player = Object.assign(new Inbox(), {
      turns: new TurnClient(send),
      view: undefined,
      send,
      async ask(request) {
        send(textFrame(request));
        await pass(0.3);
      },
      hear(frame) {
        player.take(frame);
        const number = player.status?.match?.number;
        if (frame[0] === SNAPSHOT_FRAME) {
          if (!read) player.turns.receive(frame);
          player.view = (read?.(frame) ?? player.turns.newest).view;
        } else if (number && number !== following) {
          [following, read] = [number, game.clock === 'turns' ? undefined : snapshotReader(game, () => {})];
          queueMicrotask(() => send(textFrame({ type: 'follow', match: number })));
        }
      },
    });
    players.push(player);
    post({ line, hello });
    return player;
  }

  const tab = Object.assign(join({ name: 'Ana' }), {
    heard,
    async add(hello) {
      const player = join({ ...hello, beside: tab.token });
      await pass(0.3);
      return player;
    },
    /** For some seconds, or in a game of turns for as many plans of the people at the first table. */
    async play(amount) {
      if (game.clock !== 'turns') return pass(amount);
      const isOver = () => tab.status.match.outcome;
      const mover = () =>
        players.find(
          ({ status: { match }, turns }) =>
            match.number === tab.status.match.number && match.awaited.includes(turns.newest.seat),
        );
      const config = configure(game, tab.status.match.plan.choices, tab.last('design')?.design);
      for (let turn = 0; turn < amount && !isOver(); turn++) {
        for (let waited = 0; !isOver() && !mover(); waited += 0.5) {
          if (waited > MAX_WAIT_SECONDS) throw new Error('No person is given a turn.');
          await pass(0.5);
        }
        if (isOver()) return;
        const { turns, view } = mover();
        turns.play(bots.think(view, { config, seat: turns.newest.seat, level: 'normal', seed: 1 }));
        await pass(0.5);
      }
    },
    async close() {
      open.delete(tab);
      post({ line: 0 });
      while (!heard('closed')) await new Promise(setImmediate);
    },
  });
  open.add(tab);
  await pass(0.5);
  return tab;
}
