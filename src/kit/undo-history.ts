// A value with its earlier versions, and those that have been undone. Reading it subscribes to it, as with a signal.
import { type Signal, signal } from '@preact/signals';

const MAX_STEPS = 200;

export class UndoHistory<Value> {
  private readonly steps: Signal<{ values: readonly Value[]; at: number }>;

  constructor(value: Value) {
    this.steps = signal({ values: [value], at: 0 });
  }

  get value(): Value {
    const { values, at } = this.steps.value;
    return values[at]!;
  }

  /** Reads without subscribing. */
  peek(): Value {
    const { values, at } = this.steps.peek();
    return values[at]!;
  }

  /** Whether there is a step to undo (-1) or to redo (1). */
  canGo(by: -1 | 1): boolean {
    const { values, at } = this.steps.value;
    return at + by in values;
  }

  go(by: -1 | 1): void {
    const { values, at } = this.steps.peek();
    if (at + by in values) this.steps.value = { values, at: at + by };
  }

  /** With `isSameStep` it takes the place of the present value, and one undo takes back both. */
  push(value: Value, isSameStep = false): void {
    const { values, at } = this.steps.peek();
    const past = values.slice(0, isSameStep ? at : at + 1).slice(-MAX_STEPS);
    this.steps.value = { values: [...past, value], at: past.length };
  }

  reset(value: Value): void {
    this.steps.value = { values: [value], at: 0 };
  }
}
