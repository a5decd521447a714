// Shows how far a long job has come: one redrawn bar on a terminal, and a few plain lines in a log.

export interface Progress {
  show(done: number): void;
  clear(): void;
}

interface Outlet {
  isTTY?: boolean;
  write(text: string): unknown;
}

const BAR_CELLS = 24;
const REDRAW_SECONDS = 0.1;
/** A log gets a line for each tenth of the job, but none sooner than this after the last. */
const LOG_SECONDS = 2;
const ERASE_LINE = '\r\x1b[K';

const duration = (seconds: number): string =>
  seconds < 100 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`;

export function startProgress(
  total: number,
  noun: string,
  outlet: Outlet,
  clock = () => performance.now() / 1000,
): Progress {
  const start = clock();
  let last = { at: start, tenth: 0 };

  function draw(done: number, now: number): void {
    const left = done > 0 && done < total ? `, about ${duration(((now - start) / done) * (total - done))} left` : '';
    const text = `${done} of ${total} ${noun}${left}`;
    const bar = '█'.repeat(Math.floor((done / total) * BAR_CELLS)).padEnd(BAR_CELLS, '░');
    outlet.write(outlet.isTTY ? `${ERASE_LINE}${bar} ${text}` : `${text}\n`);
  }

  if (outlet.isTTY) draw(0, start);
  return {
    show(done) {
      const at = clock();
      const tenth = Math.floor((done / total) * 10);
      const isDue = outlet.isTTY ? at - last.at >= REDRAW_SECONDS : tenth > last.tenth && at - last.at >= LOG_SECONDS;
      if (!isDue && done < total) return;
      last = { at, tenth };
      draw(done, at);
    },
    clear() {
      if (outlet.isTTY) outlet.write(ERASE_LINE);
    },
  };
}
