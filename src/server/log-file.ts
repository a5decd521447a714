// The log file, which is rotated by size.
import { once } from 'node:events';
import { createStream, type RotatingFileStream } from 'rotating-file-stream';

const MAX_LOG_BYTES = 5_000_000;

export interface LogFile {
  write(line: string): void;
  /** Resolves when every line has been written. */
  close(): Promise<unknown>;
}

/** Opens `rumpus.log`, which replaces `rumpus.log.1` when it is full. Rejects if the folder cannot be written. */
export async function openLogFile(folder: string): Promise<LogFile> {
  // A line that the disk refuses is lost. Faults are also shown on standard error and at /healthz.
  const open = (): RotatingFileStream =>
    createStream('rumpus.log', { path: folder, size: `${MAX_LOG_BYTES}B`, rotate: 1 }).on('error', () => {});
  let stream = open();
  await once(stream, 'open');
  return {
    write(line) {
      // A failed write ends the stream.
      if (!stream.writable) stream = open();
      stream.write(line);
    },
    close: () => new Promise((resolve) => stream.end(resolve)),
  };
}
