// The page's end of an analysis. A worker judges the match, and then thinks for the bots when a position is tried.
import { signal } from '@preact/signals';
import { proxy, type Remote } from 'comlink';
import type { Seat } from '../../../engine/game.ts';
import type { Question } from '../../../registry/thinker.ts';
import type { JudgedStretch } from '../../../replay/analysis.ts';
import type { Playback } from '../../../replay/playback.ts';
import { startWorker } from '../../solo/workers.ts';
import type { jobs } from './work.ts';

export class Analyser {
  /** They arrive one by one. */
  readonly stretches = signal<readonly JudgedStretch[]>([]);
  readonly isDone = signal(false);
  readonly failure = signal<string>();
  private readonly worker = startWorker();
  private readonly jobs = this.worker.call((api) => api.analysisJobs());

  constructor(
    bytes: Uint8Array,
    private readonly playback: Playback,
    until: AbortSignal,
  ) {
    const onStretch = async (stretch: JudgedStretch): Promise<void> => {
      this.stretches.value = [...this.stretches.peek(), stretch];
    };
    this.ask((remote) => remote.analyse(bytes, proxy(onStretch))).then(
      () => {
        this.isDone.value = true;
      },
      ({ message }: Error) => {
        this.failure.value = message;
      },
    );
    until.addEventListener('abort', () => this.worker.terminate());
  }

  think(question: Question): Promise<unknown[]> {
    return this.ask((remote) => remote.think(question));
  }

  judgeTry(stretch: JudgedStretch, seat: Seat, moves: unknown[]): Promise<number | undefined> {
    const { game, config } = this.playback;
    return this.ask((remote) => remote.judgeTry(game.id, config, stretch, seat, moves));
  }

  private async ask<Answer>(job: (remote: Remote<typeof jobs>) => Promise<Answer>): Promise<Answer> {
    return job(await this.jobs);
  }
}
