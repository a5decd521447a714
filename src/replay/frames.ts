// Codes a frame: the overview of one moment, and what each seat adds to it. Each is a delta on the frame before, and
// the first of a block stands alone.
import type { RealTimeGame } from '../engine/game.ts';
import { partOf, type ShapeNode } from '../engine/shape.ts';
import { BitReader, BitWriter } from '../protocol/bits.ts';
import { coderFor, type Image } from '../protocol/coder.ts';
import { damaged } from './container.ts';
import type { Header } from './header.ts';
import { checkSize, jsonBytes, parseJson } from './json.ts';
import { diff, patched } from './patches.ts';

type RealTime = NonNullable<Header['realTime']>;

/** Takes the overview, and then each seat's view. */
export type FrameWriter = (views: readonly unknown[], isKey: boolean) => Uint8Array;

/** A frame that has been read, but not yet built into views. */
export type Frame = readonly unknown[];

export interface FrameReader {
  /** A keyframe has no base. */
  read(bytes: Uint8Array, base: Frame | undefined): Frame;
  overview(frame: Frame): unknown;
  /** In real time only the seat's own fields. In turns, its whole view. */
  seat(frame: Frame, seat: number): unknown;
}

/** A shared part is coded once for several viewers. A replay has only one overview, so it needs no sharing. */
function unshared(node: ShapeNode): ShapeNode {
  if (node.kind === 'shared') return unshared(node.item);
  if ('item' in node) return { ...node, item: unshared(node.item) };
  if (node.kind !== 'struct') return node;
  const fields = Object.entries(node.fields).map(([name, field]) => [name, unshared(field)]);
  return { kind: 'struct', fields: Object.fromEntries(fields) };
}

export const realTimeOf = ({ clock, viewShape, replaying }: RealTimeGame): RealTime => ({
  ticksPerSecond: clock.ticksPerSecond,
  overview: unshared(viewShape),
  seat: unshared(replaying?.seatShape ?? partOf(viewShape, ['own'])),
});

export function tickWriter({ overview, seat }: RealTime): FrameWriter {
  const [whole, part] = [coderFor<unknown>(overview), coderFor<unknown>(seat)];
  const writer = new BitWriter();
  let images: Image[] = [];
  return (views, isKey) => {
    images = views.map((view, index) => {
      const coder = index ? part : whole;
      const base = isKey ? coder.blank : images[index]!;
      const image = coder.capture(view, base);
      coder.write(writer, image, base);
      return image;
    });
    return writer.finish();
  };
}

export function tickReader({ overview, seat }: RealTime, players: number): FrameReader {
  const [whole, part] = [coderFor<unknown>(overview), coderFor<unknown>(seat)];
  const coders = [whole, ...Array<typeof part>(players).fill(part)];
  function restore(frame: Frame, index: number): unknown {
    checkSize(frame[index]);
    return coders[index]!.restore(frame[index] as Image);
  }
  return {
    read(bytes, base) {
      const reader = new BitReader(bytes);
      return coders.map((coder, index) => coder.read(reader, base ? (base[index] as Image) : coder.blank));
    },
    overview: (frame) => restore(frame, 0),
    seat: (frame, each) => restore(frame, each + 1),
  };
}

/** A list of patches: from the overview before to this one, and from this one to each seat's view. */
export function turnWriter(): FrameWriter {
  let before: unknown;
  return ([overview, ...seats], isKey) => {
    const patches = [diff(isKey ? undefined : before, overview), ...seats.map((view) => diff(overview, view))];
    before = overview;
    return jsonBytes(patches);
  };
}

export function turnReader(players: number): FrameReader {
  function checked(view: unknown): unknown {
    if (typeof view !== 'object' || view === null) throw damaged('a view is missing');
    checkSize(view);
    return view;
  }
  return {
    read(bytes, base) {
      const patches = parseJson(bytes);
      if (!Array.isArray(patches) || patches.length !== players + 1) throw damaged('a frame does not fit the players');
      return patches.with(0, checked(patched(base?.[0], patches[0])));
    },
    overview: (frame) => frame[0],
    seat: (frame, seat) => checked(patched(frame[0], frame[seat + 1])),
  };
}
