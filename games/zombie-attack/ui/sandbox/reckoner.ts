// Keeps the odds up with the edits, off the page's thread.
import { signal } from '@preact/signals';
import type { Scenario } from '../../rules/combat/scenario.ts';
import { type Odds, odds, QUICK_EFFORT } from '../../tools/odds.ts';
import type { Answer } from './odds-worker.ts';

export interface Reckoning {
  /** `stale` odds are those of an earlier scenario, and `rough` ones will be bettered. */
  state: 'stale' | 'rough' | 'final';
  odds?: Odds;
  /** The odds before the latest step of editing. */
  before?: Odds;
}

const PAUSE_MILLISECONDS = 120;

export class Reckoner {
  readonly reckoning = signal<Reckoning>({ state: 'stale' });
  private worker: Worker | undefined;
  private isBusy = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private step: number | undefined;

  /** Drops any work on an earlier scenario. Without a new one, the last odds stay, as stale. */
  ask(scenario: Scenario | undefined, step: number): void {
    clearTimeout(this.timer);
    // A worker that is counting hears no message, so it can only be ended.
    if (this.isBusy) this.dismiss();
    const { odds, before } = this.reckoning.peek();
    this.reckoning.value = { state: 'stale', odds, before: step === this.step ? before : odds };
    this.step = step;
    if (scenario) this.timer = setTimeout(() => this.start(scenario), PAUSE_MILLISECONDS);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.dismiss();
  }

  private start(scenario: Scenario): void {
    // Where workers are missing or blocked, the page's own thread can afford the quick answer.
    const manageAlone = (): void => {
      this.dismiss();
      this.take({ odds: odds(scenario, QUICK_EFFORT), isFinal: true });
    };
    try {
      this.worker ??= new Worker(new URL('./odds-worker.ts', import.meta.url), { type: 'module' });
      this.worker.onmessage = ({ data }: MessageEvent<Answer>) => this.take(data);
      this.worker.onerror = manageAlone;
      this.isBusy = true;
      this.worker.postMessage(scenario);
    } catch {
      manageAlone();
    }
  }

  private take({ odds, isFinal }: Answer): void {
    this.isBusy = !isFinal;
    this.reckoning.value = { ...this.reckoning.peek(), odds, state: isFinal ? 'final' : 'rough' };
  }

  private dismiss(): void {
    if (this.worker) Object.assign(this.worker, { onmessage: null, onerror: null }).terminate();
    this.worker = undefined;
    this.isBusy = false;
  }
}
