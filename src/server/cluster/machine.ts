// Tells at once that a process has died, if it ran on the same machine as this one.
import { readFileSync, readlinkSync } from 'node:fs';
import { hostname } from 'node:os';

/** The same for two processes only if they see the same process ids. Containers can share a host name. */
export function machineId(): string {
  try {
    return `${readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim()} ${readlinkSync('/proc/self/ns/pid')}`;
  } catch {
    return hostname();
  }
}

export function isRunning(pid: number): boolean {
  try {
    // Signal 0 only checks that the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}
