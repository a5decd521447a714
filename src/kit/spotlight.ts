// Whom to show to someone who only watches. It stays long enough to be followed, and leaves only for a better sight.

export class Spotlight<Key> {
  star: Key | undefined;
  private readonly leastSeconds: number;
  private readonly margin: number;
  private heldSeconds = 0;

  /** A rival must be more interesting than the star by `margin`. */
  constructor(leastSeconds: number, margin: number) {
    this.leastSeconds = leastSeconds;
    this.margin = margin;
  }

  /** A star who is not among the candidates is left at once. */
  choose(interests: ReadonlyMap<Key, number>, seconds: number): Key | undefined {
    const [best] = [...interests].sort(([, one], [, other]) => other - one);
    const current = this.star === undefined ? undefined : interests.get(this.star);
    this.heldSeconds += seconds;
    if (current === undefined || (this.heldSeconds >= this.leastSeconds && best![1] > current + this.margin)) {
      this.star = best?.[0];
      this.heldSeconds = 0;
    }
    return this.star;
  }
}
