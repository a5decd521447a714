// A phone that is a controller sends its stick and buttons to a television, which predicts the seat and sends its inputs.
// The television answers with what the phone should show. The room relays both.
import { WireError } from './bits.ts';
import { SEATS_FRAME } from './frames.ts';

/** A controller repeats its state this often, so that silence means that it has gone. */
export const CONTROLLER_HEARTBEAT_SECONDS = 0.4;

/** A frame to or from one of the seats that a television plays. */
export interface SeatFrame {
  seat: number;
  frame: Uint8Array;
}

/** The seat in one byte, and the frame's length in three. */
const HEADER_BYTES = 4;

/** Several seats' frames go as one, so that a television keeps to the rate limit of one socket. */
export function packSeatFrames(entries: readonly SeatFrame[]): Uint8Array {
  const packed = new Uint8Array(entries.reduce((sum, { frame }) => sum + HEADER_BYTES + frame.length, 1));
  const view = new DataView(packed.buffer);
  let at = 1;
  packed[0] = SEATS_FRAME;
  for (const { seat, frame } of entries) {
    view.setUint32(at, (seat << 24) | frame.length);
    packed.set(frame, at + HEADER_BYTES);
    at += HEADER_BYTES + frame.length;
  }
  return packed;
}

/** Two for each seat of the largest table. */
export const MAX_SEAT_FRAMES = 64;

/** Throws a WireError. */
export function unpackSeatFrames(packed: Uint8Array): SeatFrame[] {
  const view = new DataView(packed.buffer, packed.byteOffset, packed.length);
  const entries: SeatFrame[] = [];
  for (let at = 1; at < packed.length; ) {
    const start = at + HEADER_BYTES;
    const end = start > packed.length ? start : start + (view.getUint32(at) & 0xffffff);
    if (end > packed.length) throw new WireError("A seat's frame is cut off.");
    if (entries.push({ seat: packed[at]!, frame: packed.subarray(start, end) }) > MAX_SEAT_FRAMES)
      throw new WireError(`A message holds at most ${MAX_SEAT_FRAMES} seats' frames.`);
    at = end;
  }
  return entries;
}
