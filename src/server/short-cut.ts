// Nearly every WebSocket message here is a few bytes long, and the streams around `ws` cost about as much as acting
// on one does. So short ones are read straight from the connection, and `ws` gets all the rest.
import type { Duplex } from 'node:stream';

/** The first byte of a whole, binary message, and the most that its second byte can give as its length. */
export const SHORT = { mark: 0x82, maxBytes: 125 };

/** In the second byte of whatever a client sends. */
const MASKED = 0x80;
const MASK_BYTES = 4;

/** Where the frame that starts at `at` ends, or Infinity if that cannot be told from this chunk. */
function endOfFrame(chunk: Buffer, at: number): number {
  const length = (chunk[at + 1] ?? 0) - MASKED;
  if (length >= 0 && length <= SHORT.maxBytes) return at + 2 + MASK_BYTES + length;
  const isMiddling = length === SHORT.maxBytes + 1 && at + 4 <= chunk.length;
  return isMiddling ? at + 4 + MASK_BYTES + chunk.readUInt16BE(at + 2) : Number.POSITIVE_INFINITY;
}

function unmasked(frame: Buffer): Buffer {
  const message = frame.subarray(2 + MASK_BYTES);
  for (let at = 0; at < message.length; at++) message[at]! ^= frame[2 + (at % MASK_BYTES)]!;
  return message;
}

/** Takes each chunk that is exactly one short message, for as long as every chunk has ended where a frame does. */
export function takeShortMessages(wire: Duplex, onMessage: (message: Buffer) => void): void {
  const push = wire.push.bind(wire);
  let isInStep = wire.readableLength === 0;
  wire.push = (chunk: Buffer | null): boolean => {
    if (!chunk || !isInStep) return push(chunk);
    let end = endOfFrame(chunk, 0);
    const isShort = chunk[0] === SHORT.mark && end === chunk.length && chunk[1]! - MASKED <= SHORT.maxBytes;
    // It must not overtake a chunk that still waits in the stream.
    if (isShort && !wire.readableLength) {
      onMessage(unmasked(chunk));
      return true;
    }
    while (end < chunk.length) end = endOfFrame(chunk, end);
    isInStep = end === chunk.length;
    return push(chunk);
  };
}
