// The socket class under Colyseus. Colyseus parses whatever arrives and limits nothing, so each socket first lets
// through only the frames that our clients send, at a bounded rate, and is cut off for anything else.
import { Protocol } from '@colyseus/core';
import { WebSocket } from 'ws';

/** Colyseus's message type for our frames. */
export const CHANNEL = 0;

export const MOST_FRAME_BYTES = 4096;

/** A player sends 30 a second. The burst covers what piles up behind a few seconds of bad network. */
export const MOST_FRAMES_PER_SECOND = 60;
export const MOST_FRAMES_IN_A_BURST = 400;

const isExpected = (frame: Buffer): boolean =>
  frame.length === 1
    ? frame[0] === Protocol.JOIN_ROOM || frame[0] === Protocol.LEAVE_ROOM
    : frame[0] === Protocol.ROOM_DATA_BYTES && frame[1] === CHANNEL;

export class GuardedSocket extends WebSocket {
  private allowance = MOST_FRAMES_IN_A_BURST;
  private countedAt = performance.now();

  override emit(event: string | symbol, ...details: unknown[]): boolean {
    const isIncoming = event === 'message' || event === 'ping' || event === 'pong';
    if (isIncoming && !(this.isWithinRate() && (event !== 'message' || isExpected(details[0] as Buffer)))) {
      this.terminate();
      return false;
    }
    return super.emit(event, ...details);
  }

  private isWithinRate(): boolean {
    const now = performance.now();
    const earned = ((now - this.countedAt) / 1000) * MOST_FRAMES_PER_SECOND;
    this.countedAt = now;
    this.allowance = Math.min(MOST_FRAMES_IN_A_BURST, this.allowance + earned) - 1;
    return this.allowance >= 0;
  }
}
