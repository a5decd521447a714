// From bytes to text: UTF-8, or whatever a byte-order mark names.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { Fault } from './fault.ts';

export const MAX_BYTES = 1_000_000;

export function textOf(bytes: Uint8Array, maxBytes = MAX_BYTES): string {
  if (bytes.length > maxBytes) throw new Fault(`the file is too large. The limit is ${maxBytes / 1e6} MB.`);
  const text = legacyHookDecode(bytes);
  // The decoder puts U+FFFD in place of each byte that it cannot read.
  if (/[\0\ufffd]/.test(text)) throw new Fault('this is not text in UTF-8. If it is a JSON file, save it as UTF-8.');
  return text;
}
