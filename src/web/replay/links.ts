// Replays that the server keeps, so that they can be shared by link.
import { addressOf, hasServer } from '../base.ts';

/** Rejects with a plain message. */
async function ask(path: string, failed: string, request?: RequestInit): Promise<Response> {
  if (!hasServer) throw new Error('This site has no server, so it keeps no replays. Share the file instead.');
  const response = await fetch(addressOf(path), request).catch(() => undefined);
  if (response?.ok) return response;
  if (!response) throw new Error('The server cannot be reached. Check the connection.');
  const { error } = ((await response.json().catch(() => undefined)) ?? {}) as { error?: unknown };
  if (typeof error === 'string') throw new Error(error);
  // Only a proxy in front of the server answers in another form.
  const cause =
    response.status === 413 ? 'It is too large for this server.' : `The server answered with error ${response.status}.`;
  throw new Error(`${failed} ${cause}`);
}

export async function fetchReplay(id: string): Promise<Uint8Array> {
  const response = await ask(`/api/replays/${encodeURIComponent(id)}`, 'The replay could not be fetched.');
  return new Uint8Array(await response.arrayBuffer());
}

/** Resolves to its id. */
export async function uploadReplay(bytes: Uint8Array): Promise<string> {
  const request = { method: 'POST', headers: { 'content-type': 'application/octet-stream' }, body: bytes.slice() };
  const response = await ask('/api/replays', 'The replay could not be uploaded.', request);
  return ((await response.json()) as { id: string }).id;
}
