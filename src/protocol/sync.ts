// What the server tells a page about its copies of that browser's designs, saved matches and solved puzzles.

/** After compression. */
export const MAX_SYNCED_BYTES = { item: 8_000_000, profile: 50_000_000, network: 500_000_000 };

/** The stamp of an item that was deleted or finished. */
export const DELETED = 'deleted';

export interface SyncedItem {
  profile: string;
  /** Its kind, a hyphen, and its id in the browser. */
  id: string;
  /** Changes whenever the item does. Only the page knows what it means. */
  stamp: string;
  /** False if it is deleted, or if its owner has had the server's copy erased. */
  hasContent: boolean;
}
