// How My designs is stored. `designs` has one small entry for each design, so that listing them is quick, and
// `designVersions` has their contents.
import * as z from 'zod';
import type { Transaction } from '../transaction.ts';

export const DESIGN_STORES = ['designs', 'designVersions'];

const DESIGN_KINDS = ['map', 'rules', 'fight'] as const;
export type DesignKind = (typeof DESIGN_KINDS)[number];

/** As in a map file, since a map has its design's name. */
export const MAX_NAME_LENGTH = 60;

export const idSchema = z.string().regex(/^[a-z\d-]{1,40}$/);
const timeSchema = z.int().min(0).max(8e15);

/** A version is a short run of edits in one tab. A revision is one of those edits. */
export const revisionSchema = z.object({ version: idSchema, edit: z.int().min(1) });
export type Revision = z.output<typeof revisionSchema>;

export const entrySchema = z.object({
  format: z.literal(1),
  id: idSchema,
  kind: z.enum(DESIGN_KINDS),
  game: z.string().max(64),
  name: z.string().min(1).max(MAX_NAME_LENGTH),
  changedAt: timeSchema,
  renamedAt: timeSchema.optional(),
  deletedAt: timeSchema.optional(),
  undeletedAt: timeSchema.optional(),
  head: revisionSchema,
});
export type DesignEntry = z.output<typeof entrySchema>;

/** When a design was last edited, deleted or brought back. */
export const touchedAt = ({ changedAt, deletedAt, undeletedAt = 0 }: Omit<DesignEntry, 'format'>): number =>
  deletedAt ?? Math.max(changedAt, undeletedAt);

/** The time now, but later than `time`, which may come from a device whose clock is ahead. */
export const timeAfter = (time = 0): number => Math.max(Date.now(), time + 1);

export const versionSchema = revisionSchema.extend({
  format: z.literal(1),
  designId: idSchema,
  savedAt: timeSchema,
  /** The content. Each kind's own module checks it. */
  json: z.string(),
});
export type Version = z.output<typeof versionSchema>;

export interface SavedDesign extends DesignEntry {
  content: unknown;
}

const TIME_DIGITS = 9;

/** Ids sort by the time when they were made. */
export function newId(): string {
  const random = [...crypto.getRandomValues(new Uint8Array(7))].map((byte) => (byte % 36).toString(36));
  return Date.now().toString(36).padStart(TIME_DIGITS, '0') + random.join('');
}

export const timeOf = (id: string): number => Number.parseInt(id.slice(0, TIME_DIGITS), 36);

export const isSameRevision = (one: Revision | undefined, other: Revision | undefined): boolean =>
  one?.version === other?.version && one?.edit === other?.edit;

export const versionsOf = (designId: string): IDBKeyRange => IDBKeyRange.bound([designId], [designId, []]);

export const removeDesign = (transaction: Transaction, id: string): Promise<unknown> =>
  Promise.all([
    transaction.objectStore('designs').delete(id),
    transaction.objectStore('designVersions').delete(versionsOf(id)),
  ]);

/** Shortens a name, between two characters, until it fits with its suffix. */
export function fitName(name: string, suffix = ''): string {
  let start = '';
  for (const { segment } of new Intl.Segmenter().segment(name.trim())) {
    if (start.length + segment.length + suffix.length > MAX_NAME_LENGTH) break;
    start += segment;
  }
  return (start || 'Untitled') + suffix;
}

/** The name, with a number after it if it is taken. */
export function freeName(name: string, taken: readonly { name: string }[]): string {
  const names = new Set(taken.map((each) => each.name));
  let free = fitName(name);
  for (let number = 2; names.has(free); number++) free = fitName(name, ` ${number}`);
  return free;
}
