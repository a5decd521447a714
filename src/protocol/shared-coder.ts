// Codes a part that every viewer shares once, and copies its bits into each viewer's snapshot.
import { BitWriter } from './bits.ts';
import type { Coder, Image } from './coder.ts';

/** An image depends only on its data and on the data before, so streams with the same last two are in step. */
interface Edition {
  image: Image;
  data: object | undefined;
  dataBefore: object | undefined;
  /** The delta that leads to it. */
  bytes: Uint8Array;
  size: number;
}

export function sharedCoder(item: Coder): Coder {
  const writer = new BitWriter();
  const blank: Edition = {
    image: item.blank,
    data: undefined,
    dataBefore: undefined,
    bytes: new Uint8Array(),
    size: 0,
  };
  /** What has been made of the latest data, and from which bases. */
  let made: { base: Edition; edition: Edition }[] = [];

  function capture(data: object, base: Edition): Edition {
    if (made[0]?.edition.data !== data) made = [];
    for (const each of made) {
      if (each.base.data === base.data && each.base.dataBefore === base.dataBefore) return each.edition;
    }
    const image = item.capture(data, base.image);
    item.write(writer, image, base.image);
    const edition = { image, data, dataBefore: base.data, size: writer.size, bytes: writer.finish() };
    made.push({ base, edition });
    return edition;
  }

  // To the coders around it, an edition is an image that is only ever compared by identity.
  const opaque = (edition: Edition): Image => edition as unknown as Image;
  const open = (image: Image): Edition => image as unknown as Edition;
  return {
    blank: opaque(blank),
    capture: (data, base) => opaque(capture(data as object, open(base))),
    write: (into, image) => into.append(open(image).bytes, open(image).size),
    read: (reader, base) => opaque({ ...blank, image: item.read(reader, open(base).image) }),
    restore: (image) => item.restore(open(image).image),
  };
}
