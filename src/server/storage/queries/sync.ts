// The server's copies of what browsers have made. Their contents are opaque here.
import { sql } from 'kysely';
import { DELETED, type SyncedItem } from '../../../protocol/sync.ts';
import { fromBlob, toBlob } from '../open.ts';
import type { Database } from '../schema.ts';

/** What a row counts for besides its content, so that empty ones are bounded too. */
const ROW_BYTES = 500;

/** For each profile. They tell its other devices what to delete. */
const MAX_DELETED_ITEMS = 1000;

export interface ItemKey {
  profile: string;
  id: string;
}

export interface ItemWrite extends ItemKey {
  stamp: string;
  /** The stamp that the page last saw here, if it saw one. */
  base?: string;
  /** A hash of the sender's address. */
  network: string;
  bytes: Uint8Array;
}

export async function syncedItemsOf(db: Database, profiles: string[]): Promise<SyncedItem[]> {
  const query = db.selectFrom('synced_items').select(['profile', 'id', 'stamp', 'size']);
  const rows = await query.where('profile', 'in', ['', ...profiles]).execute();
  return rows.map(({ size, ...item }) => ({ ...item, hasContent: size > ROW_BYTES }));
}

export async function syncedContent(db: Database, { profile, id }: ItemKey): Promise<Uint8Array | undefined> {
  const query = db.selectFrom('synced_items').select('bytes');
  const row = await query.where((eb) => eb.and({ profile, id })).executeTakeFirst();
  return row?.bytes ? fromBlob(row.bytes) : undefined;
}

/** How many bytes a write of this length would add, and how many its profile and its network would then have. */
export async function syncedSpaceAfter(
  db: Database,
  { profile, id, network }: Pick<ItemWrite, 'profile' | 'id' | 'network'>,
  length: number,
): Promise<Record<'growth' | 'profile' | 'network', number>> {
  const { rows } = await sql<Record<'item' | 'profile' | 'network', number>>`select
    (select coalesce(sum(size), 0) from synced_items where profile = ${profile} and id = ${id}) as item,
    (select coalesce(sum(size), 0) from synced_items where profile = ${profile}) as profile,
    (select coalesce(sum(size), 0) from synced_items where network = ${network}) as network`.execute(db);
  const used = rows[0]!;
  const growth = length + ROW_BYTES - used.item;
  return { growth, profile: used.profile + growth, network: used.network + growth };
}

/** Resolves to false, and changes nothing, if another device has written the item since the page saw `base`. */
export async function putSyncedItem(
  db: Database,
  { profile, id, base, network, stamp, bytes }: ItemWrite,
): Promise<boolean> {
  const content = stamp === DELETED || !bytes.length ? null : toBlob(bytes);
  const row = { stamp, bytes: content, size: ROW_BYTES + (content?.length ?? 0), changed_at: Date.now() };
  // An item stays on the account of the network that first sent it, until it grows.
  const account = sql<string>`case when synced_items.size < ${row.size} then ${network} else synced_items.network end`;
  const { numInsertedOrUpdatedRows: isStored } = await db
    .insertInto('synced_items')
    .values({ profile, id, network, ...row })
    .onConflict((conflict) =>
      conflict
        .columns(['profile', 'id'])
        .doUpdateSet((eb) => ({ ...row, bytes: eb.ref('excluded.bytes'), network: account }))
        .where('synced_items.stamp', '=', base ?? ''),
    )
    .executeTakeFirst();
  if (stamp === DELETED)
    await sql`delete from synced_items where profile = ${profile} and stamp = ${DELETED} and id not in (
      select id from synced_items where profile = ${profile} and stamp = ${DELETED}
      order by changed_at desc limit ${MAX_DELETED_ITEMS})`.execute(db);
  return Boolean(isStored);
}

/** The stamps stay, so that a browser which still has an item sends it again only after its next change. */
export async function eraseSyncedItems(db: Database, profile: string): Promise<void> {
  await db.updateTable('synced_items').set({ bytes: null, size: ROW_BYTES }).where('profile', '=', profile).execute();
}
