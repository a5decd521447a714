// Codes lists: by place, or by id for things that come and go.
import { WireError } from './bits.ts';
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

type Entry = readonly [id: number, image: Image];

const ADDED = 0;
const REMOVED = 1;
const END = 2;

/** The entries, and the data that each was made from if that is enough to know it again. */
type Keyed = readonly [entries: readonly Entry[], sources: readonly never[]];

/** Each edit is the number of untouched items to pass over, then a 1 for a changed item, or a 0 and one of the above. */
export const keyedCoder = (item: Coder): Coder<readonly { id: number }[], Keyed> => ({
  blank: [NONE, NONE],
  capture(items, before) {
    const base = before[0];
    const sources: readonly unknown[] = before[1];
    const image = new Array<Entry>(items.length);
    let isSame = items.length === base.length;
    for (let index = 0, next = 0; index < items.length; index++) {
      const data = items[index]!;
      // Most of a long list is as it was, and comparing the objects spares fetching any of them from memory.
      if (next < sources.length && sources[next] === data) image[index] = base[next++]!;
      else {
        while (next < base.length && base[next]![0] < data.id) next++;
        const old = next < base.length && base[next]![0] === data.id ? base[next++] : undefined;
        const captured = item.capture(data, old ? old[1] : item.blank);
        image[index] = old && captured === old[1] ? old : [data.id, captured];
      }
      isSame &&= image[index] === base[index];
    }
    return isSame ? before : [image, item.isStill ? (items.slice() as never[]) : NONE];
  },
  write(writer, after, before) {
    writer.flag(after !== before);
    if (after === before) return;
    const image = after[0];
    const base = before[0];
    for (let at = 0, baseAt = 0; ; ) {
      const from = at;
      while (at < image.length && baseAt < base.length && image[at] === base[baseAt]) {
        at++;
        baseAt++;
      }
      writer.unsigned(at - from);
      const entry = at < image.length ? image[at] : undefined;
      const old = baseAt < base.length ? base[baseAt] : undefined;
      if (entry && old && entry[0] === old[0]) {
        writer.flag(true);
        item.write(writer, entry[1], old[1]);
        at++;
        baseAt++;
      } else if (entry && !(old && old[0] < entry[0])) {
        writer.bits(ADDED, 3);
        writer.signed(entry[0] - (image[at - 1]?.[0] ?? 0));
        item.write(writer, entry[1], item.blank);
        at++;
      } else {
        writer.bits(old ? REMOVED : END, 3);
        if (!old) return;
        baseAt++;
      }
    }
  },
  read(reader, before) {
    if (!reader.flag()) return before;
    const base = before[0];
    const image: Entry[] = [];
    let baseAt = 0;
    function nextOld(): Entry {
      if (baseAt === base.length) throw new WireError('The message names an item that does not exist.');
      return base[baseAt++]!;
    }
    for (;;) {
      for (let passed = reader.allow(reader.unsigned() + 1) - 1; passed > 0; passed--) image.push(nextOld());
      if (reader.flag()) {
        const [id, old] = nextOld();
        image.push([id, item.read(reader, old)]);
        continue;
      }
      const edit = reader.bits(2);
      if (edit === ADDED) image.push([(image.at(-1)?.[0] ?? 0) + reader.signed(), item.read(reader, item.blank)]);
      else if (edit === REMOVED) nextOld();
      else return [image, NONE];
    }
  },
  restore: ([image]) => image.map(([id, each]) => Object.assign(item.restore(each) as object, { id })),
});
