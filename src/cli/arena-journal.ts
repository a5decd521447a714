// What an arena has played so far, one JSON value a line, so that a run which is cut off can be resumed.
// The file is named by all that decides the results, and is removed when the run ends.
import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Bout } from '../arena/arena.ts';
import type { Game } from '../engine/game.ts';
import type { LabPlan } from '../lab/plan.ts';
import { unwritable } from './disk.ts';
import { say } from './output.ts';

const VERSION = 1;

export class ArenaJournal {
  private readonly folder = join(homedir(), '.rumpus-arena');
  private readonly path: string;
  private isBroken = false;

  /** The number of matches is no part of the name, so a run may be resumed with more or fewer. */
  constructor(game: Game, { matches: _, ...plan }: LabPlan) {
    const run = JSON.stringify([VERSION, process.cwd(), game.rulesVersion, plan]);
    this.path = join(this.folder, `${createHash('sha256').update(run).digest('hex').slice(0, 24)}.jsonl`);
  }

  /** A last line that was cut short is dropped. */
  resume(): Bout[] {
    if (!existsSync(this.path)) {
      say('No unfinished run has these bots and flags, so it starts from the beginning.');
      return this.begin();
    }
    const bytes = readFileSync(this.path);
    const whole = bytes.subarray(0, bytes.lastIndexOf('\n') + 1);
    this.write(() => truncateSync(this.path, whole.length));
    const lines = whole.toString().split('\n').slice(0, -1);
    say(`Resuming after ${lines.length} matches. If a bot or the game has been edited since, leave out --resume.`);
    return lines.map((line) => JSON.parse(line));
  }

  begin(): Bout[] {
    this.write(() => {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      writeFileSync(this.path, '');
    });
    return [];
  }

  add(bout: Bout): void {
    this.write(() => appendFileSync(this.path, `${JSON.stringify(bout)}\n`));
  }

  remove(): void {
    this.write(() => rmSync(this.path, { force: true }));
  }

  /** The run is worth more than its journal, so it goes on without one. */
  private write(change: () => void): void {
    try {
      if (!this.isBroken) change();
    } catch (error) {
      this.isBroken = true;
      say(`${unwritable(this.folder, error).message} This run cannot be resumed if it is cut off.`);
    }
  }
}
