// A private room for the people at one screen and bots. It is the room that the server runs, with a timer of its own.
import { loadPlayable } from '../../catalog/catalog.ts';
import think from '../../catalog/thinker.ts';
import { vet } from '../../catalog/vetting.ts';
import { type Link, textFrame } from '../../protocol/frames.ts';
import type { Hello, Request } from '../../protocol/messages.ts';
import type { MatchLog } from '../../replay/log.ts';
import { Room } from '../../room/room.ts';
import type { RoomServices } from '../../room/services.ts';
import type { Design } from '../../sim/settings.ts';

const TIMER_MILLISECONDS = 5;

export interface SoloCall {
  game: string;
  mode: string | undefined;
  design: Design | undefined;
}

/** Each player has a numbered line. One with neither a hello nor a frame has closed. */
export type ToRoom = { line: number; hello?: Hello; frame?: Uint8Array } | 'replay';
export type FromRoom = { line: number; frame: Uint8Array } | { replay: Uint8Array | undefined };

export interface SoloRoom {
  post(message: ToRoom): void;
  close(): void;
}

/** The first match starts as its player joins, against easy bots, since this may be his first ever. */
export async function openSoloRoom(
  { game, mode, design }: SoloCall,
  post: (message: FromRoom) => void,
): Promise<SoloRoom> {
  const playable = await loadPlayable(game);
  const fault = design && (await vet(design));
  const links = new Map<number, Link>();
  let tokens = 0;
  let lastLog: MatchLog | undefined;
  const services: RoomServices = {
    games: new Map([[game, playable]]),
    isShared: false,
    now: () => performance.now(),
    // Thinking holds up only this worker, which has no other table.
    think,
    vet,
    drawToken: () => `solo-${++tokens}`,
    drawSeed: () => Math.floor(Math.random() * 2 ** 32),
    reportFault: (error, match) => console.error(error, match),
  };
  const room = new Room(services, ({ results }, onKept) => {
    lastLog = results.at(-1)?.log ?? lastLog;
    onKept();
  });
  const timer = setInterval(() => room.advance(), TIMER_MILLISECONDS);

  function join(line: number, hello: Hello): void {
    const link: Link = { send: (frame) => post({ line, frame }), isBackedUp: () => false, close: () => {} };
    const ask = (request: Request): void => room.receive(link, textFrame(request));
    links.set(line, link);
    room.join(link, hello);
    if (hello.beside !== undefined) return;
    if (design && !fault) room.adopt(design);
    ask({ type: 'evening', warmsUp: false });
    ask({ type: 'plan', plan: { game, level: 'easy', isCustom: true, choices: { mode: design?.mode ?? mode } } });
    if (fault) link.send(textFrame({ type: 'goodbye', text: fault }));
    else ask({ type: 'start' });
  }

  async function makeLastReplay(): Promise<Uint8Array | undefined> {
    const { makeReplay } = await import('../../replay/make.ts');
    return lastLog && makeReplay(playable.game, { ...lastLog, endedAt: Date.now() });
  }

  return {
    post(message) {
      if (message === 'replay')
        void makeLastReplay()
          .catch(() => undefined)
          .then((replay) => post({ replay }));
      else if (message.hello) join(message.line, message.hello);
      else if (message.frame) room.receive(links.get(message.line)!, message.frame);
      else room.drop(links.get(message.line)!);
    },
    close: () => clearInterval(timer),
  };
}
