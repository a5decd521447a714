// Codes a part that every viewer shares once, and copies its bits into each viewer's snapshot.
import { BitWriter } from './bits.ts';
import type { Coder, Image } from './coder.ts';

/** An image depends only on its data and on the data before, so streams whose last two are the same can share it. */
interface EncodedPart {
  image: Image;
  data: object | undefined;
  dataBefore: object | undefined;
  /** The delta that leads to it. */
  bytes: Uint8Array;
  size: number;
}

export function sharedCoder(item: Coder): Coder {
  const writer = new BitWriter();
  const blank: EncodedPart = {
    image: item.blank,
    data: undefined,
    dataBefore: undefined,
    bytes: new Uint8Array(),
    size: 0,
  };
  /** The encodings of the latest data, one for each base. */
  let cache: { base: EncodedPart; encoded: EncodedPart }[] = [];

  function capture(data: object, base: EncodedPart): EncodedPart {
    if (cache[0]?.encoded.data !== data) cache = [];
    for (const each of cache) {
      if (each.base.data === base.data && each.base.dataBefore === base.dataBefore) return each.encoded;
    }
    const image = item.capture(data, base.image);
    item.write(writer, image, base.image);
    const encoded = { image, data, dataBefore: base.data, size: writer.size, bytes: writer.finish() };
    cache.push({ base, encoded });
    return encoded;
  }

  // To the coders around it, an encoded part is an image that is only ever compared by identity.
  const opaque = (encoded: EncodedPart): Image => encoded as unknown as Image;
  const open = (image: Image): EncodedPart => image as unknown as EncodedPart;
  return {
    blank: opaque(blank),
    capture: (data, base) => opaque(capture(data as object, open(base))),
    write: (into, image) => into.append(open(image).bytes, open(image).size),
    read: (reader, base) => opaque({ ...blank, image: item.read(reader, open(base).image) }),
    restore: (image) => item.restore(open(image).image),
  };
}
