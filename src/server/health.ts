// What is wrong just now. Each fault is logged when it begins and when it ends, and not on every failed try between.
import type { Logger } from 'pino';

export const PARTS = ['database', 'writes', 'redis'] as const;
export type Part = (typeof PARTS)[number];

export class Health {
  readonly faults = new Set<Part>();
  private readonly log: Logger;

  constructor(log: Logger) {
    this.log = log;
  }

  report(part: Part, fault: Error | undefined): void {
    if (fault && !this.faults.has(part)) this.log.error({ part, cause: fault.message }, 'fault began');
    if (!fault && this.faults.delete(part)) this.log.warn({ part }, 'fault ended');
    if (fault) this.faults.add(part);
  }
}
