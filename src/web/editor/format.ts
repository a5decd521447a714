// One game's maps as the editor sees them: from a file to the editor's form and back, and what each field may hold.
import type { ZodType } from 'zod';
import { type Outline, outlineOf } from '../../engine/files/outline.ts';
import type { Game, Mode } from '../../engine/game.ts';
import type { EditorMap, EditorSpec, Fields, Head, Kind, Thing } from '../../kit/editor-spec.ts';
import { inWords } from '../../kit/plan-art.tsx';
import type { MapContent } from '../designer/contents.ts';

export class MapFormat {
  readonly isBoard: boolean;
  /** In the order that they are drawn. */
  readonly lists: readonly string[];
  readonly outlines: Record<string, Outline>;
  private readonly schema: ZodType;

  constructor(
    readonly game: Game,
    readonly editorSpec: EditorSpec,
  ) {
    this.isBoard = editorSpec.layerOf !== undefined;
    this.lists = [...new Set(editorSpec.kinds.map(({ list }) => list))];
    this.schema = editorSpec.sheet?.schema ?? editorSpec.fileSchema;
    this.outlines = outlineOf(this.schema).properties!;
  }

  /** Undefined if it is not a map of this game. */
  planOfFile(file: unknown): EditorMap | undefined {
    const { data } = this.editorSpec.fileSchema.safeParse(file);
    return data ? this.planOfSheet(this.editorSpec.sheet?.from(data) ?? data) : undefined;
  }

  planOfSheet(unchecked: unknown): EditorMap | undefined {
    const sheet = this.schema.safeParse(unchecked).data as Fields | undefined;
    if (!sheet) return undefined;
    return {
      head: Object.fromEntries(Object.entries(sheet).filter(([key]) => !this.lists.includes(key))) as Head,
      things: this.lists.flatMap((list) => [sheet[list]].flat().map((item) => ({ ...(item as Thing), list }))),
    };
  }

  sheetOf({ head, things }: EditorMap): Fields {
    const itemsOf = (key: string): unknown => {
      const items = things.filter(({ list }) => list === key).map(({ list: _, ...item }) => item);
      return this.outlines[key]!.items ? items : items[0];
    };
    const keys = Object.keys(this.outlines);
    return Object.fromEntries(keys.map((key) => [key, this.lists.includes(key) ? itemsOf(key) : head[key]]));
  }

  fileOf(plan: EditorMap): unknown {
    const sheet = this.schema.parse(this.sheetOf(plan)) as Fields;
    return this.editorSpec.sheet?.toFile(sheet) ?? sheet;
  }

  /** Those that it can be played in. */
  modesOf(plan: EditorMap): Mode[] {
    const isForSeries = this.editorSpec.isForSeries?.(plan) ?? false;
    return this.game.modes.filter(({ isSeries = false }) => isSeries === isForSeries);
  }

  /** As My designs keeps it. */
  contentOf(plan: EditorMap): MapContent {
    const sheet = this.editorSpec.sheet && this.sheetOf(plan);
    return { map: this.fileOf(plan), sheet } as MapContent;
  }

  /** Why no file could hold this map. The editor refuses such an edit, so that its work can always be saved. */
  objectionTo(plan: EditorMap): string | undefined {
    const issue = this.schema.safeParse(this.sheetOf(plan)).error?.issues[0];
    if (!issue) return undefined;
    const key = String(issue.path.at(-1));
    if (issue.code === 'too_big' && issue.origin === 'number')
      return `${this.labelOf(key)} can be at most ${issue.maximum}.`;
    if (issue.code === 'too_small' && issue.origin === 'number')
      return `${this.labelOf(key)} must be at least ${issue.minimum}.`;
    if (issue.code === 'too_small' && issue.origin === 'string') return `${this.labelOf(key)} cannot be empty.`;
    if (!this.lists.includes(key)) return `${this.labelOf(key)}: ${issue.message}.`;
    const { minItems = 1, maxItems } = this.outlines[key]!;
    const limit = issue.code === 'too_big' ? `holds at most ${maxItems}` : `needs at least ${minItems}`;
    return `${this.labelOf(key)}: a map ${limit}.`;
  }

  fieldsOf(list: string): Record<string, Outline> {
    const outline = this.outlines[list]!;
    return (outline.items ?? outline).properties!;
  }

  kindOf(thing: Thing): Kind {
    const matches = ({ list, is = {} }: Kind): boolean =>
      list === thing.list && Object.keys(is).every((key) => is[key] === thing[key]);
    return this.editorSpec.kinds.find(matches)!;
  }

  /** A new one, at the origin. */
  fresh({ list, is, fresh }: Kind): Thing {
    const defaults = Object.entries(this.fieldsOf(list)).filter(([, outline]) => 'default' in outline);
    const usual = Object.fromEntries(defaults.map(([key, outline]) => [key, outline.default]));
    return { list, x: 0, z: 0, ...usual, ...is, ...fresh };
  }

  labelOf(key: string): string {
    return this.editorSpec.labels[key] ?? inWords(key);
  }

  /** The north-west corner of the map. */
  cornerOf({ width, depth }: Head): { x: number; z: number } {
    return this.isBoard ? { x: 0.5, z: 0.5 } : { x: -width / 2, z: -depth / 2 };
  }

  middleOf(head: Head): { x: number; z: number } {
    const { x, z } = this.cornerOf(head);
    return { x: x + head.width / 2, z: z + head.depth / 2 };
  }

  isOn(head: Head, { x, z }: { x: number; z: number }): boolean {
    const middle = this.middleOf(head);
    return Math.abs(x - middle.x) <= head.width / 2 && Math.abs(z - middle.z) <= head.depth / 2;
  }
}
