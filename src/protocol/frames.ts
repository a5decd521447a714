// The kinds of frame on the wire. The first byte tells them apart.
import { BitReader, BitWriter, WireError } from './bits.ts';

export const TEXT_FRAME = 0;
export const INPUTS_FRAME = 1;
export const SNAPSHOT_FRAME = 2;
export const DESIGN_FRAME = 3;
/** See `controller.ts` for these two. */
export const CONTROLLER_FRAME = 4;
export const SEATS_FRAME = 5;

/** A room that has nothing else to send sends a pulse this often. */
export const PULSE_SECONDS = 2;

/** The Colyseus message type that carries every frame, in both directions. */
export const CHANNEL = 0;

/** One end of an ordered, reliable connection. */
export interface Connection {
  send(frame: Uint8Array): void;
  /** Earlier frames are still waiting to go out. The sender should skip any frame that a later one will replace. */
  isBackedUp(): boolean;
  close(): void;
}

const writer = new BitWriter();

export function writeFrame(kind: number, write: (writer: BitWriter) => void): Uint8Array {
  try {
    writer.bits(kind, 8);
    write(writer);
  } catch (error) {
    // Every match shares this writer, so a fault in one must leave nothing behind in it.
    writer.finish();
    throw error;
  }
  return writer.finish();
}

export const readFrame = (frame: Uint8Array): BitReader => new BitReader(frame, 8);

export const textFrame = (message: unknown, kind = TEXT_FRAME): Uint8Array =>
  new TextEncoder().encode(String.fromCharCode(kind) + JSON.stringify(message));

export function parseTextFrame(frame: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(frame.subarray(1)));
  } catch {
    throw new WireError('The message is not JSON.');
  }
}
