// What a game tells the map editor: the kinds of things on its maps, how each looks, and which symmetry is fair.
import type { JSX } from 'preact';
import type { ZodType } from 'zod';
import type { Spot } from '../engine/vector.ts';

export type Fields = Readonly<Record<string, unknown>>;

/** An item in one of a map's lists. The editor shows a handle for each of the optional fields that it has. */
export interface Thing extends Spot, Fields {
  list: string;
  to?: Spot;
  width?: number;
  depth?: number;
  radius?: number;
  /** Degrees. At 0 its front faces +z, and at 90 it faces +x. */
  turn?: number;
  scale?: number;
}

/** The fields of the whole map. */
export interface Head extends Fields {
  name: string;
  width: number;
  depth: number;
}

export interface EditorMap {
  head: Head;
  things: readonly Thing[];
}

export interface Kind {
  name: string;
  list: string;
  /** The fields that tell it from the other kinds in its list. */
  is?: Fields;
  /** The other fields of a new one at the origin. */
  fresh?: Fields;
  /** Its width and depth, where it has no fields for them. A line's width is its thickness. */
  size?: readonly [number, number];
  /** Placing a second one moves the first. */
  isSingle?: boolean;
  /** It lies under other things, so a drag moves it only once it is selected. */
  isGround?: boolean;
  /** About its own place, and before its turn and scale. */
  draw(thing: Thing, head: Head): JSX.Element;
}

export interface EditorSpec {
  /** The form of a map file, without the checks that a map fails while it is being made. */
  fileSchema: ZodType;
  /**
   * For a map file that is not already in the editor's form, which is some fields for the whole map and lists of
   * things.
   */
  sheet?: { schema: ZodType; from(file: unknown): Fields; toFile(sheet: Fields): unknown };
  /** A small map that can be played, as its file holds it. */
  starter: unknown;
  /** Lists are drawn in the order that they first appear here. */
  kinds: readonly Kind[];
  /** For the fields whose keys do not say enough. */
  labels: Readonly<Record<string, string>>;
  /** The step that things snap to. */
  grid: number;
  /**
   * On a board, x and z are the column and the row, from 1. A square holds one thing of each layer. Any other map
   * is in metres from its middle.
   */
  layerOf?(thing: Thing): string;
  /** Mirrored from west to east, or turned half a turn about the middle. */
  symmetry: 'flip' | 'turn';
  /** What else differs in a thing's mirror image, such as its team. */
  twin?(thing: Thing): Fields;
  /** Whether the game itself adds every thing's mirror image. */
  isTwinned?(head: Head): boolean;
  /** The fields of the head that mean nothing on this map. */
  idleFields?(plan: EditorMap): readonly string[];
  /** Whether the map is for the modes that are series, as a puzzle is. */
  isForSeries?(plan: EditorMap): boolean;
  /** From 0, 0 at its north-west corner. */
  drawGround(head: Head): JSX.Element;
  /** Gradients and patterns, put into the page once. */
  Paints?(): JSX.Element;
}
