// The sandbox editor's state: the draft with its undo history, the seed, and the visible page. Each change is saved.
import { batch, computed, type Signal, signal } from '@preact/signals';
import { fileStem, saveFile } from '../../../../src/kit/download.ts';
import { UndoHistory } from '../../../../src/kit/undo-history.ts';
import { LARGEST_SEED, MAX_SCENARIO_BYTES, readSeededScenario, writeScenario } from '../../tools/scenario-file.ts';
import { type Draft, draftOf, type Side } from './draft.ts';
import { type Section, trusted, verdictOn } from './faults.ts';
import type { Preset } from './presets.ts';
import { type Fight, newFight, type SandboxWork } from './saved-fights.ts';

export const PAGE_ROWS = 10;

/** Presets to choose from, and what to do with the chosen one. */
export interface Offer<Value = unknown> {
  title: string;
  presets: readonly Preset<Value>[];
  take(value: Value): void;
}

export class EditorState {
  /** The fight as it was opened. */
  readonly fight: Signal<Fight>;
  readonly draft: UndoHistory<Draft>;
  readonly seed: Signal<string>;
  readonly verdict = computed(() => verdictOn(this.draft.value));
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

  constructor(fight: Fight) {
    this.fight = signal(fight);
    this.draft = new UndoHistory(fight.draft);
    this.seed = signal(fight.seed);
  }

  /** Undefined while the typed text is not a valid seed. */
  get seedNumber(): number | undefined {
    const text = this.seed.value;
    return /^\s*\d+\s*$/.test(text) && Number(text) <= LARGEST_SEED ? Number(text) : undefined;
  }

  setSeed(seed: string): void {
    this.seed.value = seed;
    this.keep();
  }

  /** Changes that follow one another in the same `field` are undone as one. */
  edit(changes: Partial<Draft>, field?: string): void {
    const isSameStep = field !== undefined && field === this.field;
    this.change(() => this.draft.push({ ...this.draft.peek(), ...changes }, isSameStep), field);
    this.keep();
  }

  /** Undoes one step with -1, and redoes one with 1. */
  go(by: -1 | 1): void {
    if (!this.draft.canGo(by)) return;
    this.change(() => this.draft.go(by));
    this.keep();
  }

  open(fight: Fight): void {
    batch(() => {
      this.change(() => this.draft.reset(fight.draft));
      [this.fight.value, this.seed.value] = [fight, fight.seed];
      for (const page of Object.values(this.pages)) page.value = 0;
    });
  }

  /** Applies another tab's change to this fight, as a step that can be undone. */
  take({ draft, seed }: SandboxWork): void {
    const before = this.draft.peek();
    if (JSON.stringify(draft) !== JSON.stringify(before)) this.change(() => this.draft.push(draft));
    this.seed.value = seed;
  }

  /** Turns to a row's page, and gives the focus to the first of `parts` that the row has. '' is the row itself. */
  visit(side: Side, at: number, ...parts: string[]): void {
    batch(() => {
      this.tab.value = side;
      this.pages[side].value = Math.floor(Math.max(0, at) / PAGE_ROWS);
      this.focus.value = [...parts.map((part) => `#sb-${side}-${at} ${part}`), `.sb-${side} .sb-add`];
    });
  }

  showBlocker(): void {
    const { blocker } = this.verdict.peek();
    if (blocker?.section === 'rules') {
      this.tab.value = 'rules';
      this.focus.value = ['.sb-rules [aria-invalid=true]'];
    } else if (blocker) this.visit(blocker.section, blocker.at ?? -1, '[aria-invalid=true]');
  }

  /** Opens the file as a new fight in My designs. Returns its id, unless the file is invalid. */
  async load(file: File): Promise<string | undefined> {
    const load = ++this.loads;
    try {
      if (file.size > MAX_SCENARIO_BYTES)
        throw new Error(`${file.name}: the file is too large. The limit is ${MAX_SCENARIO_BYTES / 1e6} MB.`);
      const bytes = await file.arrayBuffer().catch(() => Promise.reject(new Error(`${file.name}: it cannot be read.`)));
      const { scenario, seed = 1 } = readSeededScenario(new Uint8Array(bytes), file.name);
      const fight = await newFight(file.name, { draft: trusted(draftOf(scenario)), seed: `${seed}` });
      if (load !== this.loads) return undefined;
      this.open(fight);
      this.notice.value = { text: `Loaded ${file.name}. Back returns to what was here.` };
      return this.keep();
    } catch (error) {
      this.notice.value = { text: (error as Error).message, isBad: true };
      return undefined;
    }
  }

  save(): void {
    const { scenario, blocker } = this.verdict.peek();
    if (blocker) {
      this.notice.value = { text: `Not saved. ${blocker.text}`, isBad: true };
      this.showBlocker();
      return;
    }
    const name = `${fileStem(this.fight.peek().saved.name.peek())}.json`;
    saveFile(name, writeScenario(scenario, this.seedNumber), 'application/json');
    this.notice.value = { text: `Saved ${name} to your downloads.` };
  }

  /** Returns the fight's id in My designs. */
  private keep(): string {
    return this.fight.peek().saved.save({ draft: this.draft.peek(), seed: this.seed.peek() } satisfies SandboxWork);
  }

  private change(changeDraft: () => void, field?: string): void {
    if (field === undefined || field !== this.field) this.step++;
    this.field = field;
    batch(() => {
      changeDraft();
      this.notice.value = undefined;
    });
  }
}
