// The socket class under Colyseus. Colyseus parses whatever arrives and limits nothing, so each socket first lets
// through only the frames that our clients send, at a bounded rate, and is cut off for anything else.
import type { Duplex } from 'node:stream';
import { Protocol } from '@colyseus/core';
import { WebSocket } from 'ws';
import { CHANNEL } from '../protocol/frames.ts';
import { TokenBucket } from '../protocol/token-bucket.ts';
import { SHORT, takeShortMessages } from './short-cut.ts';

export const MAX_FRAME_BYTES = 4096;

/** A player sends 30 a second. The burst covers what piles up behind a few seconds of bad network. */
export const MAX_FRAMES_PER_SECOND = 60;
export const MAX_FRAMES_IN_A_BURST = 400;

/** A client that has not said that it is in by then is cut off. */
const ENTRY_MILLISECONDS = 10_000;

/** What `client.sendBytes` would send, after `room` bytes that are left for the caller. */
export function wrapped(frame: Uint8Array, room = 0): Buffer {
  const message = Buffer.allocUnsafe(room + 2 + frame.length);
  message[room] = Protocol.ROOM_DATA_BYTES;
  message[room + 1] = CHANNEL;
  message.set(frame, room + 2);
  return message;
}

const isExpected = (message: Buffer): boolean =>
  message.length === 1
    ? message[0] === Protocol.JOIN_ROOM || message[0] === Protocol.LEAVE_ROOM
    : message[0] === Protocol.ROOM_DATA_BYTES && message[1] === CHANNEL;

interface Listener {
  /** The client is ready for our frames. */
  onEntry(): void;
  onFrame(frame: Uint8Array): void;
}

export class GuardedSocket extends WebSocket {
  private wire!: Duplex;
  private readonly tokenBucket = new TokenBucket(MAX_FRAMES_PER_SECOND, MAX_FRAMES_IN_A_BURST);
  private listener: Listener | undefined;
  private entry: NodeJS.Timeout | undefined;

  /** Give it the connection under it, before anything has been read. */
  attach(wire: Duplex): void {
    this.wire = wire;
    takeShortMessages(wire, (message) => this.readyState === WebSocket.OPEN && this.emit('message', message, true));
  }

  /** Our own frames go straight to the listener. */
  listen(listener: Listener): void {
    this.listener = listener;
    this.entry = setTimeout(() => this.terminate(), ENTRY_MILLISECONDS).unref();
  }

  /** Nearly every frame is short, and one write for it costs far less than the two that `send` makes. */
  sendFrame(frame: Uint8Array): void {
    if (this.readyState !== WebSocket.OPEN) return;
    if (frame.length + 2 > SHORT.maxBytes) {
      this.send(wrapped(frame));
      return;
    }
    const message = wrapped(frame, 2);
    message[0] = SHORT.mark;
    message[1] = frame.length + 2;
    this.wire.write(message);
  }

  override emit(event: string | symbol, ...details: unknown[]): boolean {
    if (event !== 'message' && event !== 'ping' && event !== 'pong') return super.emit(event, ...details);
    const message = details[0] as Buffer;
    if (!this.tokenBucket.take(performance.now()) || (event === 'message' && !isExpected(message))) {
      this.terminate();
      return false;
    }
    if (event !== 'message') return super.emit(event, ...details);
    if (message.length > 1) {
      if (!this.entry)
        this.listener?.onFrame(new Uint8Array(message.buffer, message.byteOffset + 2, message.length - 2));
      return true;
    }
    if (message[0] === Protocol.JOIN_ROOM && this.entry) {
      clearTimeout(this.entry);
      this.entry = undefined;
      this.listener!.onEntry();
    }
    return super.emit(event, ...details);
  }
}
