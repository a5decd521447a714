// From bytes to text, in whichever encoding an ordinary editor saved them.
import { Fault } from './fault.ts';

export const MAX_BYTES = 1_000_000;

/** JSON starts with an ASCII character, so its zero byte gives UTF-16 away even without a byte-order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

function decode(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === 'utf-8' }).decode(bytes);
  } catch {
    // What older Windows editors call ANSI.
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

export function textOf(bytes: Uint8Array, maxBytes = MAX_BYTES): string {
  if (bytes.length > maxBytes) throw new Fault(`the file is too large. The limit is ${maxBytes / 1e6} MB.`);
  const text = decode(bytes);
  if (text.includes('\0')) throw new Fault('expected JSON text in UTF-8 or UTF-16, but this is another kind of file.');
  return text;
}
