// Replays that the server keeps, so that they can be shared by link.
import { request, requestJson } from '../api.ts';
import { hasServer } from '../base.ts';

function requireServer(): void {
  if (!hasServer) throw new Error('This site has no server, so it keeps no replays. Share the file instead.');
}

/** Rejects with a plain message. */
export async function fetchReplay(id: string): Promise<Uint8Array> {
  requireServer();
  const response = await request('GET', `replays/${encodeURIComponent(id)}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Resolves to its id, or rejects with a plain message. */
export async function uploadReplay(bytes: Uint8Array): Promise<string> {
  requireServer();
  const { id } = await requestJson<{ id: string }>('POST', 'replays', bytes).catch((cause: Error) => {
    throw new Error(`The replay could not be uploaded. ${cause.message}`, { cause });
  });
  return id;
}
