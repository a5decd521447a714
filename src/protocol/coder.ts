// Compiles a shape into a delta coder. Data is first rounded into an image: a tree of whole numbers that shares every
// unchanged branch with the image before it, its base. Only the branches that differ are written.
import type { NumberNode, ShapeNode } from '../engine/shape.ts';
import { type BitReader, type BitWriter, WireError } from './bits.ts';
import { type Keyed, keyedCoder } from './keyed-coder.ts';
import { listCoder } from './list-coder.ts';
import { numberOf, stepsIn } from './rounding.ts';
import { sharedCoder } from './shared-coder.ts';
import { structCoder } from './struct-coder.ts';

export type Image = number | null | readonly Image[] | Keyed;

export interface Coder<Data = unknown, Own extends Image = Image> {
  /** The base when nothing has been sent before. */
  blank: Own;
  /** The same object again gives the same image, since nothing in it is interpolated. */
  isStatic?: boolean;
  /** Returns `base` itself when nothing changed. */
  capture(data: Data, base: Own): Own;
  write(writer: BitWriter, image: Own, base: Own): void;
  read(reader: BitReader, base: Own): Own;
  restore(image: Own): Data;
}

const numberCoder = (node: NumberNode): Coder<number, number> => ({
  blank: 0,
  capture: (value) => stepsIn(value, node),
  write: (writer, image, base) => writer.signed(image - base),
  read: (reader, base) => base + reader.signed(),
  restore: (image) => numberOf(image, node),
});

const flagCoder: Coder<boolean, number> = {
  blank: 0,
  capture: (value) => (value ? 1 : 0),
  write: (writer, image) => writer.bits(image, 1),
  read: (reader) => reader.bits(1),
  restore: (image) => image === 1,
};

const choiceCoder = (values: readonly string[]): Coder<string, number> => ({
  blank: 0,
  capture: (value) => values.indexOf(value),
  write: (writer, image, base) => writer.signed(image - base),
  read(reader, base) {
    const image = base + reader.signed();
    if (values[image] === undefined) throw new WireError('The message names a choice that does not exist.');
    return image;
  },
  restore: (image) => values[image]!,
});

const optionalCoder = (item: Coder): Coder => ({
  blank: null,
  capture: (data, base) => (data === undefined ? null : item.capture(data, base ?? item.blank)),
  write(writer, image, base) {
    writer.flag(image !== null);
    if (image !== null) item.write(writer, image, base ?? item.blank);
  },
  read: (reader, base) => (reader.flag() ? item.read(reader, base ?? item.blank) : null),
  restore: (image) => (image === null ? undefined : item.restore(image)),
});

/** All tables share one coder for each shape, so that it stays in the processor's cache. */
const coders = new WeakMap<ShapeNode, Coder>();

export function coderFor<Data>(shape: ShapeNode & { sample?: [Data] }): Coder<Data> {
  if (!coders.has(shape)) coders.set(shape, compile(shape));
  return coders.get(shape) as Coder<Data>;
}

function compile(node: ShapeNode): Coder {
  switch (node.kind) {
    case 'number':
      return numberCoder(node);
    case 'flag':
      return flagCoder;
    case 'choice':
      return choiceCoder(node.values);
    case 'struct':
      return structCoder(Object.entries(node.fields).map(([name, field]) => ({ name, field, coder: compile(field) })));
    case 'optional':
      return optionalCoder(compile(node.item));
    case 'shared':
      return sharedCoder(compile(node.item));
    case 'list':
      return listCoder(compile(node.item));
    case 'keyed': {
      if (node.item.kind !== 'struct') throw new Error('The items of a keyed list must be structs.');
      const { id: _sentAsTheKey, ...fields } = node.item.fields;
      return keyedCoder(compile({ kind: 'struct', fields }));
    }
  }
}
