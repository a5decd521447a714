// A private room for one player and bots. It is the room that the server runs, with a timer of its own.
import { loadPlayable } from '../../catalog/catalog.ts';
import think from '../../catalog/thinker.ts';
import type { Line } from '../../client/line.ts';
import { type Link, textFrame } from '../../protocol/frames.ts';
import type { Hello } from '../../protocol/messages.ts';
import { Room } from '../../room/room.ts';

const TIMER_MILLISECONDS = 5;

export interface SoloCall {
  game: string;
  mode: string | undefined;
  hello: Hello;
}

/** The first match starts at once, against easy bots, since this may be the player's first ever. */
export async function openSoloRoom({ game, mode, hello }: SoloCall, send: (frame: Uint8Array) => void): Promise<Line> {
  const room = new Room({
    games: new Map([[game, await loadPlayable(game)]]),
    now: () => performance.now(),
    // Thinking holds up only this worker, which has no other table.
    think,
    drawToken: () => 'solo',
    drawSeed: () => Math.floor(Math.random() * 2 ** 32),
    reportFault: (error, match) => console.error(error, match),
  });
  const timer = setInterval(() => room.advance(), TIMER_MILLISECONDS);
  const link: Link = { send, isBackedUp: () => false, close: () => clearInterval(timer) };
  room.join(link, hello);
  room.receive(link, textFrame({ type: 'plan', plan: { game, level: 'easy', choices: { mode } } }));
  room.receive(link, textFrame({ type: 'start' }));
  return { send: (frame) => room.receive(link, frame), close: link.close };
}
