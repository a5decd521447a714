// The browser's workers, taking jobs from one queue. If none will start, the page's own thread does the work.
import type { BatchResult } from '../../lab/batch.ts';
import type { Crew } from '../../lab/lab.ts';
import type { LabPlan } from '../../lab/plan.ts';
import type { Answer, Done, Job } from './jobs.ts';

type Hand = (job: Job) => Promise<Done>;

export interface BrowserCrew extends Crew {
  replay(variant: number, index: number): Promise<Uint8Array>;
  /** Stops at once. What was asked and not yet answered never is. */
  dismiss(): void;
}

function hire(plans: readonly LabPlan[], workers: Worker[]): Promise<Hand> {
  return new Promise((onOpen, onRefusal) => {
    const worker = new Worker(new URL('./lab-worker.ts', import.meta.url), { type: 'module' });
    const hand: Hand = (job) =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }: MessageEvent<Exclude<Answer, 'open'>>) =>
          'done' in data ? resolve(data.done) : reject(new Error(data.failure));
        worker.onerror = () => reject(new Error('A worker failed.'));
        worker.postMessage(job);
      });
    workers.push(worker);
    worker.onerror = onRefusal;
    worker.onmessage = () => onOpen(hand);
    worker.postMessage(plans);
  });
}

/** It lets the page draw, and hear a cancel, before each job. */
const ownHand =
  (plans: readonly LabPlan[]): Hand =>
  async (job) => {
    const { doJob } = await import('./jobs.ts');
    await new Promise((resolve) => setTimeout(resolve, 10));
    return doJob(plans, job);
  };

export function openCrew(plans: readonly LabPlan[], size: number): BrowserCrew {
  const workers: Worker[] = [];
  const idle: Hand[] = [];
  const queue: { job: Job; resolve(done: Done): void; reject(error: unknown): void }[] = [];
  let [isDismissed, refusals] = [false, 0];

  function offer(hand: Hand): void {
    if (isDismissed) return;
    const next = queue.shift();
    if (!next) return void idle.push(hand);
    void hand(next.job)
      .then((done) => isDismissed || next.resolve(done), next.reject)
      .then(() => offer(hand));
  }
  const ask: Hand = (job) =>
    new Promise((resolve, reject) => {
      queue.push({ job, resolve, reject });
      if (idle.length) offer(idle.pop()!);
    });

  for (let hired = 0; hired < size; hired++)
    hire(plans, workers).then(offer, () => ++refusals === size && offer(ownHand(plans)));
  return {
    size,
    play: (batch) => ask(batch) as Promise<BatchResult>,
    replay: (variant, first) => ask({ variant, first, count: 1, isReplay: true }) as Promise<Uint8Array>,
    dismiss() {
      isDismissed = true;
      for (const worker of workers) worker.terminate();
    },
  };
}
