// The run in hand, with its figures so far, and the match that is being watched.
import { signal } from '@preact/signals';
import { runStudy, type Study } from '../../lab/lab.ts';
import type { LabPlan } from '../../lab/plan.ts';
import { replayName } from '../../lab/words.ts';
import type { Game } from '../../sim/game.ts';
import { type BrowserCrew, openCrew } from './crew.ts';

const MOST_WORKERS = 16;
const REDRAW_MILLISECONDS = 500;

export interface Run {
  game: Game;
  plans: readonly LabPlan[];
  phase: 'running' | 'done' | 'cancelled' | 'failed';
  /** Once a match has been counted. */
  study?: Study;
  secondsLeft?: number;
}

export class Runner {
  readonly run = signal<Run>();
  readonly complaint = signal('');
  /** It has no bytes while it is being played again. */
  readonly replay = signal<{ name: string; bytes?: Uint8Array }>();
  private crew: BrowserCrew | undefined;
  private recorder: BrowserCrew | undefined;
  private soFar: (() => Study) | undefined;

  start(game: Game, plans: readonly LabPlan[]): void {
    this.dispose();
    const { matches } = plans[0]!;
    const crew = openCrew(plans, Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS, matches));
    const startedAt = performance.now();
    let drawnAt = 0;
    [this.crew, this.soFar] = [crew, undefined];
    this.complaint.value = '';
    this.run.value = { game, plans, phase: 'running' };
    runStudy(game, plans, crew, (played, soFar) => {
      const now = performance.now();
      this.soFar = soFar;
      if (now - drawnAt < REDRAW_MILLISECONDS) return;
      drawnAt = now;
      const secondsLeft = ((now - startedAt) / 1000 / played) * (matches - played);
      this.run.value = { game, plans, phase: 'running', study: soFar(), secondsLeft };
    }).then(
      () => this.end('done'),
      (error: Error) => {
        if (crew !== this.crew) return;
        this.complaint.value = `These matches could not be played. ${error.message}`;
        this.end('failed');
      },
    );
  }

  /** What has been counted is kept. */
  end(phase: Run['phase']): void {
    this.crew?.dismiss();
    this.run.value = { ...this.run.peek()!, phase, study: this.soFar?.() };
  }

  async watch(variant: number, index: number): Promise<void> {
    const { plans } = this.run.peek()!;
    const name = replayName(plans, variant, index);
    this.recorder?.dismiss();
    const recorder = openCrew(plans, 1);
    this.recorder = recorder;
    this.replay.value = { name };
    try {
      this.replay.value = { name, bytes: await recorder.replay(variant, index) };
    } catch (error) {
      this.replay.value = undefined;
      this.complaint.value = `This match could not be shown. ${(error as Error).message}`;
    } finally {
      recorder.dismiss();
    }
  }

  dispose(): void {
    this.crew?.dismiss();
    this.recorder?.dismiss();
    this.replay.value = undefined;
  }
}
