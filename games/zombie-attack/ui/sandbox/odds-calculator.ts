// Recomputes the odds in a worker after each edit.
import { signal } from '@preact/signals';
import { WorkerClient } from '../../../../src/kit/worker.ts';
import type { Scenario } from '../../rules/combat/scenario.ts';
import { FULL_EFFORT, type Odds, type odds, QUICK_EFFORT } from '../../tools/odds.ts';

export interface OddsResult {
  /** `stale` odds are those of an earlier scenario, and `rough` ones will be refined. */
  state: 'stale' | 'rough' | 'final' | 'failed';
  odds?: Odds;
  /** The odds before the latest step of editing. */
  before?: Odds;
}

const PAUSE_MILLISECONDS = 120;

export class OddsCalculator {
  readonly result = signal<OddsResult>({ state: 'stale' });
  private worker: WorkerClient<typeof odds> | undefined;
  private isBusy = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private step: number | undefined;

  /** Drops any work on an earlier scenario. Without a new one, the last odds stay, as stale. */
  ask(scenario: Scenario | undefined, step: number): void {
    clearTimeout(this.timer);
    // A busy worker receives no messages, so the only way to cancel is to terminate it.
    if (this.isBusy) this.terminate();
    const { odds, before } = this.result.peek();
    this.result.value = { state: 'stale', odds, before: step === this.step ? before : odds };
    this.step = step;
    if (scenario) this.timer = setTimeout(() => void this.start(scenario), PAUSE_MILLISECONDS);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.terminate();
  }

  /** Gives a quick answer, and then a full one unless that was already exact. */
  private async start(scenario: Scenario): Promise<void> {
    this.worker ??= new WorkerClient(new Worker(new URL('./odds-worker.ts', import.meta.url), { type: 'module' }));
    const { worker } = this;
    this.isBusy = true;
    for (const effort of [QUICK_EFFORT, FULL_EFFORT]) {
      const odds = await worker.call<Odds>((oddsOf) => oddsOf(scenario, effort)).catch(() => undefined);
      if (worker !== this.worker) return;
      const isFinal = effort === FULL_EFFORT || odds?.method === 'exact';
      this.result.value = { ...this.result.peek(), odds, state: odds ? (isFinal ? 'final' : 'rough') : 'failed' };
      if (!odds) return this.terminate();
      if (isFinal) break;
    }
    this.isBusy = false;
  }

  private terminate(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.isBusy = false;
  }
}
