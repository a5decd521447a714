// The container of a replay file: a magic number, a checksum, and parts that are each compressed separately.
import crc32 from 'crc-32';
import { deflateSync, Inflate } from 'fflate';
import { Fault } from '../engine/files/fault.ts';

/** The newest. A replay is written in the oldest format that holds it, so that earlier releases read what they can. */
const FORMAT = 2;
export const EXTENSION = '.rumpus';

const MEGABYTE = 1024 * 1024;
export const MAX_BYTES = 32 * MEGABYTE;
const MAX_UNPACKED_BYTES = 128 * MEGABYTE;
export const MAX_PART_BYTES = 4 * MEGABYTE;
const MAX_PARTS = 20_000;

const MAGIC = new TextEncoder().encode('RUMPUS\x1a');
/** After the magic come the format in one byte, and the file's length and the checksum of the parts in four each. */
const AT = { format: 7, length: 8, checksum: 12, parts: 16 };
/** Deflate expands a byte to about a thousand at most, so a part with a false size is caught within a few megabytes. */
const CHUNK_BYTES = 4096;

/** A part as it lies in the file: four bytes of unpacked size, and then raw deflate. */
export type Packed = Uint8Array;

export const damaged = (what: string): Fault => new Fault(`this replay is damaged: ${what}.`);

const megabytes = (bytes: number): string => `${bytes / MEGABYTE} MB`;
const wordsOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Each piece goes after its length, which is written seven bits to a byte, lowest first. */
export function join(pieces: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(pieces.reduce((sum, { length }) => sum + length + 5, 0));
  let at = 0;
  for (const piece of pieces) {
    let left = piece.length;
    for (; left > 0x7f; left >>>= 7) bytes[at++] = (left & 0x7f) | 0x80;
    bytes[at++] = left;
    bytes.set(piece, at);
    at += piece.length;
  }
  return bytes.subarray(0, at);
}

export function split(bytes: Uint8Array, maxPieces: number): Uint8Array[] {
  const pieces: Uint8Array[] = [];
  for (let at = 0; at < bytes.length; ) {
    let length = 0;
    for (let weight = 1, byte = 0x80; byte & 0x80; weight *= 0x80) {
      byte = bytes[at++] ?? 0;
      length += (byte & 0x7f) * weight;
    }
    if (!(at + length <= bytes.length)) throw damaged('a part runs past its end');
    if (pieces.push(bytes.subarray(at, at + length)) > maxPieces) throw damaged('it has too many parts');
    at += length;
  }
  return pieces;
}

export function pack(bytes: Uint8Array): Packed {
  const deflated = deflateSync(bytes, { level: 4 });
  const packed = new Uint8Array(4 + deflated.length);
  wordsOf(packed).setUint32(0, bytes.length);
  packed.set(deflated, 4);
  return packed;
}

export function unpack(packed: Packed): Uint8Array {
  const bytes = new Uint8Array(wordsOf(packed).getUint32(0));
  let filled = 0;
  const inflate = new Inflate((more) => {
    if (filled + more.length > bytes.length) throw damaged('a part unpacks past its stated size');
    bytes.set(more, filled);
    filled += more.length;
  });
  try {
    for (let at = 4; at < packed.length; at += CHUNK_BYTES)
      inflate.push(packed.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= packed.length);
  } catch (error) {
    throw error instanceof Fault ? error : damaged('a part cannot be unpacked');
  }
  if (filled < bytes.length) throw damaged('a part is shorter than its stated size');
  return bytes;
}

export function seal(parts: readonly Packed[], format = FORMAT): Uint8Array {
  const body = join(parts);
  const file = new Uint8Array(AT.parts + body.length);
  file.set(MAGIC);
  file[AT.format] = format;
  wordsOf(file).setUint32(AT.length, file.length);
  wordsOf(file).setInt32(AT.checksum, crc32.buf(body));
  file.set(body, AT.parts);
  return file;
}

export const formatOf = (file: Uint8Array): number => file[AT.format] ?? FORMAT;

/** Checks all that can be checked without unpacking. */
export function unseal(file: Uint8Array): Packed[] {
  if (!file.length) throw new Fault('expected a replay, but the file is empty.');
  if (MAGIC.some((byte, at) => at < file.length && file[at] !== byte)) throw new Fault('this is not a Rumpus replay.');
  const format = formatOf(file);
  if (format > FORMAT)
    throw new Fault(`this replay is of format ${format}, and this release reads up to ${FORMAT}. Upgrade Rumpus.`);
  if (file.length > MAX_BYTES) throw new Fault(`a replay is at most ${megabytes(MAX_BYTES)}, and this is larger.`);
  if (file.length < AT.parts || file.length < wordsOf(file).getUint32(AT.length))
    throw new Fault('this replay is cut off.');
  const body = file.subarray(AT.parts);
  const isAsSealed =
    format > 0 &&
    file.length === wordsOf(file).getUint32(AT.length) &&
    crc32.buf(body) === wordsOf(file).getInt32(AT.checksum);
  if (!isAsSealed) throw new Fault('this replay has been altered or damaged: its checksum is wrong.');
  const parts = split(body, MAX_PARTS);
  if (parts.some(({ length }) => length <= 4)) throw damaged('a part is empty');
  const sizes = parts.map((part) => wordsOf(part).getUint32(0));
  if (sizes.some((size) => size > MAX_PART_BYTES) || sizes.reduce((sum, size) => sum + size, 0) > MAX_UNPACKED_BYTES) {
    const limits = `${megabytes(MAX_PART_BYTES)} a part and ${megabytes(MAX_UNPACKED_BYTES)} in all`;
    throw new Fault(`this replay unpacks past the limit, which is ${limits}.`);
  }
  return parts;
}
