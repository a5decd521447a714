// One live match, as a room sees it: a clock that can be paused, and the connections that follow it.
import type { Seat } from '../engine/game.ts';
import type { Connection } from '../protocol/frames.ts';
import type { Phase } from '../protocol/status.ts';
import type { Match } from './match.ts';
import type { Position } from './position.ts';

/** How often a table with nothing due is advanced. The delay is too short for anyone to notice. */
export const IDLE_MILLISECONDS = 10;

export abstract class Table<Follower = unknown> {
  abstract readonly match: Match;
  /** How many steps are safe in storage. A move is shown to nobody before it is. */
  storedSteps = Number.POSITIVE_INFINITY;
  /** People with no seat here are waiting for it, at other tables or as its spectators. */
  keepsOthersWaiting = false;
  /** Its room has closed it. */
  isCleared = false;
  protected readonly followers = new Map<Connection, Follower>();
  private state: Exclude<Phase, 'over'> = 'gathering';
  private seconds = 0;
  private readAt = 0;

  /** `now` is in milliseconds. */
  constructor(private readonly now: () => number) {}

  get phase(): Phase {
    return this.match.outcome ? 'over' : this.state;
  }

  /** For how many seconds it has been played: by the game's own clock, or for a game of turns by the table's. */
  get duration(): number {
    return this.match.seconds || this.seconds;
  }

  get isFollowed(): boolean {
    return this.followers.size > 0;
  }

  /** The seats whose move it is, in a game that has turns. */
  get awaited(): Seat[] | undefined {
    return undefined;
  }

  /** How long `advance` can be left uncalled, in milliseconds. */
  get idleMilliseconds(): number {
    return IDLE_MILLISECONDS;
  }

  /** Starts the clock, or starts it again. */
  play(): void {
    this.secondsPlayed();
    this.state = 'playing';
  }

  pause(): void {
    this.secondsPlayed();
    this.state = 'paused';
  }

  /** Plays what a journal holds, and sets the clock to its end. */
  replay(pages: Iterable<Uint8Array>): void {
    this.match.replay(pages);
    this.seconds = this.duration;
    this.storedSteps = this.match.steps;
  }

  /** Goes on from a position, which was reached after `seconds` of play. */
  resume(position: Position, seconds: number): void {
    this.match.resume(position);
    this.seconds = seconds;
    this.storedSteps = this.match.steps;
  }

  /** A seat has been given to a person, or has gone back to a bot. */
  reserve(_seat: Seat, _isForPerson: boolean): void {}

  /** Starts a fresh stream of views to this connection, and takes what it sends for these seats. */
  abstract follow(connection: Connection, seats: readonly Seat[]): void;

  unfollow(connection: Connection): void {
    this.followers.delete(connection);
  }

  isFollowing(connection: Connection): boolean {
    return this.followers.has(connection);
  }

  /** Whether this connection, and not a bot, is playing its seats. */
  abstract isDriving(connection: Connection): boolean;

  /** Throws a WireError for a malformed frame. Input for someone else's seat is dropped. */
  abstract receive(connection: Connection, frame: Uint8Array): void;

  /** Does whatever is due by now. It never waits. */
  abstract advance(): void;

  /** Advances the table's clock, which runs only during play, to at most `max` seconds. Any time beyond that is skipped. */
  protected secondsPlayed(max = Number.POSITIVE_INFINITY): number {
    const now = this.now();
    if (this.phase === 'playing') this.seconds = Math.min(this.seconds + (now - this.readAt) / 1000, max);
    this.readAt = now;
    return this.seconds;
  }
}
