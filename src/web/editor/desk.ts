// One game's work in progress: its history, what is selected, and the tool in hand.
import { batch, signal } from '@preact/signals';
import type { Kind, Plan, Thing } from '../../kit/legend.ts';
import { readStored, writeStored } from '../../kit/storage.ts';
import type { Mode } from '../../sim/game.ts';
import type { Design } from '../../sim/settings.ts';
import type { Edit } from './edits.ts';
import type { MapFormat } from './format.ts';
import { readKept, stored, storedWork, type Work } from './kept.ts';

export type Tool = 'select' | 'pan' | 'erase' | Kind;

const MOST_STEPS = 200;

export class Desk {
  readonly format: MapFormat;
  readonly history;
  readonly chosen = signal<readonly Thing[]>([]);
  /** What a drag would do if it ended now. */
  readonly preview = signal<Edit | undefined>(undefined);
  readonly tool = signal<Tool>('select');
  readonly snaps = signal(true);
  readonly notice = signal<{ text: string; isBad?: boolean } | undefined>(undefined);
  readonly isKept = signal(true);
  private replaced: Work | undefined;

  constructor(format: MapFormat) {
    this.format = format;
    const kept = readKept(format, readStored(`editor.${format.game.id}`));
    const [mode] = format.game.modes;
    const work = kept?.work ?? { plan: format.planOfFile(format.game.maps[mode!.maps[0]!])! };
    this.replaced = kept?.replaced;
    this.history = signal({ past: this.replaced ? [this.replaced] : [], work, future: [] as Work[] });
  }

  get work(): Work {
    return this.history.value.work;
  }

  get plan(): Plan {
    return this.work.plan;
  }

  get shown(): Edit {
    return this.preview.value ?? { plan: this.plan, chosen: this.chosen.value };
  }

  get modes(): Mode[] {
    const isForSeries = this.format.legend.isForSeries?.(this.plan) ?? false;
    return this.format.game.modes.filter(({ isSeries = false }) => isSeries === isForSeries);
  }

  get design(): Design {
    const { plan, mode, tuning } = this.work;
    const { id } = this.modes.find(({ id }) => id === mode) ?? this.modes[0]!;
    return { game: this.format.game.id, name: plan.head.name, mode: id, map: this.format.fileOf(plan), tuning };
  }

  say(text: string): void {
    this.notice.value = { text };
  }

  complain(text: string): void {
    this.notice.value = { text, isBad: true };
  }

  apply({ plan, chosen }: Edit): void {
    const objection = this.format.objectionTo(plan);
    batch(() => {
      this.preview.value = undefined;
      if (objection) this.complain(objection);
      else if (this.step({ plan })) this.chosen.value = chosen;
    });
  }

  /** False if it changes nothing. */
  step(changes: Partial<Work>): boolean {
    const work = { ...this.work, ...changes };
    if (this.isInHand(work)) return false;
    this.move([...this.history.value.past, this.work].slice(-MOST_STEPS), work, []);
    return true;
  }

  /** Takes another map in hand, as a step that can be undone. */
  open(changes: Partial<Work>): void {
    if (this.isInHand({ ...this.work, ...changes })) return;
    this.replaced = this.work;
    this.step(changes);
    this.say(`Opened ${this.plan.head.name}. Undo brings back what was here.`);
  }

  undo(): void {
    const { past, work, future } = this.history.value;
    if (past.length) this.move(past.slice(0, -1), past.at(-1)!, [work, ...future]);
  }

  redo(): void {
    const { past, work, future } = this.history.value;
    if (future.length) this.move([...past, work], future[0]!, future.slice(1));
  }

  private isInHand(work: Work): boolean {
    const textOf = (each: Work): string => JSON.stringify(storedWork(this.format, each));
    return textOf(work) === textOf(this.work);
  }

  private move(past: Work[], work: Work, future: Work[]): void {
    const replaced = future.includes(this.replaced!) || work === this.replaced ? undefined : this.replaced;
    batch(() => {
      this.history.value = { past, work, future };
      this.chosen.value = this.chosen.value.filter((thing) => work.plan.things.includes(thing));
      this.notice.value = undefined;
      this.isKept.value = writeStored(`editor.${this.format.game.id}`, stored(this.format, { work, replaced }));
    });
  }
}
