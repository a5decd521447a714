// One map in the editor: its history, what is selected, and the tool in hand. Each step is saved to My designs.
import { batch, signal } from '@preact/signals';
import type { Mode } from '../../engine/game.ts';
import type { Design } from '../../engine/settings.ts';
import type { OpenDesign } from '../../kit/designs/open-design.ts';
import type { SavedDesign } from '../../kit/designs/records.ts';
import type { EditorMap, Kind, Thing } from '../../kit/editor-spec.ts';
import { UndoHistory } from '../../kit/undo-history.ts';
import { type MapContent, mapIn } from '../designer/contents.ts';
import type { Edit } from './edits.ts';
import type { MapFormat } from './format.ts';

export interface Work extends Pick<MapContent, 'mode' | 'rules'> {
  plan: EditorMap;
}

/** Undefined if it is damaged. */
export function workIn(format: MapFormat, design: SavedDesign): Work | undefined {
  const { map, sheet, mode, rules } = mapIn(design) ?? {};
  const plan = format.planOfSheet(sheet) ?? format.planOfFile(map);
  return plan && { plan, mode, rules };
}

export type Tool = 'select' | 'pan' | 'erase' | Kind;

export class EditorState {
  readonly history: UndoHistory<Work>;
  readonly chosen = signal<readonly Thing[]>([]);
  /** What a drag would do if it ended now. */
  readonly preview = signal<Edit | undefined>(undefined);
  readonly tool = signal<Tool>('select');
  readonly snaps = signal(true);
  readonly notice = signal<{ text: string; isBad?: boolean } | undefined>(undefined);
  /** That of the rule set which the map is tried with. */
  readonly tuning = signal<Design['tuning']>(undefined);

  constructor(
    readonly format: MapFormat,
    readonly saved: OpenDesign,
    work: Work,
  ) {
    this.history = new UndoHistory(work);
  }

  get work(): Work {
    return this.history.value;
  }

  get plan(): EditorMap {
    return this.work.plan;
  }

  get shown(): Edit {
    return this.preview.value ?? { plan: this.plan, chosen: this.chosen.value };
  }

  get modes(): Mode[] {
    return this.format.modesOf(this.plan);
  }

  get design(): Design {
    const { plan, mode } = this.work;
    const tuning = this.tuning.value;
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
    this.advance(work);
    this.save();
    return true;
  }

  /** Takes up what was done to this map elsewhere, as a step that can be undone. */
  take(design: SavedDesign): void {
    const work = workIn(this.format, design);
    if (work && !this.isInHand(work)) this.advance(work);
  }

  /** Undoes one step with -1, and redoes one with 1. */
  go(by: -1 | 1): void {
    if (!this.history.canGo(by)) return;
    this.change(() => this.history.go(by));
    this.save();
  }

  /** Gives the map's id in My designs. */
  save(): string {
    const { plan, rules } = this.work;
    return this.saved.save({ ...this.format.contentOf(plan), mode: this.design.mode, rules }, plan.head.name);
  }

  private isInHand(work: Work): boolean {
    const textOf = ({ plan, mode, rules }: Work): string => JSON.stringify([this.format.sheetOf(plan), mode, rules]);
    return textOf(work) === textOf(this.work);
  }

  private advance(work: Work): void {
    this.change(() => this.history.push(work));
  }

  private change(changeHistory: () => void): void {
    batch(() => {
      changeHistory();
      this.chosen.value = this.chosen.value.filter((thing) => this.plan.things.includes(thing));
      this.notice.value = undefined;
    });
  }
}
