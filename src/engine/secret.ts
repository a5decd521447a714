// The 128-bit secret of a live match, and the ChaCha20 keystream that is drawn from it.
import { chacha20orig } from '@noble/ciphers/chacha.js';
import { bytesToHex, randomBytes } from '@noble/ciphers/utils.js';

/** Four 32-bit words. */
export type Key = readonly number[];

export const SECRET_PATTERN = /^[0-9a-f]{32}$/;

export const drawSecret = (): string => bytesToHex(randomBytes(16));

export const keyOf = (secret: string): Key => secret.match(/.{8}/g)!.map((digits) => Number.parseInt(digits, 16) | 0);

/** Each purpose has nonces of its own. */
const PURPOSES = { draw: 0, stream: 1, seat: 2 };

function bytesOf(words: readonly number[]): Uint8Array {
  const view = new DataView(new ArrayBuffer(words.length * 4));
  for (const [at, word] of words.entries()) view.setInt32(at * 4, word);
  return new Uint8Array(view.buffer);
}

/** 128 bits that tell nothing of the key, nor of the bits for any other purpose or index. */
export function deriveKey(key: Key, purpose: keyof typeof PURPOSES, index: number): Key {
  const stream = chacha20orig(bytesOf(key), bytesOf([PURPOSES[purpose], index]), new Uint8Array(16));
  const view = new DataView(stream.buffer, stream.byteOffset);
  return [0, 4, 8, 12].map((at) => view.getInt32(at));
}
