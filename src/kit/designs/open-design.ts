// A design that a page is editing. It saves each change, and follows the changes that other tabs make.
import { effect, signal } from '@preact/signals';
import { type DesignKind, fitName, isSameRevision, newId, type Revision, type SavedDesign, timeOf } from './records.ts';
import { designChanges, enqueue } from './save-queue.ts';
import { getDesign } from './store.ts';

const VERSION_MILLISECONDS = 30_000;
/** An edit that leaves less than this share of the content begins a version, so that what it removed is kept. */
const MIN_SHARE_LEFT = 0.8;

/** The message for the designer when a conflict gives his design a new id. */
export const FORKED =
  'Another tab changed this at the same time, so both are kept. This one is now a design of its own.';

export interface NewDesign {
  kind: DesignKind;
  game: string;
  name: string;
}

export class OpenDesign {
  /** A new design has none until it is first saved. It changes if this tab's work has to become a design of its own. */
  readonly id = signal<string | undefined>(undefined);
  readonly name = signal('');
  private readonly about: NewDesign;
  private head: Revision | undefined;
  private base: Revision | undefined;
  /** The version that this tab is adding to. */
  private version: string | undefined;
  private isRenamed = false;
  private forkId = newId();
  private length = 0;
  /** The last save, until it is stored. */
  private unstored: Revision | undefined;

  constructor(design: NewDesign | SavedDesign) {
    this.about = design;
    this.name.value = fitName(design.name);
    if ('id' in design) [this.id.value, this.head] = [design.id, design.head];
  }

  /** Returns the design's id. */
  save(content: unknown, name = this.name.peek()): string {
    const json = JSON.stringify(content);
    const now = Date.now();
    const isCut = json.length < this.length * MIN_SHARE_LEFT;
    if (!this.version || isCut || now - timeOf(this.version) > VERSION_MILLISECONDS)
      [this.version, this.base] = [newId(), this.head];
    const head = { version: this.version, edit: this.head?.version === this.version ? this.head.edit + 1 : 1 };
    const { kind, game } = this.about;
    const { base, forkId } = this;
    const id = this.id.peek() ?? newId();
    this.isRenamed ||= name !== this.name.peek();
    [this.head, this.unstored, this.length] = [head, head, json.length];
    const entry = { format: 1, id, kind, game, name: fitName(name), changedAt: now, head } as const;
    enqueue({ ...entry, json, base, forkId, isRenamed: this.isRenamed }, (storedId) => {
      if (this.unstored === head) [this.unstored, this.isRenamed] = [undefined, false];
      if (storedId === this.forkId) [this.forkId, this.id.value] = [newId(), storedId];
    });
    [this.name.value, this.id.value] = [name, id];
    return id;
  }

  /** Calls `onChange` if the stored design is no longer what this tab has. */
  async refresh(onChange: (design: SavedDesign) => void): Promise<void> {
    const [id, head] = [this.id.peek(), this.head];
    const design = id === undefined || this.unstored ? undefined : await getDesign(id);
    if (!design || this.head !== head) return;
    const isEdited = !isSameRevision(design.head, head);
    if (!isEdited && design.name === fitName(this.name.peek())) return;
    if (isEdited) [this.head, this.version] = [design.head, undefined];
    this.name.value = design.name;
    onChange(design);
  }

  /** Refreshes after every change to any design. Returns a function that stops it. */
  follow(onChange: (design: SavedDesign) => void): () => void {
    return effect(() => {
      designChanges.value;
      void this.refresh(onChange);
    });
  }
}

/** Returns its id. */
export const createDesign = (design: NewDesign, content: unknown): string =>
  new OpenDesign({ kind: design.kind, game: design.game, name: design.name }).save(content);
