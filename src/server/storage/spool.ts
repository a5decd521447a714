// The spool: files that hold writes while the database cannot take them. At start-up, those of earlier processes are stored.
import { rmSync } from 'node:fs';
import { ChoiceError } from '../../engine/choice-error.ts';
import { isRunning, machineId } from '../cluster/machine.ts';
import type { RoomWrite } from './queries/rooms.ts';
import {
  addressHash,
  type SpoolFile,
  type SpoolHeader,
  SpoolWriter,
  spoolPath,
  spoolsIn,
  writesIn,
} from './spool-file.ts';
import type { Storage } from './storage.ts';

const WRITES_IN_A_BATCH = 50;

export interface SpoolOptions {
  /** The first in which a file can be written is used. */
  folders: readonly string[];
  /** The database's address. */
  database: string;
  storage: Storage;
  /** This process's id, and its name in a cluster. */
  owner: string;
  name: string;
  isCluster: boolean;
  /** Called with the error when no folder can be written, and with undefined when the writes are safe again. */
  onHealth(fault: Error | undefined): void;
  tell(text: string): void;
}

export class Spool {
  /** Oldest first. */
  files: string[] = [];
  private readonly identity: Omit<SpoolHeader, 'number' | 'startedAt'>;
  private writer: SpoolWriter | undefined;
  private count = 0;

  constructor(private readonly options: SpoolOptions) {
    const { owner, name } = options;
    const database = addressHash(options.database);
    this.identity = { format: 1, database, owner, name, machine: machineId(), pid: process.pid };
  }

  /** It has every write since it was started. */
  get isComplete(): boolean {
    return this.writer !== undefined;
  }

  /** Begins a new file with every write that waits. */
  start(writes: readonly RoomWrite[]): void {
    const header = { ...this.identity, number: ++this.count, startedAt: Date.now() };
    const causes: string[] = [];
    for (const folder of this.options.folders) {
      const file = spoolPath(folder, header);
      try {
        this.writer = new SpoolWriter(folder, header);
        for (const item of [header, ...writes]) this.writer.write(item);
        this.files.push(file);
        this.options.onHealth(undefined);
        this.options.tell(`Results wait in ${folder} until the database takes them, or Rumpus next starts.`);
        return;
      } catch (error) {
        const { code, message } = error as NodeJS.ErrnoException;
        causes.push(`${folder}: ${code ?? message}`);
        if (this.writer) this.remove(file);
        this.stop();
      }
    }
    this.options.onHealth(new Error(causes.join(', ') || 'there is no folder for it'));
  }

  append(write: RoomWrite): void {
    try {
      this.writer?.write(write);
    } catch {
      // The next try at the database starts another file, or reports that it cannot.
      this.stop();
    }
  }

  async storeResults(): Promise<void> {
    for (const file of this.files)
      for await (const writes of writesIn(file, WRITES_IN_A_BATCH))
        await this.options.storage.query('storeResults', writes);
  }

  /** Call it when everything in the spool has been stored. */
  clear(): void {
    this.stop();
    for (const file of this.files.splice(0)) this.remove(file);
    this.options.onHealth(undefined);
  }

  /** Stores what earlier processes left. Call it before any room is opened, so that none goes on from an outdated record. */
  async recover(): Promise<void> {
    const { storage, tell } = this.options;
    const leftovers = await this.findLeftovers();
    const results = new Set<string>();
    for (const { file, header } of leftovers) {
      try {
        for await (const writes of writesIn(file, WRITES_IN_A_BATCH)) {
          await storage.query('storeSpooled', header.owner, header.startedAt, writes);
          for (const { id } of writes.flatMap((write) => write.results)) results.add(id);
        }
        await storage.query('releaseRooms', header.owner);
      } catch (error) {
        throw new ChoiceError(
          `Rumpus cannot store the results that wait in ${file}: ${(error as Error).message}. Mend that and start again, or move the file away to start without them.`,
        );
      }
      this.remove(file);
    }
    if (leftovers.length) tell(`What waited in the spool is now stored. Results in it: ${results.size}.`);
  }

  /** The files that ended processes wrote for this database. */
  private async findLeftovers(): Promise<SpoolFile[]> {
    const { identity } = this;
    const { folders, storage, isCluster, tell } = this.options;
    const leftovers: SpoolFile[] = [];
    for (const spool of await spoolsIn(folders, tell)) {
      const { database, owner, name, machine, pid } = spool.header;
      const mayBeRunning =
        machine === identity.machine ? pid !== identity.pid && isRunning(pid) : name !== identity.name;
      const hasSameAddress = database === identity.database;
      if (mayBeRunning && (isCluster || !hasSameAddress)) continue;
      // A database that has been moved or restored elsewhere still lists the process.
      if (hasSameAddress || (await storage.query('knowsProcess', owner))) leftovers.push(spool);
      else tell(`${spool.file} holds writes for another database, so it was left as it is.`);
    }
    return leftovers;
  }

  private stop(): void {
    this.writer?.close();
    this.writer = undefined;
  }

  private remove(file: string): void {
    try {
      rmSync(file, { force: true });
    } catch {
      // Storing it again does no harm.
    }
  }
}
