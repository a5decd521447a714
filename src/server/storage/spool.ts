// Keeps the writes that cannot land in files somewhere else, and lands those that an earlier process left.
import { createHash } from 'node:crypto';
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { ChoiceError } from '../../engine/settings.ts';
import { isRunning, machineId } from '../machine.ts';
import { isPostgres } from './open.ts';
import type { Parcel } from './room-queries.ts';
import { headerOf, parcelsIn, type SpoolHeader, SpoolWriter, spoolFilesIn, spoolPath } from './spool-file.ts';
import { type Storage, withoutSecret } from './storage.ts';

const PARCELS_IN_A_BATCH = 50;

export interface SpoolSetting {
  /** The first that takes a file is used. */
  folders: readonly string[];
  /** The database's address. */
  database: string;
  storage: Storage;
  /** This process's id, and its name in a cluster. */
  owner: string;
  name: string;
  isCluster: boolean;
  /** With the cause when no folder takes the writes, and with none when they are safe again. */
  onHealth(fault: Error | undefined): void;
  tell(text: string): void;
}

export class Spool {
  /** Oldest first. */
  files: string[] = [];
  private readonly setting: SpoolSetting;
  private readonly identity: Omit<SpoolHeader, 'number' | 'startedAt'>;
  private writer: SpoolWriter | undefined;
  private count = 0;

  constructor(setting: SpoolSetting) {
    const { database: address, owner, name } = setting;
    const database = createHash('sha256')
      .update(isPostgres(address) ? withoutSecret(address) : resolve(address))
      .digest('hex');
    this.setting = setting;
    this.identity = { format: 1, database, owner, name, machine: machineId(), pid: process.pid };
  }

  /** It has every write since it was started. */
  get isWhole(): boolean {
    return this.writer !== undefined;
  }

  /** Begins a new file with all that waits. */
  start(parcels: readonly Parcel[]): void {
    const header = { ...this.identity, number: ++this.count, startedAt: Date.now() };
    const causes: string[] = [];
    for (const folder of this.setting.folders) {
      const file = spoolPath(folder, header);
      try {
        this.writer = new SpoolWriter(folder, header);
        for (const item of [header, ...parcels]) this.writer.write(item);
        this.files.push(file);
        this.setting.onHealth(undefined);
        this.setting.tell(`Results wait in ${folder} until the database takes them, or Rumpus next starts.`);
        return;
      } catch (error) {
        const { code, message } = error as NodeJS.ErrnoException;
        causes.push(`${folder}: ${code ?? message}`);
        if (this.writer) this.remove(file);
        this.stop();
      }
    }
    this.setting.onHealth(new Error(causes.join(', ') || 'there is no folder for it'));
  }

  append(parcel: Parcel): void {
    try {
      this.writer?.write(parcel);
    } catch {
      // The next try at the database starts another file, or reports that it cannot.
      this.stop();
    }
  }

  async storeResults(): Promise<void> {
    for (const file of this.files)
      for await (const parcels of parcelsIn(file, PARCELS_IN_A_BATCH))
        await this.setting.storage.ask('storeResults', parcels);
  }

  /** All that it holds has landed. */
  clear(): void {
    this.stop();
    for (const file of this.files.splice(0)) this.remove(file);
    this.setting.onHealth(undefined);
  }

  /** Call it before any room is opened, since a room must not go on from an older record than its spool's. */
  async landLeftovers(): Promise<void> {
    const { storage, tell } = this.setting;
    const leftovers = await this.findLeftovers();
    const results = new Set<string>();
    for (const { file, header } of leftovers) {
      try {
        for await (const parcels of parcelsIn(file, PARCELS_IN_A_BATCH)) {
          await storage.ask('storeSpooled', header.owner, header.startedAt, parcels);
          for (const { id } of parcels.flatMap((parcel) => parcel.results)) results.add(id);
        }
        await storage.ask('releaseRooms', header.owner);
      } catch (error) {
        throw new ChoiceError(
          `Rumpus cannot store the results that wait in ${file}: ${(error as Error).message}. Mend that and start again, or move the file away to start without them.`,
        );
      }
      this.remove(file);
    }
    if (leftovers.length) tell(`What waited in the spool is now stored. Results in it: ${results.size}.`);
  }

  private async findLeftovers(): Promise<{ file: string; header: SpoolHeader }[]> {
    const found = [];
    for (const file of new Set(this.setting.folders.flatMap(spoolFilesIn))) {
      const header = await headerOf(file).catch(() => {
        this.setting.tell(`${file} is damaged or from a newer Rumpus, so it was left as it is.`);
      });
      if (header && (await this.isLeftover(header))) found.push({ file, header });
    }
    return found.sort(({ header: a }, { header: b }) =>
      a.owner === b.owner ? a.number - b.number : a.startedAt - b.startedAt,
    );
  }

  /** Whether it was meant for this database, and its process has ended. */
  private async isLeftover({ database, owner, name, machine, pid }: SpoolHeader): Promise<boolean> {
    const { identity, setting } = this;
    const mayBeRunning = machine === identity.machine ? pid !== identity.pid && isRunning(pid) : name !== identity.name;
    if (database === identity.database) return !setting.isCluster || !mayBeRunning;
    // The database may have been moved to a larger disk since.
    return !mayBeRunning && setting.storage.ask('knowsProcess', owner);
  }

  private stop(): void {
    this.writer?.close();
    this.writer = undefined;
  }

  private remove(file: string): void {
    try {
      rmSync(file, { force: true });
    } catch {
      // To land it again does no harm.
    }
  }
}
