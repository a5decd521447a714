// Players on real sockets. Each runs about and sends its inputs 30 times a second, and reads what comes without
// decoding it, so that one core can be hundreds of them.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Protocol } from '@colyseus/core';
import { WebSocket } from 'ws';
import type { Arcade } from '../../dist/client/online.js';
import { crownChase as game } from '../../dist/games/crown-chase/rules/game.js';
import { batchCoder } from '../../dist/protocol/batches.js';
import { CHANNEL, parseTextFrame, TEXT_FRAME, textFrame } from '../../dist/protocol/frames.js';
import type { Report, Request } from '../../dist/protocol/messages.js';
import type { RoomStatus } from '../../dist/protocol/status.js';
import { answerWith } from './child.ts';

const batches = batchCoder(game as never);
const wrapped = (frame: Uint8Array): Buffer => Buffer.concat([Buffer.of(Protocol.ROOM_DATA_BYTES, CHANNEL), frame]);

/** Players send in turn, in this many groups, as their clocks would be spread. */
const GROUPS = 8;
const senders: ((input: typeof game.idle) => void)[] = [];
let requests = 0;
let received = 0;

async function post(url: string, body: object): Promise<Record<string, string>> {
  const headers = { 'content-type': 'application/json', 'x-forwarded-for': `guest-${++requests}` };
  return (await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) })).json() as never;
}

async function connect(origin: string, reservation: Record<string, string>): Promise<WebSocket> {
  const { publicAddress, processId, roomId, sessionId } = reservation;
  const socket = new WebSocket(
    `${origin.replace('http', 'ws')}/${publicAddress}/${processId}/${roomId}?sessionId=${sessionId}`,
  );
  await once(socket, 'message');
  socket.send(Buffer.of(Protocol.JOIN_ROOM));
  return socket.on('message', (data: Buffer) => {
    received += data.length;
  });
}

interface Player {
  socket: WebSocket;
  ask(request: Request): void;
  until(isSo: (status: RoomStatus) => unknown): Promise<RoomStatus>;
}

async function enter({ origin, build }: Arcade, code: string): Promise<Player> {
  const socket = await connect(origin, await post(`${origin}/api/rooms/${code}`, { build, hello: { name: 'Sam' } }));
  let status: RoomStatus | undefined;
  socket.on('message', (data: Buffer) => {
    const report =
      data[0] === Protocol.ROOM_DATA_BYTES && data[2] === TEXT_FRAME && (parseTextFrame(data.subarray(2)) as Report);
    if (report && report.type === 'status') status = report.status;
  });
  return {
    socket,
    ask: (request) => socket.send(wrapped(textFrame(request))),
    async until(isSo) {
      while (!status || !isSo(status)) await once(socket, 'message');
      return status;
    },
  };
}

async function openRoom(arcade: Arcade, people: number, matchSeconds: number): Promise<Player[]> {
  const { code } = await post(`${arcade.origin}/api/rooms`, arcade);
  const players: Player[] = [];
  while (players.length < people) players.push(await enter(arcade, code!));
  await players[0]!.until(({ members }) => members.length === people);
  players[0]!.ask({ type: 'evening', warmsUp: false });
  players[0]!.ask({ type: 'plan', plan: { game: game.id, level: 'easy', choices: { tuning: { matchSeconds } } } });
  return players;
}

async function startMatch(players: Player[], match: number): Promise<void> {
  players[0]!.ask({ type: 'start' });
  for (const player of players) {
    await player.until((status) => status.match?.number === match);
    player.ask({ type: 'follow', match });
  }
}

async function addTable(arcade: Arcade): Promise<void> {
  const players = await openRoom(arcade, 4, 600);
  await startMatch(players, 1);
  await players[0]!.until(({ match }) => match?.phase === 'playing');
  const startedAt = performance.now();
  for (const [seat, { socket }] of players.entries()) {
    senders.push((input) => {
      const sentAt = (performance.now() - startedAt) * 0.06;
      socket.send(wrapped(batches.write({ seat, firstTick: Math.floor(sentAt) + 6, sentAt, inputs: [input, input] })));
    });
  }
}

let turn = 0;
const begunAt = performance.now();
setInterval(() => {
  const seconds = (performance.now() - begunAt) / 1000;
  for (turn = Math.max(turn, Math.floor(seconds * 30 - 2) * GROUPS); turn < seconds * 30 * GROUPS; turn++) {
    for (let index = turn % GROUPS; index < senders.length; index += GROUPS) {
      const heading = index + seconds * (0.6 + (index % 5) / 4);
      const beat = Math.floor(turn / GROUPS) + index;
      senders[index]!({
        ...game.idle,
        moveX: Math.sin(heading),
        moveZ: Math.cos(heading),
        swipe: beat % 41 === 0,
        jump: beat % 67 === 0,
      });
    }
  }
}, 2);

answerWith({
  async addTables(arcade: Arcade, count: number) {
    for (let table = 0; table < count; table++) await addTable(arcade);
  },
  received: () => received,
  /** In rooms of one person and three bots, which each play five short matches and are left. */
  async playMatches(arcade: Arcade, matches: number) {
    async function playRoom(): Promise<void> {
      const players = await openRoom(arcade, 1, 10);
      for (let match = 1; match <= 5; match++) {
        await startMatch(players, match);
        await players[0]!.until((status) => status.match?.outcome);
      }
      players[0]!.ask({ type: 'leave' });
      await sleep(100);
      players[0]!.socket.close();
    }
    for (let played = 0; played < matches; played += 50) await Promise.all(Array.from({ length: 10 }, playRoom));
  },
});
