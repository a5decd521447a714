// Codes a struct. An interpolated number is predicted to keep its velocity, and only the error is sent: mostly 0 or 1.
// Of the other fields, only those that changed are sent, each after the number of fields to skip.
import type { ShapeNode } from '../engine/shape.ts';
import { WireError } from './bits.ts';
import type { Coder, Image } from './coder.ts';
import { stepsIn } from './rounding.ts';

interface Field {
  name: string;
  field: ShapeNode;
  coder: Coder;
}

const isInterpolated = (node: ShapeNode): boolean => node.kind === 'number' && node.blend !== 'hold';

const isStaticShape = (node: ShapeNode): boolean =>
  'fields' in node
    ? Object.values(node.fields).every(isStaticShape)
    : 'item' in node
      ? isStaticShape(node.item)
      : !isInterpolated(node);

/** An image holds the interpolated fields, then the others, then the velocity of each interpolated one, then its source data. */
export function structCoder(declared: readonly Field[]): Coder<Record<string, unknown>, readonly Image[]> {
  const fields = declared.toSorted((a, b) => Number(isInterpolated(b.field)) - Number(isInterpolated(a.field)));
  const names = fields.map(({ name }) => name);
  const coders = fields.map(({ coder }) => coder);
  const numbers = fields.map(({ field }) => (field.kind === 'number' ? field : undefined));
  const count = fields.length;
  const interpolated = fields.filter(({ field }) => isInterpolated(field)).length;
  const source = count + interpolated;
  const isStatic = fields.every(({ field }) => isStaticShape(field));
  const blank: readonly Image[] = [...coders.map((coder) => coder.blank), ...Array<number>(interpolated).fill(0), null];

  const velocityOf = (value: Image, base: readonly Image[], index: number): number =>
    base === blank ? 0 : (value as number) - (base[index] as number);
  const predict = (base: readonly Image[], index: number): number =>
    (base[index] as number) + (base[count + index] as number);

  return {
    blank,
    isStatic,
    capture(data, base) {
      // Views are immutable, so the same object again has not changed.
      if (isStatic && (base[source] as unknown) === data) return base;
      // Never the blank itself: the receiver must be able to tell "all zeros" from "not sent yet".
      let image = base === blank ? base.slice() : undefined;
      for (let index = 0; index < interpolated; index++) {
        const value = stepsIn(data[names[index]!] as number, numbers[index]!);
        const before = base[index] as number;
        if (value === before && base[count + index] === 0) continue;
        image ??= base.slice();
        image[index] = value;
        image[count + index] = base === blank ? 0 : value - before;
      }
      for (let index = interpolated; index < count; index++) {
        const datum = data[names[index]!];
        const number = numbers[index];
        // Most fields are numbers, flags or absent, and a call for each would double the cost.
        let value: Image = null;
        if (number) value = stepsIn(datum as number, number);
        else if (datum === true || datum === false) value = datum ? 1 : 0;
        else if (datum !== undefined) value = coders[index]!.capture(datum, base[index] as Image);
        if (value === base[index]) continue;
        image ??= base.slice();
        image[index] = value;
      }
      if (image && isStatic) (image[source] as unknown) = data;
      return image ?? base;
    },
    write(writer, image, base) {
      writer.flag(image !== base);
      if (image === base) return;
      for (let index = 0; index < interpolated; index++) writer.signed((image[index] as number) - predict(base, index));
      let passed = 0;
      for (let index = interpolated; index < count; index++) {
        if (image[index] === base[index]) passed++;
        else {
          writer.unsigned(passed + 1);
          coders[index]!.write(writer, image[index] as Image, base[index] as Image);
          passed = 0;
        }
      }
      writer.unsigned(0);
    },
    read(reader, base) {
      if (!reader.flag()) return base;
      const image = base.slice();
      for (let index = 0; index < interpolated; index++) {
        const value = predict(base, index) + reader.signed();
        image[index] = value;
        image[count + index] = velocityOf(value, base, index);
      }
      for (let index = interpolated - 1, skip = reader.unsigned(); skip; skip = reader.unsigned()) {
        index += skip;
        if (index >= count) throw new WireError('The message names a field that does not exist.');
        image[index] = coders[index]!.read(reader, base[index] as Image);
      }
      return image;
    },
    restore(image) {
      const data: Record<string, unknown> = {};
      for (let index = 0; index < count; index++) data[names[index]!] = coders[index]!.restore(image[index] as Image);
      return data;
    },
  };
}
