// The run on show, with its figures so far, the runs before it, and the match that is being watched.
import { signal } from '@preact/signals';
import type { Game } from '../../engine/game.ts';
import { StorageError } from '../../kit/database.ts';
import { newId } from '../../kit/designs/records.ts';
import { readStored, writeStored } from '../../kit/storage.ts';
import { CsvWriter } from '../../lab/csv.ts';
import type { LabPlan } from '../../lab/plan.ts';
import { planOfExploit } from '../../lab/probe/probe.ts';
import { captionOf, type Found, matchesIn } from '../../lab/report/findings.ts';
import { replayName } from '../../lab/words.ts';
import type { Job } from './job.ts';
import { type BrowserPool, type LabWorker, openPool, startWorker } from './pool.ts';
import { deleteRun, figuresOfRun, listRuns, type RunEntry, storeRun } from './stored-runs.ts';

const MAX_WORKERS = 16;
const MAX_CSV_ROWS = 100_000;
const REDRAW_MILLISECONDS = 500;
/** The tab's own key, for the id of the run on show. */
const SHOWN = 'lab.run';

export interface Run extends Pick<RunEntry, 'id' | 'rulesVersion' | 'startedAt' | 'rules'> {
  plans: readonly LabPlan[];
  phase: 'running' | RunEntry['phase'];
  /** Once a match has been counted. */
  study?: Found;
  /** Only while it runs: how many matches there are to be, as `matchesIn` counts them. */
  matches?: number;
  /** The rows of its matches. They are stored when it ends. */
  csv?: string[];
  secondsLeft?: number;
}

export class Runner {
  readonly run = signal<Run>();
  /** Every stored run of this game. */
  readonly runs = signal<readonly RunEntry[]>([]);
  readonly errorMessage = signal('');
  /** It has no bytes while it is being played again. */
  readonly replay = signal<{ name: string; bytes?: Uint8Array }>();
  /** The run that is being played. */
  private playing: { run: Run; pool: BrowserPool; soFar?(): Found } | undefined;
  private recorder: LabWorker | undefined;
  /** The id of the run that was last asked for. */
  private wanted: string | undefined;

  constructor(readonly game: Game) {}

  /** Shows the run that this tab showed last, or else the newest. */
  async resume(): Promise<void> {
    await this.list();
    const runs = this.runs.peek();
    const entry = runs.find(({ id }) => id === readStored(SHOWN, 'sessionStorage')) ?? runs[0];
    if (entry && !this.wanted) await this.show(entry);
  }

  async show(entry: RunEntry): Promise<void> {
    this.turnTo(entry.id);
    const figures = await figuresOfRun(entry.id).catch(() => undefined);
    if (this.wanted !== entry.id) return;
    if (figures) this.run.value = { ...entry, ...figures };
    else this.errorMessage.value = 'That run could not be read.';
  }

  async delete(id: string): Promise<void> {
    if (this.run.peek()?.id === id) this.run.value = undefined;
    await deleteRun(id).catch(({ message }: Error) => {
      this.errorMessage.value = message;
    });
    await this.list();
  }

  /** `rules` has the name of each plan's rule set. */
  start({ plans, matches, run: play }: Job, rules: string[]): void {
    const { game } = this;
    const csv: string[] = [];
    const writer = new CsvWriter(game, (text) => csv.push(text));
    const run: Run = {
      id: newId(),
      rulesVersion: game.rulesVersion,
      startedAt: Date.now(),
      rules,
      plans,
      matches,
      csv: plans.length * matches <= MAX_CSV_ROWS ? csv : undefined,
      phase: 'running',
    };
    this.turnTo(run.id);
    const pool = openPool(Math.min(navigator.hardwareConcurrency || 2, MAX_WORKERS, matches * plans.length));
    const playing: typeof this.playing = { run, pool };
    const startedAt = performance.now();
    let drawnAt = 0;
    this.playing = playing;
    this.run.value = run;
    const onProgress = (played: number, soFar: () => Found): void => {
      const now = performance.now();
      playing.soFar = soFar;
      if (now - drawnAt < REDRAW_MILLISECONDS || playing !== this.playing) return;
      drawnAt = now;
      const secondsLeft = ((now - startedAt) / 1000 / played) * (matches * plans.length - played);
      this.run.value = { ...run, study: soFar(), secondsLeft };
      void this.store(this.run.peek()!);
    };
    play(pool, { onProgress, onMatch: run.csv && writer.add.bind(writer) }).then(
      (found) => {
        playing.soFar = () => found;
        if (playing === this.playing) void this.end('done');
      },
      (error: Error) => {
        if (playing !== this.playing) return;
        this.errorMessage.value = `These matches could not be played. ${error.message}`;
        void this.end('failed');
      },
    );
  }

  /** What has been counted is kept. It is stored before it shows as ended, so a reload then cannot lose it. */
  async end(phase: RunEntry['phase']): Promise<void> {
    if (!this.playing) return;
    const { run, pool, soFar } = this.playing;
    const ended = { ...run, phase, study: soFar?.() };
    this.playing = undefined;
    pool.terminate();
    await this.store(ended);
    await this.list();
    if (this.wanted === run.id) this.run.value = ended;
  }

  /** `variant` is the index of a plan, or of a probe's exploit. */
  async watch(variant: number, index: number): Promise<void> {
    const { plans, study, rulesVersion } = this.run.peek()!;
    if (rulesVersion !== this.game.rulesVersion) {
      this.errorMessage.value = 'The game has changed since this run, so its matches cannot be played again.';
      return;
    }
    const plan = 'exploits' in study! ? planOfExploit(this.game, plans[0]!, study.exploits[variant]!) : plans[variant]!;
    const name = replayName(plan, index);
    this.recorder?.terminate();
    const recorder = startWorker();
    this.recorder = recorder;
    this.replay.value = { name };
    try {
      this.replay.value = { name, bytes: await recorder.call((api) => api.replay(plan, index)) };
    } catch (error) {
      this.replay.value = undefined;
      this.errorMessage.value = `This match could not be shown. ${(error as Error).message}`;
    } finally {
      recorder.terminate();
    }
  }

  dispose(): void {
    void this.end('stopped');
    this.recorder?.terminate();
    this.replay.value = undefined;
  }

  private turnTo(id: string): void {
    this.dispose();
    this.wanted = id;
    this.errorMessage.value = '';
    writeStored(SHOWN, id, 'sessionStorage');
  }

  private async list(): Promise<void> {
    this.runs.value = await listRuns(this.game.id).catch(() => []);
  }

  private async store({ id, rulesVersion, startedAt, rules, phase, plans, study, csv }: Run): Promise<void> {
    if (!study) return;
    const caption = captionOf(this.game, plans[0]!, matchesIn(study));
    const entry = { format: 1, id, game: this.game.id, rulesVersion, startedAt, caption, rules } as const;
    try {
      await storeRun(
        { ...entry, phase: phase === 'running' ? 'stopped' : phase },
        { plans, study, csv: phase === 'running' ? undefined : csv },
      );
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      this.errorMessage.value = `${error.message} Download the report to keep these figures.`;
    }
  }
}
