// Which parts of the server are failing. A fault is logged and shown to the host when it begins and when it ends,
// and not at every failed retry.
import type { Logger } from 'pino';

/** What the host is told when each fault begins. */
const WARNINGS = {
  database: (cause: string) => `The database cannot be used: ${cause}.`,
  writes: (cause: string) => `The database is not taking writes: ${cause}. Matches go on.`,
  spool: (cause: string) =>
    `RESULTS ARE NOT BEING SAVED. The spool cannot be written either (${cause}). Make some room, and do not stop Rumpus until then.`,
  space: (cause: string) => `The database's disk is nearly full: ${cause}. Uploads are refused.`,
  redis: (cause: string) => `Redis cannot be used: ${cause}.`,
};

const RECOVERIES: Record<Part, string> = {
  database: 'The database answers again.',
  writes: 'The database is taking writes again.',
  spool: 'Results are being saved again.',
  space: "The database's disk has room again.",
  redis: 'Redis answers again.',
};

export type Part = keyof typeof WARNINGS;
export const PARTS = Object.keys(WARNINGS) as Part[];

export class Health {
  readonly faults = new Set<Part>();

  constructor(
    private readonly log: Logger,
    private readonly tell: (text: string) => void = () => {},
  ) {}

  report(part: Part, fault: Error | undefined): void {
    if (fault && !this.faults.has(part)) {
      this.faults.add(part);
      this.log.error({ part, cause: fault.message }, 'fault began');
      this.tell(WARNINGS[part](fault.message.replace(/\.$/, '')));
    } else if (!fault && this.faults.delete(part)) {
      this.log.warn({ part }, 'fault ended');
      this.tell(RECOVERIES[part]);
    }
  }
}
