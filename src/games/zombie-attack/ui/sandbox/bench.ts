// The work in hand: the draft with its history, the seed, and the part of it that is on show.
import { batch, computed, signal } from '@preact/signals';
import { saveFile } from '../../../../kit/download.ts';
import { MOST_SCENARIO_BYTES, readScenario, writeScenario } from '../../tools/scenario-file.ts';
import { type Draft, draftOf, type Side } from './draft.ts';
import { type Section, trusted, verdictOn } from './faults.ts';
import { keptWork } from './keeping.ts';
import { FIRST_DRAFT, type Preset } from './presets.ts';

export const PAGE_ROWS = 10;
const MOST_UNDONE = 200;

/** Presets to choose from, and what to do with the chosen one. */
export interface Offer<Value = unknown> {
  title: string;
  presets: readonly Preset<Value>[];
  take(value: Value): void;
}

export class Bench {
  private readonly kept = keptWork();
  readonly draft = signal(this.kept?.draft ?? FIRST_DRAFT);
  readonly seed = signal(this.kept?.seed ?? '1');
  readonly verdict = computed(() => verdictOn(this.draft.value));
  readonly past = signal<readonly Draft[]>([]);
  readonly future = signal<readonly Draft[]>([]);
  readonly tab = signal<Section | 'fight'>('people');
  readonly pages = { people: signal(0), zombies: signal(0) };
  readonly offer = signal<Offer | undefined>(undefined);
  readonly notice = signal<{ text: string; isBad?: boolean } | undefined>(undefined);
  /** The selectors of what should have the focus once it is drawn, best first. */
  readonly focus = signal<readonly string[]>([]);
  /** Goes up with each step of the history, so not while one value is being typed. */
  step = 0;
  private field: string | undefined;
  private loads = 0;

  /** Changes that follow one another in the same `field` are undone as one. */
  edit(changes: Partial<Draft>, field?: string): void {
    const isSameStep = field !== undefined && field === this.field;
    const past = isSameStep ? this.past.peek() : [...this.past.peek().slice(-MOST_UNDONE), this.draft.peek()];
    this.move(past, { ...this.draft.peek(), ...changes }, [], field);
  }

  undo(): void {
    const past = this.past.peek();
    if (past.length) this.move(past.slice(0, -1), past.at(-1)!, [this.draft.peek(), ...this.future.peek()]);
  }

  redo(): void {
    const [next, ...later] = this.future.peek();
    if (next) this.move([...this.past.peek(), this.draft.peek()], next, later);
  }

  open(draft: Draft): void {
    batch(() => {
      this.edit(draft);
      for (const page of Object.values(this.pages)) page.value = 0;
      this.notice.value = { text: `Loaded ${draft.fileName}. Undo brings back what was here.` };
    });
  }

  /** Turns to a row's page, and gives the focus to the first of `parts` that the row has. '' is the row itself. */
  visit(side: Side, at: number, ...parts: string[]): void {
    batch(() => {
      this.tab.value = side;
      this.pages[side].value = Math.floor(Math.max(0, at) / PAGE_ROWS);
      this.focus.value = [...parts.map((part) => `#sb-${side}-${at} ${part}`), `.sb-${side} .sb-add`];
    });
  }

  showHitch(): void {
    const { hitch } = this.verdict.peek();
    if (hitch?.section === 'rules') {
      this.tab.value = 'rules';
      this.focus.value = ['.sb-rules [aria-invalid=true]'];
    } else if (hitch) this.visit(hitch.section, hitch.at ?? -1, '[aria-invalid=true]');
  }

  async load(file: File): Promise<void> {
    const load = ++this.loads;
    try {
      if (file.size > MOST_SCENARIO_BYTES)
        throw new Error(`${file.name}: the file is too large. The limit is ${MOST_SCENARIO_BYTES / 1e6} MB.`);
      const bytes = await file.arrayBuffer().catch(() => Promise.reject(new Error(`${file.name}: it cannot be read.`)));
      if (load === this.loads) this.open(trusted(draftOf(readScenario(new Uint8Array(bytes), file.name), file.name)));
    } catch (error) {
      this.notice.value = { text: (error as Error).message, isBad: true };
    }
  }

  save(): void {
    const { scenario, hitch } = this.verdict.peek();
    if (hitch) {
      this.notice.value = { text: `Not saved. ${hitch.text}`, isBad: true };
      this.showHitch();
      return;
    }
    const name = `${this.draft.peek().fileName.replace(/\.\w*$/, '')}.json`;
    saveFile(name, writeScenario(scenario), 'application/json');
    this.notice.value = { text: `Saved ${name} to your downloads.` };
  }

  private move(past: readonly Draft[], draft: Draft, future: readonly Draft[], field?: string): void {
    if (field === undefined || field !== this.field) this.step++;
    this.field = field;
    batch(() => {
      this.past.value = past;
      this.draft.value = draft;
      this.future.value = future;
      this.notice.value = undefined;
    });
  }
}
