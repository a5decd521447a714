// A layer's tile numbers, however they are packed.
import { Gunzip, gzipSync, Unzlib, zlibSync } from 'fflate';
import { Fault, quoted } from '../../../../src/engine/files/fault.ts';

/** Input is fed in chunks this small, so that a stream cannot inflate far past its limit before it is stopped. */
const SIP_BYTES = 256;

/** fflate does not test a stream's checksum, but it writes one. */
function isIntact(packed: Uint8Array, bytes: Uint8Array, compression: string): boolean {
  const [pack, size] = compression === 'gzip' ? [gzipSync, 8] : [zlibSync, 4];
  return packed.subarray(-size).join() === pack(bytes, { level: 0 }).subarray(-size).join();
}

/** It stops soon after `max` bytes. */
function unpack(text: string, compression: string, max: number): Uint8Array {
  const packed = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  if (!compression) return packed;
  const bytes = new Uint8Array(max + 1);
  let size = 0;
  const stream = new (compression === 'gzip' ? Gunzip : Unzlib)((part: Uint8Array) => {
    if (size <= max) bytes.set(part.subarray(0, max + 1 - size), size);
    size += part.length;
  });
  for (let at = 0; at < packed.length && size <= max; at += SIP_BYTES)
    stream.push(packed.subarray(at, at + SIP_BYTES), at + SIP_BYTES >= packed.length);
  if (size === max && !isIntact(packed, bytes.subarray(0, size), compression)) throw new Error('Wrong checksum.');
  return bytes.subarray(0, size);
}

/** `layer` is what to call it in a message. */
export function gidsIn(data: string | number[], compression: string, count: number, layer: string): number[] {
  const misfit = (): Fault => new Fault(`${layer} does not hold the ${count} tiles that its size says.`);
  if (typeof data !== 'string') {
    if (data.length !== count) throw misfit();
    return data;
  }
  if (!['', 'zlib', 'gzip'].includes(compression)) {
    const cure = 'In the map properties, set the tile layer format to CSV, zlib or gzip.';
    throw new Fault(`${layer} is compressed with ${quoted(compression)}, which Rumpus cannot read. ${cure}`);
  }
  let bytes: Uint8Array;
  try {
    bytes = unpack(data, compression, count * 4);
  } catch {
    throw new Fault(`the data of ${layer} is damaged.`);
  }
  if (bytes.length !== count * 4) throw misfit();
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return Array.from({ length: count }, (_, index) => view.getUint32(index * 4, true));
}
