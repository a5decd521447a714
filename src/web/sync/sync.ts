// Brings this browser's database and the server's copies into step. Each item has three stamps: the one here, the one
// on the server, and the base, which both had when they last agreed. Whichever differs from the base has changed.
import { parse, stringify } from 'devalue';
import { withDatabase } from '../../kit/database.ts';
import { flushSaves, syncFailure } from '../../kit/designs/save-queue.ts';
import { transact } from '../../kit/transaction.ts';
import { DELETED, MAX_SYNCED_BYTES, type SyncedItem } from '../../protocol/sync.ts';
import { ApiError, request, requestJson } from '../api.ts';
import { ownProfile, profiles, requireOwnProfile } from '../profile/profiles.ts';
import { KINDS, type Kind } from './kinds.ts';

const BASES = 'syncBases';

const TOO_LARGE = 'A design or a saved match is too large for the server, so only this browser has it.';

/** An item stays with the profile that it was first copied under, for as long as the browser holds that. */
type Base = Omit<SyncedItem, 'hasContent'>;

interface Item {
  id: string;
  kind: Kind;
  local: unknown;
  base: Base | undefined;
  remote: SyncedItem | undefined;
}

/** By id: what the server had no space for. It is not sent again until it changes, or space is freed. */
const refusals = new Map<string, { stamp: string; message: string }>();

/** Unlike JSON, `devalue` keeps bytes, and the objects that a match's state holds twice. */
async function encode(content: unknown): Promise<Uint8Array> {
  const stream = new Blob([stringify(content)]).stream().pipeThrough(new CompressionStream('gzip'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

const decode = async ({ body }: Response): Promise<unknown> =>
  parse(await new Response(body!.pipeThrough(new DecompressionStream('gzip'))).text());

const setBase = ({ profile, id, stamp }: Base): Promise<unknown> =>
  withDatabase((database) => database.put(BASES, { format: 1, profile, id, stamp }));

/** Without a local item, it sends the deletion. */
async function upload({ id, kind, local, base, remote }: Item): Promise<void> {
  const content = local && (await kind.contentOf(local));
  const stamp = content ? kind.stampOf(content) : DELETED;
  const profile = (remote ?? base)?.profile ?? (ownProfile.peek() ?? (await requireOwnProfile())).id;
  const path = `profiles/${profile}/sync/${id}?stamp=${stamp}${remote ? `&base=${remote.stamp}` : ''}`;
  const bytes = content ? await encode(content) : undefined;
  if (bytes && bytes.length > MAX_SYNCED_BYTES.item) throw new ApiError(TOO_LARGE, 413);
  await request('POST', path, bytes);
  await setBase({ profile, id, stamp });
  if (content) refusals.delete(id);
  else refusals.clear();
}

async function syncItem(item: Item): Promise<void> {
  const { id, kind, local, base, remote } = item;
  const stamp = local ? kind.stampOf(local) : DELETED;
  const announce = (): void => kind.announce(id.slice(id.indexOf('-') + 1));
  if (remote?.stamp === stamp) {
    if (base?.stamp !== stamp && (local || base)) await setBase(remote);
  } else if (remote?.hasContent && remote.stamp !== base?.stamp) {
    const content = await decode(await request('GET', `profiles/${remote.profile}/sync/${id}`));
    const merged = await transact(kind.stores, (transaction) => kind.merge(transaction, content));
    await setBase(remote);
    announce();
    await syncItem({ ...item, local: merged, base: remote });
  } else if (remote?.stamp === DELETED && base && base.stamp !== DELETED) {
    if (!(await transact(kind.stores, (transaction) => kind.remove(transaction, local, base.stamp))))
      return upload(item);
    await setBase(remote);
    announce();
  } else if (remote ? stamp !== (base?.stamp ?? DELETED) : local) {
    if (refusals.get(id)?.stamp !== stamp) await upload(item);
  }
}

/** The bases are read before the items, so that one which another tab is restoring is never taken for deleted. */
async function listItems(): Promise<Item[]> {
  const { items: remotes } = await requestJson<{ items: SyncedItem[] }>('GET', 'sync');
  const held = profiles.peek().map(({ id }) => id);
  const stored: Base[] = await withDatabase((database) => database.getAll(BASES));
  const bases = new Map(stored.filter(({ profile }) => held.includes(profile)).map((base) => [base.id, base]));
  const items = new Map<string, Item>();
  const itemOf = (id: string, kind: Kind): Item =>
    items.get(id) ?? items.set(id, { id, kind, local: undefined, base: bases.get(id), remote: undefined }).get(id)!;
  for (const [name, kind] of Object.entries(KINDS)) {
    for (const local of await withDatabase((database) => database.getAll(kind.stores[0]!)))
      if (kind.idOf(local)) itemOf(`${name}-${kind.idOf(local)}`, kind).local = local;
    for (const remote of remotes.filter(({ id }) => id.startsWith(`${name}-`))) {
      const item = itemOf(remote.id, kind);
      if (remote.profile === (item.base?.profile ?? remote.profile)) item.remote ??= remote;
    }
  }
  return [...items.values()];
}

async function syncAll(): Promise<void> {
  await flushSaves();
  const items = await listItems();
  for (const item of items) {
    await syncItem(item).catch((error: unknown) => {
      // One item that cannot be read or stored must not hold up the others.
      if (!(error instanceof ApiError)) return console.warn(error);
      const { status, message } = error;
      if (item.local && (status === 507 || status === 413))
        refusals.set(item.id, { stamp: item.kind.stampOf(item.local), message: status === 413 ? TOO_LARGE : message });
      else if (![400, 404, 405].includes(status)) throw error;
    });
  }
  const refused = items.find(({ id, local }) => local && refusals.has(id));
  syncFailure.value = refused ? refusals.get(refused.id)!.message : '';
}

let last = Promise.resolve(true);

/** Resolves to false if it is worth trying again, because the server was away or another device was quicker. */
export function sync(): Promise<boolean> {
  last = last.then(syncAll).then(
    () => true,
    (error: unknown) => !(error instanceof ApiError) || error.status === 403,
  );
  return last;
}

/** The browser keeps its own designs and matches. Each is copied again only when it next changes. */
export async function eraseCopies(profile: string): Promise<void> {
  await sync();
  await request('DELETE', `profiles/${profile}/sync`);
}
