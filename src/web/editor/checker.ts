// Keeps an editor's work checked. While one check runs, only the newest work waits for the next.
import { effect, signal } from '@preact/signals';
import type { Design } from '../../engine/settings.ts';
import { faultsOf, type MapFault } from './faults.ts';
import type { EditorState, Work } from './state.ts';

interface Subject {
  work: Work;
  tuning: Design['tuning'];
}

export class Checker {
  readonly verdict = signal<(Subject & { faults: MapFault[] }) | undefined>(undefined);
  private readonly editor: EditorState;
  private readonly stop: () => void;
  private worker: Worker | undefined = new Worker(new URL('./check-worker.ts', import.meta.url), { type: 'module' });
  private asked: Subject | undefined;

  constructor(editor: EditorState) {
    this.editor = editor;
    this.worker!.onmessage = ({ data }: MessageEvent<MapFault[]>) => this.settle(this.asked!, data);
    // Without its worker, the page does the checking itself.
    this.worker!.onerror = () => {
      this.worker?.terminate();
      this.worker = undefined;
      this.settle(this.subject, faultsOf(editor.format.game, editor.design));
    };
    this.stop = effect(() => this.ask());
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
    this.worker?.terminate();
  }

  private ask(): void {
    if (this.faults || this.asked) return;
    this.asked = this.subject;
    if (this.worker) this.worker.postMessage(this.editor.design);
    else this.settle(this.subject, faultsOf(this.editor.format.game, this.editor.design));
  }

  private settle(subject: Subject, faults: MapFault[]): void {
    this.asked = undefined;
    this.verdict.value = { ...subject, faults };
  }
}
