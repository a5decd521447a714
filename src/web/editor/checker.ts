// Keeps a desk's work checked. While one check runs, only the newest work waits for the next.
import { effect, signal } from '@preact/signals';
import type { Desk } from './desk.ts';
import { faultsOf, type MapFault } from './faults.ts';
import type { Work } from './kept.ts';

export class Checker {
  readonly verdict = signal<{ work: Work; faults: MapFault[] } | undefined>(undefined);
  private readonly desk: Desk;
  private readonly stop: () => void;
  private worker: Worker | undefined = new Worker(new URL('./check-worker.ts', import.meta.url), { type: 'module' });
  private asked: Work | undefined;

  constructor(desk: Desk) {
    this.desk = desk;
    this.worker!.onmessage = ({ data }: MessageEvent<MapFault[]>) => this.settle(this.asked!, data);
    // Without its worker, the page does the checking itself.
    this.worker!.onerror = () => {
      this.worker?.terminate();
      this.worker = undefined;
      this.settle(desk.work, faultsOf(desk.format.game, desk.design));
    };
    this.stop = effect(() => this.ask());
  }

  /** Undefined while the work in hand is being checked. */
  get faults(): MapFault[] | undefined {
    return this.verdict.value?.work === this.desk.work ? this.verdict.value.faults : undefined;
  }

  dispose(): void {
    this.stop();
    this.worker?.terminate();
  }

  private ask(): void {
    const { work, format } = this.desk;
    if (this.faults || this.asked) return;
    this.asked = work;
    if (this.worker) this.worker.postMessage(this.desk.design);
    else this.settle(work, faultsOf(format.game, this.desk.design));
  }

  private settle(work: Work, faults: MapFault[]): void {
    this.asked = undefined;
    this.verdict.value = { work, faults };
  }
}
