// Codes a list of things that come and go, and are known by their ids.
import { WireError } from './bits.ts';
import type { Coder, Image } from './coder.ts';

interface Item {
  id: number;
}

/**
 * The items, and their images. A static item has none until it is needed: most such items never change, and
 * holding an image of each for every viewer made most of a server's garbage.
 */
export interface Keyed {
  items: readonly Item[];
  images: (Image | undefined)[];
}

const ADDED = 0;
const REMOVED = 1;
const END = 2;

const cachedAt = ({ images }: Keyed, index: number): Image | undefined =>
  index < images.length ? images[index] : undefined;

/** Comparing references first avoids loading the objects from memory. */
const isUntouched = (after: Keyed, at: number, before: Keyed, baseAt: number): boolean =>
  cachedAt(after, at) === cachedAt(before, baseAt) &&
  (after.items[at] === before.items[baseAt] || after.items[at]!.id === before.items[baseAt]!.id);

/** Each edit is the number of untouched items to pass over, then a 1 for a changed item, or a 0 and one of the above. */
export function keyedCoder(item: Coder): Coder<readonly Item[], Keyed> {
  const imageAt = (list: Keyed, index: number): Image =>
    cachedAt(list, index) ?? item.capture(list.items[index], item.blank);

  return {
    blank: { items: [], images: [] },
    capture(items, before) {
      const base = before.items;
      const images: Keyed['images'] = [];
      let isSame = items.length === base.length;
      for (let index = 0, next = 0; index < items.length; index++) {
        const data = items[index]!;
        while (next < base.length && base[next] !== data && base[next]!.id < data.id) next++;
        let image: Image | undefined;
        if (item.isStatic && next < base.length && base[next] === data) image = cachedAt(before, next++);
        else if (next < base.length && base[next]!.id === data.id) {
          const old = imageAt(before, next);
          before.images[next++] = old;
          image = item.capture(data, old);
          isSame &&= image === old;
        } else {
          image = item.isStatic ? undefined : item.capture(data, item.blank);
          isSame = false;
        }
        if (image !== undefined) images[index] = image;
      }
      return isSame ? before : { items, images };
    },
    write(writer, after, before) {
      writer.flag(after !== before);
      if (after === before) return;
      const { items } = after;
      const base = before.items;
      for (let at = 0, baseAt = 0; ; ) {
        const from = at;
        while (at < items.length && baseAt < base.length && isUntouched(after, at, before, baseAt)) {
          at++;
          baseAt++;
        }
        writer.unsigned(at - from);
        const data = at < items.length ? items[at] : undefined;
        const old = baseAt < base.length ? base[baseAt] : undefined;
        if (data && old && data.id === old.id) {
          writer.flag(true);
          item.write(writer, imageAt(after, at++), imageAt(before, baseAt++));
        } else if (data && !(old && old.id < data.id)) {
          writer.bits(ADDED, 3);
          writer.signed(data.id - (at ? items[at - 1]!.id : 0));
          item.write(writer, imageAt(after, at++), item.blank);
        } else {
          writer.bits(old ? REMOVED : END, 3);
          if (!old) return;
          baseAt++;
        }
      }
    },
    read(reader, before) {
      if (!reader.flag()) return before;
      const items: Item[] = [];
      const images: Image[] = [];
      let baseAt = 0;
      function nextOld(): number {
        if (baseAt === before.items.length) throw new WireError('The message names an item that does not exist.');
        return baseAt++;
      }
      function carryOver(isChanged: boolean): void {
        const old = nextOld();
        items.push(before.items[old]!);
        images.push(isChanged ? item.read(reader, imageAt(before, old)) : imageAt(before, old));
      }
      for (;;) {
        for (let passed = reader.allow(reader.unsigned() + 1) - 1; passed > 0; passed--) carryOver(false);
        if (reader.flag()) {
          carryOver(true);
          continue;
        }
        const edit = reader.bits(2);
        if (edit === ADDED) {
          items.push({ id: (items.at(-1)?.id ?? 0) + reader.signed() });
          images.push(item.read(reader, item.blank));
        } else if (edit === REMOVED) nextOld();
        else return { items, images };
      }
    },
    restore: (list) =>
      list.items.map(({ id }, index) => Object.assign(item.restore(imageAt(list, index)) as object, { id })),
  };
}
