// The chance that the people win: a figure, a bar, how it has changed, and how sure it is.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { WorkerClient } from '../../../../src/kit/worker.ts';
import type { Scenario } from '../../rules/combat/scenario.ts';
import { FULL_EFFORT, type Odds, type odds, QUICK_EFFORT } from '../../tools/odds.ts';
import { Icon } from '../parts.tsx';
import type { EditorState } from './editor-state.ts';

interface OddsResult {
  /** `stale` odds are those of an earlier scenario, and `rough` ones will be refined. */
  state: 'stale' | 'rough' | 'final' | 'failed';
  odds?: Odds;
  /** The odds before the latest step of editing. */
  before?: Odds;
}

const PAUSE_MILLISECONDS = 120;

/** Recomputes the odds in a worker after each edit. */
class OddsCalculator {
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

const FAILED = 'The odds could not be worked out. Check the connection, and reload the page.';

const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;

function changeText(now: Odds, before: Odds): string {
  const points = (Math.abs(now.peopleWin - before.peopleWin) * 100).toFixed(2);
  const isSampled = now.method === 'sampled' || before.method === 'sampled';
  // If the confidence intervals overlap, the difference may be only sampling noise.
  const doMeet = now.interval[0] <= before.interval[1] && before.interval[0] <= now.interval[1];
  if (isSampled && doMeet) return 'No clear change';
  if (Number(points) === 0) return 'No change';
  return `${now.peopleWin > before.peopleWin ? 'Up' : 'Down'} ${points} from ${percent(before.peopleWin)}`;
}

const methodText = (odds: Odds): string =>
  odds.method === 'exact'
    ? `Exact: ${odds.peopleWin.toFixed(12)}`
    : `Sampled from ${odds.fights} fights. 95% interval: ${odds.interval.map(percent).join(' to ')}`;

export function OddsPanel({ editor }: { editor: EditorState }): JSX.Element {
  const [calculator] = useState(() => new OddsCalculator());
  useEffect(() => {
    const stop = editor.verdict.subscribe(({ scenario }) => calculator.ask(scenario, editor.step));
    return () => {
      stop();
      calculator.dispose();
    };
  }, [editor, calculator]);
  const { blocker } = editor.verdict.value;
  const { state, odds, before } = calculator.result.value;
  const change = odds && before && state !== 'stale' ? changeText(odds, before) : '';
  const figure = odds && !blocker ? percent(odds.peopleWin) : '?';
  const [low, high] = odds?.interval ?? [0, 0];
  const news = [`The people win ${figure}`, change, odds && methodText(odds)].filter(Boolean).join('. ');
  return (
    <section class="panel sb-odds" aria-label="Odds" data-state={blocker ? 'waiting' : state}>
      <p class="sb-figure">
        <small>People win</small> <b>{figure}</b>
      </p>
      <div class="sb-bar" aria-hidden="true">
        <Icon name="person" />
        <div class="sb-track">
          <i class="sb-share" style={{ width: percent(odds?.peopleWin ?? 0) }} />
          <i class="sb-doubt" style={{ left: percent(low), width: percent(high - low) }} />
          {before && <i class="sb-before" style={{ left: percent(before.peopleWin) }} />}
        </div>
        <Icon name="zombie" />
      </div>
      {blocker ? (
        <p class="sb-about">
          <span class="sb-fault">{blocker.text}</span>
          <button type="button" class="sb-small" onClick={() => editor.showBlocker()}>
            Show me
          </button>
        </p>
      ) : (
        <p class="sb-about">
          <span class="sb-method">
            {odds && state !== 'stale' ? methodText(odds) : state === 'failed' ? FAILED : 'Working it out…'}
            {state === 'rough' && '. Refining…'}
          </span>
          {change && (
            <span class="sb-change" data-way={change.split(' ')[0]}>
              {change}
            </span>
          )}
        </p>
      )}
      <p class="unseen" role="status">
        {blocker ? `No odds. ${blocker.text}` : state === 'final' && news}
      </p>
    </section>
  );
}
