// One live match: its clock, the inputs of the people in it, and the snapshots for everyone who follows it.
import { type BatchCoder, batchCoder } from '../protocol/batches.ts';
import type { Link } from '../protocol/frames.ts';
import type { Phase } from '../protocol/messages.ts';
import { type Snapshot, snapshotWriter } from '../protocol/snapshots.ts';
import type { GameInput, Seat } from '../sim/game.ts';
import { InputQueue } from './input-queue.ts';
import { Match, type MatchPlan } from './match.ts';

/** After a stall longer than this, the match goes on from where it was instead of racing to catch up. */
const MOST_CATCH_UP_SECONDS = 0.25;

interface Follower {
  seat: Seat | undefined;
  queue: InputQueue;
  write(snapshot: Snapshot): Uint8Array;
  transit: number | undefined;
  sentTick: number | undefined;
}

export class Table {
  readonly match: Match;
  private readonly now: () => number;
  private readonly batches: BatchCoder;
  private readonly followers = new Map<Link, Follower>();
  private state: Exclude<Phase, 'over'> = 'gathering';
  /** In ticks, with a fraction. */
  private clock = 0;
  private clockReadAt = 0;

  /** `now` is in milliseconds. */
  constructor(plan: MatchPlan, now: () => number) {
    this.match = new Match(plan);
    this.now = now;
    this.batches = batchCoder(plan.game);
  }

  get phase(): Phase {
    return this.match.outcome ? 'over' : this.state;
  }

  /** Starts the clock, or starts it again. */
  play(): void {
    this.readClock();
    this.state = 'playing';
  }

  pause(): void {
    this.readClock();
    this.state = 'paused';
  }

  /** Starts a fresh stream of snapshots to `link`, and takes its inputs if it has a seat. */
  follow(link: Link, seat: Seat | undefined): void {
    const { game } = this.match.plan;
    const queue = new InputQueue(game, this.match.tick);
    this.followers.set(link, { seat, queue, write: snapshotWriter(game), transit: undefined, sentTick: undefined });
  }

  unfollow(link: Link): void {
    this.followers.delete(link);
  }

  isFollowing(link: Link): boolean {
    return this.followers.has(link);
  }

  /** Whether this link's inputs, and not a bot's, are moving its seat. */
  isDriving(link: Link): boolean {
    return this.followers.get(link)?.queue.isSilent(this.match.tick) === false;
  }

  /** Throws a WireError for a malformed frame. Inputs for any seat but the sender's are dropped. */
  receive(link: Link, frame: Uint8Array): void {
    const follower = this.followers.get(link);
    if (!follower) return;
    const batch = this.batches.read(frame);
    if (batch.seat !== follower.seat) return;
    follower.queue.add(batch, this.match.tick);
    const transit = this.readClock() - batch.sentAt;
    follower.transit = Math.max(follower.transit ?? transit, transit);
  }

  /** Plays every tick that is due. The step is fixed, so the match keeps time however unevenly this is called. */
  advance(): void {
    const { match } = this;
    const clock = this.readClock();
    const before = Math.floor(match.tick / match.ticksPerView);
    while (match.tick + 1 <= clock && !match.outcome) match.step(this.inputsFor(match.tick + 1));
    const isViewDue = Math.floor(match.tick / match.ticksPerView) > before || this.phase !== 'playing';
    for (const [link, follower] of this.followers) {
      if (isViewDue || follower.sentTick === undefined) this.sendSnapshot(link, follower);
    }
  }

  private readClock(): number {
    const now = this.now();
    if (this.phase === 'playing') {
      const { ticksPerSecond } = this.match.plan.game.clock;
      const clock = this.clock + ((now - this.clockReadAt) / 1000) * ticksPerSecond;
      this.clock = Math.min(clock, this.match.tick + MOST_CATCH_UP_SECONDS * ticksPerSecond);
    }
    this.clockReadAt = now;
    return this.clock;
  }

  private inputsFor(tick: number): (GameInput | undefined)[] {
    const inputs: GameInput[] = [];
    for (const { seat, queue } of this.followers.values()) {
      if (seat !== undefined && !queue.isSilent(tick)) inputs[seat] = queue.take(tick);
    }
    return inputs;
  }

  /** A slow reader is passed over, and later gets one delta to the newest view. */
  private sendSnapshot(link: Link, follower: Follower): void {
    if (follower.sentTick === this.match.tick || link.isBackedUp()) return;
    const { seat, transit } = follower;
    link.send(follower.write({ seat, transit, view: this.match.view(seat ?? 'spectator') }));
    follower.sentTick = this.match.tick;
    follower.transit = undefined;
  }
}
