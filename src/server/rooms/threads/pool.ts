// The threads for rooms with a map or rules of their own. Each such room has one to itself, up to a limit.
import { MessageChannel, type MessagePort, Worker } from 'node:worker_threads';
import { type Endpoint, type Remote, wrap } from 'comlink';
import type { Open } from './worker.ts';

/** The same file from `src` and from `dist`. */
const WORKER = new URL('../../../../dist/server/rooms/threads/worker.js', import.meta.url);

/** Each takes about 60 MB. Further rooms share them. */
const MAX_THREADS = 8;
const MAX_HEAP_MEGABYTES = 1024;

interface Thread {
  worker: Worker;
  open: Remote<Open>;
  crash: Promise<unknown>;
  rooms: number;
}

export interface ThreadHandle {
  open: Remote<Open>;
  /** Resolves to the error, if the thread fails. */
  crash: Promise<unknown>;
  release(): void;
}

export class RoomThreads {
  private readonly threads = new Set<Thread>();

  /** Each thread loads the registry from its `sources`. */
  constructor(private readonly sources: readonly string[]) {}

  /** A thread ends when its last room releases it. */
  acquire(): ThreadHandle {
    const [leastUsed] = [...this.threads].sort((a, b) => a.rooms - b.rooms);
    const thread = this.threads.size < MAX_THREADS ? this.start() : leastUsed!;
    thread.rooms++;
    return {
      open: thread.open,
      crash: thread.crash,
      release: () => {
        if (!--thread.rooms) void this.stop(thread);
      },
    };
  }

  async close(): Promise<void> {
    await Promise.all([...this.threads].map((thread) => this.stop(thread)));
  }

  private start(): Thread {
    const { port1, port2 } = new MessageChannel();
    const worker = new Worker(WORKER, {
      workerData: { port: port2, sources: this.sources },
      transferList: [port2],
      resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MEGABYTES },
    });
    const crash = new Promise((resolve) => worker.on('error', resolve));
    const thread: Thread = { worker, open: wrap(port1 as MessagePort & Endpoint), crash, rooms: 0 };
    void crash.then(() => this.threads.delete(thread));
    this.threads.add(thread);
    return thread;
  }

  private stop(thread: Thread): Promise<number> {
    this.threads.delete(thread);
    return thread.worker.terminate();
  }
}
