// Replays that the server keeps, so that they can be shared by link.
import { addressOf } from '../base.ts';

/** Rejects with a plain message. */
async function ask(path: string, otherwise: string, request?: RequestInit): Promise<Response> {
  const response = await fetch(addressOf(path), request).catch(() => undefined);
  if (response?.ok) return response;
  if (!response) throw new Error('The server cannot be reached. Check the connection.');
  const { error } = ((await response.json().catch(() => undefined)) ?? {}) as { error?: unknown };
  throw new Error(typeof error === 'string' ? error : otherwise);
}

export async function fetchReplay(id: string): Promise<Uint8Array> {
  const response = await ask(`/api/replays/${encodeURIComponent(id)}`, 'There is no such replay.');
  return new Uint8Array(await response.arrayBuffer());
}

/** Resolves to its id. */
export async function uploadReplay(bytes: Uint8Array): Promise<string> {
  const request = { method: 'POST', headers: { 'content-type': 'application/octet-stream' }, body: bytes.slice() };
  const response = await ask('/api/replays', 'This server does not keep replays. Share the file instead.', request);
  return ((await response.json()) as { id: string }).id;
}
