// Codes a list whose items are known by their places.
import type { Coder, Image } from './coder.ts';

const NONE: readonly never[] = [];

export const listCoder = (item: Coder): Coder<readonly unknown[], readonly Image[]> => ({
  blank: NONE,
  capture(items, base) {
    let image = items.length === base.length ? undefined : base.slice(0, items.length);
    for (let index = 0; index < items.length; index++) {
      const captured = item.capture(items[index], base[index] ?? item.blank);
      if (captured === base[index]) continue;
      image ??= base.slice();
      image[index] = captured;
    }
    return image ?? base;
  },
  write(writer, image, base) {
    writer.flag(image !== base);
    if (image === base) return;
    writer.signed(image.length - base.length);
    for (let index = 0; index < image.length; index++)
      item.write(writer, image[index] as Image, base[index] ?? item.blank);
  },
  read: (reader, base) =>
    reader.flag()
      ? Array.from({ length: reader.allow(base.length + reader.signed()) }, (_, index) =>
          item.read(reader, base[index] ?? item.blank),
        )
      : base,
  restore: (image) => image.map((each) => item.restore(each)),
});
