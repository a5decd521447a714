// The samples, and ways to change one and still give it a right checksum.
import { readFileSync } from 'node:fs';
import { pack, seal, unpack, unseal } from '../../src/replay/container.ts';
import { jsonBytes, parseJson } from '../../src/replay/json.ts';
import { manifests } from '../support/games.ts';

export const GAMES = manifests.map(({ id }) => id);

export const samplePath = (id: string): string => `test/samples/replays/${id}-1.rumpus`;
export const sample = (id: string): Uint8Array => new Uint8Array(readFileSync(samplePath(id)));

/** Part 0 is the header, the views follow, and -1 is the inputs. */
export function withPart(file: Uint8Array, index: number, change: (bytes: Uint8Array) => Uint8Array): Uint8Array {
  const parts = unseal(file);
  return seal(parts.with(index, pack(change(unpack(parts.at(index))))));
}

export const withHeader = (file: Uint8Array, change: (header) => unknown): Uint8Array =>
  withPart(file, 0, (bytes) => {
    const header = parseJson(bytes);
    change(header);
    return jsonBytes(header);
  });
