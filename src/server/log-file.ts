// A log file that stays small, and whose disk may refuse it.
import { appendFileSync, renameSync, statSync } from 'node:fs';

const MAX_LOG_BYTES = 5_000_000;

/** Throws if the file cannot be written now. When it is full it becomes `FILE.1`. A line that fails later is lost. */
export function openLogFile(file: string): { write(line: string): void } {
  appendFileSync(file, '');
  let { size } = statSync(file);
  return {
    write(line) {
      try {
        if (size > MAX_LOG_BYTES) {
          size = 0;
          renameSync(file, `${file}.1`);
        }
        appendFileSync(file, line);
        size += line.length;
      } catch {
        // Faults are also told on standard error and at /healthz.
      }
    },
  };
}
