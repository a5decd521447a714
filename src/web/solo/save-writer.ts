// A solo room's writes on their way to the database. Those that it refuses wait here, and go with a later one.
import { StorageError } from '../../kit/database.ts';
import { transact } from '../../kit/transaction.ts';
import type { MatchLog } from '../../replay/log.ts';
import { addEarned, DAILY_STORE, type Earned } from './challenge-records.ts';
import { addResult, RESULT_STORES, type SoloResult } from './result-records.ts';
import { type Part, removeSave, SAVE_STORES, type Save, saveChanges } from './saves.ts';
import { addSolved, SOLVED_STORE } from './solved.ts';

const RETRY_MILLISECONDS = 5000;

export interface Finished {
  result: SoloResult;
  log: MatchLog | undefined;
  /** The map of a series that it won. */
  solved: string | undefined;
  /** Of a challenge. */
  earned: Earned | undefined;
}

/** `taken` means that another tab has claimed or ended the save, so this one may write no more. */
export type WriteStatus = 'stored' | 'taken' | StorageError;

export class SaveWriter {
  /** By id. Undefined is one to remove. */
  private readonly saves = new Map<string, Omit<Save, 'revision'> | undefined>();
  private readonly parts = new Map<string, Part>();
  private readonly finished = new Set<Finished>();
  /** Of each save, as this tab last left it in the database. */
  private readonly revisions = new Map<string, number>();
  private writing: Promise<WriteStatus> = Promise.resolve('stored');
  private retryAt = 0;

  constructor(claimed: Save | undefined) {
    if (claimed) this.revisions.set(claimed.id, claimed.revision);
  }

  putSave(save: Omit<Save, 'revision'>): void {
    this.saves.set(save.id, save);
  }

  putPart(part: Part): void {
    this.parts.set(`${part.save} ${part.name}`, part);
  }

  removeSave(id: string): void {
    this.saves.set(id, undefined);
    for (const [key, { save }] of this.parts) if (save === id) this.parts.delete(key);
  }

  addResult(finished: Finished): void {
    this.finished.add(finished);
  }

  /** Stores all that waits, in one transaction. After a refusal, only an urgent write is tried again at once. */
  write(isUrgent: boolean): Promise<WriteStatus> {
    this.writing = this.writing.then(async (last) => {
      if (last === 'taken' || (last !== 'stored' && !isUrgent && Date.now() < this.retryAt)) return last;
      try {
        return await this.commit();
      } catch (error) {
        if (!(error instanceof StorageError)) throw error;
        this.retryAt = Date.now() + RETRY_MILLISECONDS;
        return error;
      }
    });
    return this.writing;
  }

  private async commit(): Promise<WriteStatus> {
    const [saves, parts, finished] = [[...this.saves], [...this.parts], [...this.finished]] as const;
    if (!saves.length) return 'stored';
    const nextRevision = (id: string): number => (this.revisions.get(id) ?? 0) + 1;
    const isOwn = await transact([...SAVE_STORES, ...RESULT_STORES, SOLVED_STORE, DAILY_STORE], async (transaction) => {
      const store = transaction.objectStore('soloSaves');
      for (const [id] of saves) if ((await store.get(id))?.revision !== this.revisions.get(id)) return false;
      for (const [id, save] of saves)
        await (save ? store.put({ ...save, revision: nextRevision(id) }) : removeSave(transaction, id));
      await Promise.all(parts.map(async ([, part]) => transaction.objectStore('soloSaveParts').put(part)));
      for (const { result, log, solved, earned } of finished) {
        await addResult(transaction, result, log);
        if (solved) await addSolved(transaction, result.game, solved);
        if (earned) await addEarned(transaction, earned);
      }
      return true;
    });
    if (!isOwn) return 'taken';
    for (const [id, save] of saves) {
      if (save) this.revisions.set(id, nextRevision(id));
      else this.revisions.delete(id);
      if (this.saves.get(id) === save) this.saves.delete(id);
      saveChanges.postMessage(id);
    }
    for (const [key, part] of parts) if (this.parts.get(key) === part) this.parts.delete(key);
    for (const each of finished) this.finished.delete(each);
    return 'stored';
  }
}
