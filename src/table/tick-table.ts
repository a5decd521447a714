// The table of a real-time game: the inputs of the people in it, and the snapshots for everyone who follows it.
import type { GameInput, Seat } from '../engine/game.ts';
import { type BatchCoder, batchCoder } from '../protocol/batches.ts';
import type { Connection } from '../protocol/frames.ts';
import { type Snapshot, snapshotWriter } from '../protocol/snapshots.ts';
import { InputQueue } from './input-queue.ts';
import { Table } from './table.ts';
import { TickMatch, type TickMatchSetup } from './tick-match.ts';

/** After a stall longer than this, the match goes on from where it was instead of racing to catch up. */
const MAX_CATCH_UP_SECONDS = 0.25;

interface Follower {
  seat: Seat | undefined;
  queue: InputQueue;
  write(snapshot: Snapshot): Uint8Array;
  transit: number | undefined;
  sentTick: number | undefined;
}

export class TickTable extends Table<Follower> {
  readonly match: TickMatch;
  private readonly batches: BatchCoder;
  private readonly onTick: ((ticksLate: number) => void) | undefined;

  constructor(setup: TickMatchSetup, now: () => number, onTick?: (ticksLate: number) => void) {
    super(now);
    this.onTick = onTick;
    this.match = new TickMatch(setup);
    this.batches = batchCoder(setup.game);
  }

  override get idleMilliseconds(): number {
    if (this.phase !== 'playing') return super.idleMilliseconds;
    return ((this.match.tick + 1 - this.readClock()) * 1000) / this.match.setup.game.clock.ticksPerSecond;
  }

  follow(connection: Connection, [seat]: readonly Seat[]): void {
    const { game } = this.match.setup;
    const queue = new InputQueue(game, this.match.tick);
    this.followers.set(connection, {
      seat,
      queue,
      write: snapshotWriter(game),
      transit: undefined,
      sentTick: undefined,
    });
  }

  isDriving(connection: Connection): boolean {
    return this.followers.get(connection)?.queue.isSilent(this.match.tick) === false;
  }

  receive(connection: Connection, frame: Uint8Array): void {
    const follower = this.followers.get(connection);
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
    while (match.tick + 1 <= clock && !match.outcome) {
      match.step(this.inputsFor(match.tick + 1));
      this.onTick?.(clock - match.tick);
    }
    const isViewDue = Math.floor(match.tick / match.ticksPerView) > before || this.phase !== 'playing';
    for (const [connection, follower] of this.followers) {
      if (isViewDue || follower.sentTick === undefined) this.sendSnapshot(connection, follower);
    }
  }

  /** In ticks, with a fraction. */
  private readClock(): number {
    const { seconds, setup } = this.match;
    return this.secondsPlayed(seconds + MAX_CATCH_UP_SECONDS) * setup.game.clock.ticksPerSecond;
  }

  private inputsFor(tick: number): (GameInput | undefined)[] {
    const inputs: GameInput[] = [];
    for (const { seat, queue } of this.followers.values()) {
      if (seat !== undefined && !queue.isSilent(tick)) inputs[seat] = queue.take(tick);
    }
    return inputs;
  }

  /** A client whose socket is backed up is skipped, and later gets one delta to the newest view. */
  private sendSnapshot(connection: Connection, follower: Follower): void {
    if (follower.sentTick === this.match.tick || connection.isBackedUp()) return;
    const { seat, transit } = follower;
    connection.send(follower.write({ seat, transit, view: this.match.view(seat ?? 'spectator') }));
    follower.sentTick = this.match.tick;
    follower.transit = undefined;
  }
}
