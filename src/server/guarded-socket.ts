// The socket class under Colyseus. Colyseus parses whatever arrives and limits nothing, so each socket first lets
// through only the frames that our clients send, at a bounded rate, and is cut off for anything else.
import { Protocol } from '@colyseus/core';
import { WebSocket } from 'ws';
import { Allowance } from '../protocol/allowance.ts';
import { CHANNEL } from '../protocol/frames.ts';

export const MOST_FRAME_BYTES = 4096;

/** A player sends 30 a second. The burst covers what piles up behind a few seconds of bad network. */
export const MOST_FRAMES_PER_SECOND = 60;
export const MOST_FRAMES_IN_A_BURST = 400;

/** What `client.sendBytes` would send, at a fraction of its cost. */
export function wrapped(frame: Uint8Array): Buffer {
  const message = Buffer.allocUnsafe(frame.length + 2);
  message[0] = Protocol.ROOM_DATA_BYTES;
  message[1] = CHANNEL;
  message.set(frame, 2);
  return message;
}

const isExpected = (frame: Buffer): boolean =>
  frame.length === 1
    ? frame[0] === Protocol.JOIN_ROOM || frame[0] === Protocol.LEAVE_ROOM
    : frame[0] === Protocol.ROOM_DATA_BYTES && frame[1] === CHANNEL;

export class GuardedSocket extends WebSocket {
  private readonly allowance = new Allowance(MOST_FRAMES_PER_SECOND, MOST_FRAMES_IN_A_BURST);

  override emit(event: string | symbol, ...details: unknown[]): boolean {
    const isIncoming = event === 'message' || event === 'ping' || event === 'pong';
    if (
      isIncoming &&
      !(this.allowance.take(performance.now()) && (event !== 'message' || isExpected(details[0] as Buffer)))
    ) {
      this.terminate();
      return false;
    }
    return super.emit(event, ...details);
  }
}
