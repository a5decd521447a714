// How late a room's ticks come while another room of the same server starts and plays the costliest maps.
import { setTimeout as sleep } from 'node:timers/promises';
import { createRoom } from '../src/client/online.ts';
import type { Design } from '../src/engine/settings.ts';
import { designFrames } from '../src/protocol/designs.ts';
import type { PlanRequest } from '../src/protocol/messages.ts';
import { Guest } from '../test/support/guest.ts';
import { serveOnLoopback } from '../test/support/server.ts';

const PLAY_MS = 3000;

/** Crown Chase's. */
const TICK_MS = 1000 / 60;

async function until(isDone: () => unknown): Promise<void> {
  while (!isDone()) await sleep(20);
}

/** He asks for snapshots but builds nothing of the map, since he shares the server's thread. */
class Onlooker extends Guest {
  override async follow({ number }: { number: number }): Promise<void> {
    this.following = number;
    for (const type of ['follow', 'ready']) this.ask({ type, match: number });
  }
}

/** In milliseconds: the most by which a snapshot of the other room was later than its place in the match says. */
export async function worstLateness(
  trials: readonly { design: Design; choices: PlanRequest['choices'] }[],
): Promise<number> {
  const server = await serveOnLoopback();
  async function enter(Kind: typeof Guest): Promise<Guest> {
    const guest = new Kind(server.arcade, await createRoom(server.arcade), { name: 'Ana' });
    await until(() => guest.status);
    guest.ask({ type: 'evening', warmsUp: false });
    return guest;
  }
  const neighbour = await enter(Guest);
  const choices = { tuning: { matchSeconds: 300 } };
  neighbour.ask({ type: 'plan', plan: { game: 'crown-chase', level: 'easy', choices } });
  neighbour.ask({ type: 'start' });
  await until(() => neighbour.seat?.newest?.tick > 300);
  let [worst, last] = [0, { at: performance.now(), tick: neighbour.seat.newest.tick }];
  neighbour.onView = ({ newest: { tick } }: { newest: { tick: number } }) => {
    const at = performance.now();
    // A late snapshot is of a later tick than was due, so the gap is held against the usual three ticks.
    worst = Math.max(worst, at - last.at - Math.min(3, tick - last.tick) * TICK_MS);
    last = { at, tick };
  };
  for (const { design, choices } of trials) {
    const host = await enter(Onlooker);
    for (const frame of designFrames(design)) host.client.send(frame);
    await until(() => host.status.plan.isCustom || host.notices.length);
    host.ask({ type: 'plan', plan: { game: design.game, level: 'hard', isCustom: true, choices } });
    host.ask({ type: 'start' });
    await until(() => host.status.match?.phase === 'playing' || host.notices.length);
    if (host.notices.length) throw new Error(`${design.game}: ${host.notices[0]}`);
    await sleep(PLAY_MS);
    host.ask({ type: 'end' });
    await until(() => !host.status.match);
    host.close();
  }
  if (neighbour.status.match.phase !== 'playing') throw new Error("The other room's match ended too soon.");
  neighbour.close();
  await server.close();
  return worst;
}
