// Chooses whom a spectator's camera follows. It stays on one target for a while, and switches only to a more
// interesting one.

export class FollowTarget<Key> {
  target: Key | undefined;
  private heldSeconds = 0;

  /** A new target must be more interesting than the present one by `margin`. */
  constructor(
    private readonly leastSeconds: number,
    private readonly margin: number,
  ) {}

  /** A target that is no longer among the candidates is left at once. */
  choose(interests: ReadonlyMap<Key, number>, seconds: number): Key | undefined {
    const [best] = [...interests].sort(([, one], [, other]) => other - one);
    const current = this.target === undefined ? undefined : interests.get(this.target);
    this.heldSeconds += seconds;
    if (current === undefined || (this.heldSeconds >= this.leastSeconds && best![1] > current + this.margin)) {
      this.target = best?.[0];
      this.heldSeconds = 0;
    }
    return this.target;
  }
}
