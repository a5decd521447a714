// The kinds of thing that are copied to the server, and how each one's copy is merged into this browser.
import * as z from 'zod';
import { withDatabase } from '../../kit/database.ts';
import { archivedDesign, mergeSyncedDesign } from '../../kit/designs/archive.ts';
import { DESIGN_STORES, type DesignEntry, removeDesign, type Version, versionsOf } from '../../kit/designs/records.ts';
import { announceChange } from '../../kit/designs/save-queue.ts';
import type { Transaction } from '../../kit/transaction.ts';
import { type Part, partsOf, removeSave, SAVE_STORES, type Save, saveChanges, saveSchema } from '../solo/saves.ts';
import { addSolved, SOLVED_STORE } from '../solo/solved.ts';

/** `Item` is a record of the kind's first store. Its content is that record, with whatever else belongs to it. */
export interface Kind<Item = unknown> {
  stores: string[];
  /** Undefined for an item that is not worth a copy. */
  idOf(item: Item): string | undefined;
  stampOf(item: Item): string;
  /** Undefined if it has just been deleted. */
  contentOf(item: Item): Promise<Item | undefined>;
  /** Never replaces newer work. Throws if the content is not of this kind. Resolves to the item as it now is here. */
  merge(transaction: Transaction, content: unknown): Promise<Item | undefined>;
  /** Another device has deleted it, when its stamp here was `base`. Resolves to whether it is now gone here too. */
  remove(transaction: Transaction, item: Item, base: string): Promise<boolean>;
  /** Tells the pages that show it. */
  announce(id: string): void;
}

/** Reads a record again together with its parts, so that they belong to the same moment. */
const readWhole = <Item, Child>([store, childStore]: string[], id: string, range: IDBKeyRange) =>
  withDatabase((database): Promise<[Item | undefined, Child[]]> => {
    const transaction = database.transaction([store!, childStore!]);
    return Promise.all([transaction.objectStore(store!).get(id), transaction.objectStore(childStore!).getAll(range)]);
  });

const design: Kind<DesignEntry> = {
  stores: DESIGN_STORES,
  idOf: ({ id }) => id,
  stampOf: ({ head, renamedAt, deletedAt, undeletedAt }) =>
    [head.version, head.edit, renamedAt, deletedAt, undeletedAt].join('.'),
  async contentOf({ id }) {
    const [entry, versions] = await readWhole<DesignEntry, Version>(DESIGN_STORES, id, versionsOf(id));
    return entry && { ...entry, versions };
  },
  merge: (transaction, content) => mergeSyncedDesign(transaction, archivedDesign.parse(content)),
  async remove(transaction, { id }, base) {
    const entry: DesignEntry | undefined = await transaction.objectStore('designs').get(id);
    // The other device never saw what has been done here since.
    if (entry && design.stampOf(entry) !== base) return false;
    await removeDesign(transaction, id);
    return true;
  },
  announce: announceChange,
};

const wholeSaveSchema = saveSchema.extend({ parts: z.array(z.looseObject({ name: z.string() })) });

const save: Kind<Save> = {
  stores: [...SAVE_STORES, 'soloResults'],
  idOf: ({ id, hasBegun }) => (hasBegun ? id : undefined),
  stampOf: ({ seconds, savedAt }) => `${Math.round(seconds * 1000)}.${savedAt}`,
  async contentOf({ id }) {
    const [stored, parts] = await readWhole<Save, Part>(SAVE_STORES, id, partsOf(id));
    return stored && { ...stored, parts };
  },
  async merge(transaction, content) {
    const { parts, ...other } = wholeSaveSchema.parse(content);
    const own: Save | undefined = await transaction.objectStore('soloSaves').get(other.id);
    const isFinished = !own && (await transaction.objectStore('soloResults').getKey(other.id));
    // Whichever has been played for longer is the newer, since merely opening a save gives it a later date.
    if (isFinished || (own && (own.seconds - other.seconds || own.savedAt - other.savedAt) >= 0)) return own;
    await removeSave(transaction, other.id);
    // The new revision stops a tab that has the older save open.
    const merged = { ...other, revision: (own?.revision ?? 0) + 1 };
    await transaction.objectStore('soloSaves').put(merged);
    for (const part of parts) await transaction.objectStore('soloSaveParts').put({ ...part, save: other.id });
    return merged;
  },
  remove: (transaction, { id }) => removeSave(transaction, id).then(() => true),
  // The pages' own channel would not deliver to this tab.
  announce(id) {
    const channel = new BroadcastChannel(saveChanges.name);
    channel.postMessage(id);
    channel.close();
  },
};

const solvedSchema = z.object({ game: z.string(), map: z.string() });

const solved: Kind<z.output<typeof solvedSchema>> = {
  stores: [SOLVED_STORE],
  idOf: ({ game, map }) => `${game}_${map}`,
  stampOf: () => 'solved',
  contentOf: async (item) => item,
  async merge(transaction, content) {
    const item = solvedSchema.parse(content);
    await addSolved(transaction, item.game, item.map);
    return item;
  },
  remove: async () => false,
  announce() {},
};

/** The names are a stored format: they begin the ids of the server's items. */
export const KINDS: Record<string, Kind> = { save, design, solved };
