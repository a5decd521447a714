// Runs the built command, as a user's script does.
import { execFile } from 'node:child_process';

/** A list is for arguments that may hold spaces. */
export const rumpus = (line: string | string[]) =>
  new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) => {
    const words = typeof line === 'string' ? line.split(' ') : line;
    execFile(process.execPath, ['dist/cli/main.js', ...words], (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
