// Calls to a Web Worker. Comlink alone would wait for ever on a worker whose script could not be downloaded.
import { type Remote, wrap } from 'comlink';

export class WorkerClient<Api> {
  private readonly remote: Remote<Api>;
  private readonly failure: Promise<never>;

  /** The worker's script must `expose` an `Api`. */
  constructor(private readonly worker: Worker) {
    this.remote = wrap(worker);
    this.failure = new Promise((_, reject) => {
      worker.onerror = () => reject(new Error('Check the connection, and reload the page.'));
    });
    this.failure.catch(() => {});
  }

  call<Answer>(ask: (remote: Remote<Api>) => Promise<Answer>): Promise<Answer> {
    return Promise.race([ask(this.remote), this.failure]);
  }

  /** Calls that are under way are never answered. */
  terminate(): void {
    this.worker.terminate();
  }
}
