// Reads a replay file as far as that can be done without its game's code.
import { printable, withSource } from '../engine/files/fault.ts';
import { damaged, formatOf, type Packed, split, unpack, unseal } from './container.ts';
import { blockCountOf, type Header, parseHeader } from './header.ts';

export interface Replay {
  /** What to call the file in a message. */
  name: string;
  format: number;
  header: Header;
  /** The view track, and the input track. */
  blocks: readonly Packed[];
  inputs: readonly Packed[];
}

const MAX_PAGES_IN_A_PART = 500_000;

/** The pages of its journal. */
export function* pagesOf({ inputs }: Replay): Generator<Uint8Array> {
  for (const part of inputs) yield* split(unpack(part), MAX_PAGES_IN_A_PART);
}

/** Throws a FileError. */
export function readReplay(bytes: Uint8Array, fileName: string): Replay {
  const name = printable(fileName);
  return withSource(name, () => {
    const [first, ...tracks] = unseal(bytes);
    if (!first) throw damaged('it has no header');
    const header = parseHeader(unpack(first));
    const count = blockCountOf(header);
    if (tracks.length < count) throw damaged('its views do not fit its length');
    // A part with a false size is refused now, and not during playback.
    for (const part of tracks) unpack(part);
    return { name, format: formatOf(bytes), header, blocks: tracks.slice(0, count), inputs: tracks.slice(count) };
  });
}
