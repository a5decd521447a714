// The Colyseus room that carries one of our rooms. Each of its clients becomes a `Connection`.
import { ClientState, CloseCode, Protocol, Room } from '@colyseus/core';
import type { WebSocketClient } from '@colyseus/ws-transport';
import { CHANNEL, type Connection } from '../../protocol/frames.ts';
import type { Hello } from '../../protocol/messages.ts';
import { TokenBucket } from '../../protocol/token-bucket.ts';

/** A player sends 30 frames a second. The burst covers what piles up behind a few seconds of bad network. */
const FRAME_RATE_LIMIT = { perSecond: 60, burst: 400 };

/** Several seconds of snapshots. */
const BACKED_UP_BYTES = 16_384;

/** Far more than an honest client falls behind, since a slow one is sent nothing that can be skipped. */
const MAX_UNREAD_BYTES = 1_000_000;

/** How long a goodbye message gets to go out before the socket is closed. */
const GOODBYE_MILLISECONDS = 1000;

/** What receives a room's connections and their frames. */
export interface RoomHandler {
  join(connection: Connection, hello: Hello): void;
  receive(connection: Connection, frame: Uint8Array): void;
  drop(connection: Connection): void;
}

export interface ColyseusRoomOptions {
  code: string;
  handler: RoomHandler;
  onError(error: unknown): void;
  /** How long a client has to confirm its join. */
  joinMilliseconds: number;
}

/** Whether our own client could have sent this. Colyseus would parse anything, and some malformed messages make it throw. */
function isExpected(message: Buffer, { state }: WebSocketClient): boolean {
  if (message.length > 1)
    return state === ClientState.JOINED && message[0] === Protocol.ROOM_DATA_BYTES && message[1] === CHANNEL;
  return message[0] === (state === ClientState.JOINED ? Protocol.LEAVE_ROOM : Protocol.JOIN_ROOM);
}

/** Colyseus ignores the messages of a client that is leaving, including those that have already arrived. */
function cutOff(client: WebSocketClient): void {
  client.state = ClientState.LEAVING;
  client.ref.terminate();
}

const closeSocket = (client: WebSocketClient): Promise<unknown> =>
  new Promise((resolve) => client.ref.once('close', resolve).close(CloseCode.CONSENTED));

export class ColyseusRoom extends Room<{ client: WebSocketClient }> {
  override autoDispose = false;
  /** There is no state to patch, but with no rate at all Colyseus would run a 60 Hz timer for each room. */
  override patchRate = 60_000;
  private options!: ColyseusRoomOptions;
  private readonly connections = new Map<WebSocketClient, Connection>();
  private isClosed = false;

  override onCreate(options: ColyseusRoomOptions): void {
    this.options = options;
    this.roomId = options.code;
    this.onMessageBytes(CHANNEL, (client: WebSocketClient, frame: Uint8Array) => {
      const connection = this.connections.get(client);
      if (connection) options.handler.receive(connection, frame);
    });
  }

  /** These listeners run before Colyseus's own, which it adds when this returns. */
  override onJoin(client: WebSocketClient, hello: Hello): void {
    // `maxMessagesPerSecond` has no bursts, and does not count pings and pongs.
    const bucket = new TokenBucket(FRAME_RATE_LIMIT.perSecond, FRAME_RATE_LIMIT.burst);
    const check = (isValid: boolean): void => {
      if (!isValid || !bucket.take(performance.now())) cutOff(client);
    };
    const joinTimer = setTimeout(() => cutOff(client), this.options.joinMilliseconds).unref();
    client.ref
      .on('ping', () => check(true))
      .on('pong', () => check(true))
      .on('message', (message: Buffer) => check(isExpected(message, client)))
      .once('message', () => {
        clearTimeout(joinTimer);
        // The client is admitted only now, since Colyseus queues without limit for one that has not confirmed.
        if (client.state === ClientState.JOINING && !this.isClosed) this.admit(client, hello);
      });
  }

  override onLeave(client: WebSocketClient): void {
    const connection = this.connections.get(client);
    if (connection) this.options.handler.drop(connection);
    this.connections.delete(client);
  }

  /** Without this, Colyseus lets an error in one room end the process. */
  override onUncaughtException(error: Error): void {
    this.options.onError(error.cause ?? error);
  }

  /** Closes every socket without telling the handler, so that the room is stored with its members in place. */
  async close(): Promise<void> {
    this.isClosed = true;
    this.connections.clear();
    // With clients still in the room, `disconnect` would also wait for every unused reservation to expire.
    while (this.clients.length) await Promise.all(this.clients.map(closeSocket));
    await this.disconnect();
  }

  private admit(client: WebSocketClient, hello: Hello): void {
    const socket = client.ref;
    const connection: Connection = {
      send: (frame) => (socket.bufferedAmount > MAX_UNREAD_BYTES ? cutOff(client) : client.sendBytes(CHANNEL, frame)),
      isBackedUp: () => socket.bufferedAmount > BACKED_UP_BYTES,
      close: () => void setTimeout(() => client.leave(), GOODBYE_MILLISECONDS).unref(),
    };
    this.connections.set(client, connection);
    try {
      this.options.handler.join(connection, hello);
    } catch (error) {
      this.options.onError(error);
    }
  }
}
