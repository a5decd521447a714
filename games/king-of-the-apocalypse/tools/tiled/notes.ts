// What an import left out or changed, with one sentence for each kind.
import { quoted } from '../../../../src/engine/files/fault.ts';

const MAX_EXAMPLES = 8;

export class Notes {
  private readonly changes = new Set<string>();
  private readonly leftOut = new Map<string, { noun: string; why: string; count: number; examples: Set<string> }>();

  get sentences(): string[] {
    const counted = [...this.leftOut.values()].map(({ noun, why, count, examples }) => {
      const listed =
        [...examples].slice(0, MAX_EXAMPLES).join(', ') + (examples.size > MAX_EXAMPLES ? ' and more' : '');
      return `Left out ${count} ${noun}${count > 1 ? 's' : ''} ${why}${listed && ` (${listed})`}.`;
    });
    return [...this.changes, ...counted];
  }

  add(sentence: string): void {
    this.changes.add(sentence);
  }

  /** `example` is a tile's number, or an object's class or name. */
  leaveOut(noun: string, why: string, example?: string | number): void {
    const entry = this.leftOut.get(noun + why) ?? { noun, why, count: 0, examples: new Set() };
    this.leftOut.set(noun + why, entry);
    entry.count++;
    if (example) entry.examples.add(typeof example === 'number' ? `tile ${example}` : quoted(example));
  }
}
