// Keeps an editor's work checked. While one check runs, only the newest work waits for the next.
import { effect, signal } from '@preact/signals';
import type { Design } from '../../engine/settings.ts';
import { WorkerClient } from '../../kit/worker.ts';
import { serverMeta } from '../base.ts';
import type { Check } from './check-worker.ts';
import type { MapFault } from './faults.ts';
import type { EditorState, Work } from './state.ts';

interface Subject {
  work: Work;
  tuning: Design['tuning'];
}

export class Checker {
  readonly verdict = signal<(Subject & { faults: MapFault[] }) | undefined>(undefined);
  private readonly stop: () => void;
  private readonly worker = new WorkerClient<Check>(
    new Worker(new URL('./check-worker.ts', import.meta.url), { type: 'module', name: serverMeta('games') }),
  );
  private isChecking = false;

  constructor(private readonly editor: EditorState) {
    this.stop = effect(() => void this.ask());
  }

  /** Undefined while the work in hand is being checked. */
  get faults(): MapFault[] | undefined {
    const [verdict, { work, tuning }] = [this.verdict.value, this.subject];
    return verdict?.work === work && verdict.tuning === tuning ? verdict.faults : undefined;
  }

  private get subject(): Subject {
    return { work: this.editor.work, tuning: this.editor.tuning.value };
  }

  dispose(): void {
    this.stop();
    this.worker.terminate();
  }

  private async ask(): Promise<void> {
    if (this.faults || this.isChecking) return;
    const { subject, editor } = this;
    this.isChecking = true;
    const faults = await this.worker
      .call((check) => check(editor.design))
      .catch(({ message }: Error) => [{ text: `This map could not be checked. ${message}`, path: [] }]);
    this.isChecking = false;
    this.verdict.value = { ...subject, faults };
  }
}
