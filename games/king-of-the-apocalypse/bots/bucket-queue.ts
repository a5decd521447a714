// A bucket queue: a priority queue for small integer costs that never fall below the last one taken.
export class BucketQueue {
  /** The cost of the item that was taken last. */
  cost = 0;
  private readonly firstByCost: number[] = [];
  private readonly items: number[] = [];
  private readonly links: number[] = [];
  private added = 0;
  private waiting = 0;

  get isEmpty(): boolean {
    return this.waiting === 0;
  }

  /** Only an empty queue can start again from cost 0. */
  restart(): void {
    this.cost = 0;
    this.added = 0;
  }

  add(item: number, cost: number): void {
    while (this.firstByCost.length <= cost) this.firstByCost.push(-1);
    this.items[this.added] = item;
    this.links[this.added] = this.firstByCost[cost]!;
    this.firstByCost[cost] = this.added++;
    this.waiting++;
  }

  take(): number {
    while (this.firstByCost[this.cost]! < 0) this.cost++;
    const entry = this.firstByCost[this.cost]!;
    this.firstByCost[this.cost] = this.links[entry]!;
    this.waiting--;
    return this.items[entry]!;
  }
}
