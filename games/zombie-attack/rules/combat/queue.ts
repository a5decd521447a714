// A queue of fighters. Removing the front one takes constant time.

export interface Queue<Item> {
  items: Item[];
  head: number;
}

export const queueOf = <Item>(items: Item[]): Queue<Item> => ({ items, head: 0 });

export const lengthOf = ({ items, head }: Queue<unknown>): number => items.length - head;

export const frontOf = <Item>({ items, head }: Queue<Item>): Item => items[head]!;

export const leave = <Item>(queue: Queue<Item>): Item => queue.items[queue.head++]!;

export const join = <Item>(queue: Queue<Item>, item: Item): void => void queue.items.push(item);

export const listOf = <Item>({ items, head }: Queue<Item>): Item[] => items.slice(head);
