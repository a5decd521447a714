// The table of a turn-based game. Bots think elsewhere, so a long think holds up nobody.

import type { BotBrief } from '../engine/bot.ts';
import { type Seat, VIEWS_PER_SECOND } from '../engine/game.ts';
import { type Connection, SNAPSHOT_FRAME, textFrame } from '../protocol/frames.ts';
import { TokenBucket } from '../protocol/token-bucket.ts';
import { type Order, type TurnRequest, type TurnSnapshot, turnRequestReader } from '../protocol/turns.ts';
import { Table } from './table.ts';
import { TurnMatch, type TurnMatchPlan } from './turn-match.ts';

/** A bot's moves come this far apart, so that people can follow them. */
const BOT_PACE_SECONDS = 0.5;

/** A move cannot be taken back, so a bot waits this long for someone who has dropped before it makes his. */
const GRACE_SECONDS = 30;

/** For each seat. Every move is stored, so a flood of them would cost the disk as well as time. */
const MOVES = { perSecond: 20, burst: 256 };

/** Has the bots of a game think, on some other thread. It may reject a question that is no longer wanted. */
export type Think = (
  question: { game: string; view: unknown; brief: BotBrief },
  isWanted: () => boolean | Promise<boolean>,
) => Promise<unknown[]>;

interface Follower extends Pick<TurnSnapshot, 'answered' | 'refusal'> {
  seats: readonly Seat[];
  isStale: boolean;
  sentAt: number;
  /** The last snapshot sent, so that another's secret move costs no traffic and gives nothing away. */
  shown?: string;
}

export class TurnTable extends Table<Follower> {
  readonly match: TurnMatch;
  private readonly think: Think;
  private readonly read: (frame: Uint8Array) => TurnRequest;
  /** By seat: what its bot means to play, when the bot may next play, and how long a person is still waited for. */
  private readonly minds: { plan?: { moves?: unknown[] }; readyAt: number; grace: number }[];
  /** By seat, with the count of its own moves when it asked. One at a time, since the thinkers serve every room. */
  private readonly hints: ({ at: number; moves: TurnSnapshot['hint'] } | undefined)[] = [];
  private readonly tokenBuckets: TokenBucket[];
  private turn: { number: number; endsAt: number } | undefined;
  /** What is left of a timer that has stopped for want of a second device, so that a reload buys no time. */
  private spare: { number: number; seconds: number } | undefined;
  private advancedAt = 0;
  private fault: { error: unknown } | undefined;

  constructor(plan: TurnMatchPlan, now: () => number, think: Think) {
    super(now);
    this.match = new TurnMatch(plan);
    this.think = think;
    this.read = turnRequestReader(plan.game);
    this.minds = Array.from({ length: plan.config.players }, () => ({ readyAt: 0, grace: 0 }));
    this.tokenBuckets = this.minds.map(() => new TokenBucket(MOVES.perSecond, MOVES.burst));
  }

  override get awaited(): Seat[] {
    return this.match.waitingOn;
  }

  override play(): void {
    super.play();
    // Their timers start again from what is left.
    for (const follower of this.followers.values()) follower.shown = undefined;
    this.touch();
  }

  override reserve(seat: Seat, isForPerson: boolean): void {
    this.minds[seat] = { readyAt: 0, grace: isForPerson ? GRACE_SECONDS : 0 };
  }

  follow(connection: Connection, seats: readonly Seat[]): void {
    this.followers.set(connection, { seats, isStale: true, sentAt: Number.NEGATIVE_INFINITY });
    for (const seat of seats) this.reserve(seat, true);
  }

  isDriving(connection: Connection): boolean {
    return this.isFollowing(connection);
  }

  receive(connection: Connection, frame: Uint8Array): void {
    const follower = this.followers.get(connection);
    if (!follower) return;
    const request = this.read(frame);
    if (request === 'hint') this.hint(follower);
    else if (follower.seats.includes(request.seat)) this.obey(follower, request);
  }

  advance(): void {
    if (this.fault) throw this.fault.error;
    const driven = [...this.followers.values()].flatMap(({ seats }) => seats);
    // Bots and the timer are there so that nobody is kept waiting. If nobody would be, time stands still.
    const isWaitedFor = driven.length > 0 || this.keepsOthersWaiting;
    const now = this.secondsPlayed(isWaitedFor ? undefined : this.advancedAt);
    const isRunning = this.phase === 'playing' && isWaitedFor;
    if (isRunning) {
      this.keepTime(now);
      for (const seat of this.match.waitingOn) if (!driven.includes(seat)) this.mind(seat, now);
    }
    this.advancedAt = now;
    if (this.match.moves > this.stepsKept) return;
    for (const [connection, follower] of this.followers) {
      const isTooSoon = isRunning && now - follower.sentAt < 1 / VIEWS_PER_SECOND;
      if (follower.isStale && !isTooSoon && !connection.isBackedUp()) this.sendSnapshot(connection, follower, now);
    }
  }

  private obey(follower: Follower, { id, seat, after, moves }: Order): void {
    const { match } = this;
    follower.answered = id;
    follower.refusal = this.phase === 'playing' ? undefined : 'The game is not being played just now.';
    follower.isStale = true;
    follower.shown = undefined;
    if (after !== match.movesBy[seat]) return;
    if (!this.tokenBuckets[seat]!.take(this.advancedAt * 1000, moves.length))
      follower.refusal ??= 'One moment: that was too quick.';
    for (const move of moves) follower.refusal ??= match.play(seat, move);
    if (after !== match.movesBy[seat]) this.touch();
  }

  private hint(follower: Follower): void {
    const { match } = this;
    const seat = match.waitingOn.find((each) => follower.seats.includes(each));
    if (seat === undefined) return;
    const at = match.movesBy[seat]!;
    if (this.hints[seat]?.moves === 'thinking' || this.hints[seat]?.at === at) return;
    this.hints[seat] = { at, moves: 'thinking' };
    this.touch();
    const settle = (moves?: unknown[]): void => {
      this.hints[seat] = moves && { at, moves };
      this.touch();
    };
    // A hint that fails is no reason to end the match, and can be asked for again.
    const brief: BotBrief = { ...match.briefFor(seat), level: 'hard' };
    this.ask(seat, brief, () => match.movesBy[seat] === at).then(settle, () => settle());
  }

  private keepTime(now: number): void {
    const { match } = this;
    const devices = [...this.followers.values()].filter(({ seats }) => seats.length).length;
    const timer = match.timer?.isCourtesy && devices < 2 ? undefined : match.timer;
    if (timer?.turn !== this.turn?.number) {
      const { turn, spare } = this;
      const seconds = spare?.number === timer?.turn ? spare?.seconds : undefined;
      this.spare = turn && !timer ? { number: turn.number, seconds: turn.endsAt - now } : undefined;
      this.turn = timer && { number: timer.turn, endsAt: now + (seconds ?? timer.seconds) };
      this.touch();
    }
    if (!timer || now < this.turn!.endsAt) return;
    for (const seat of match.waitingOn) {
      match.playForBot(seat, timer.move);
      this.minds[seat]!.plan = undefined;
    }
    this.touch();
    if (match.timer?.turn !== timer.turn) this.keepTime(now);
  }

  private mind(seat: Seat, now: number): void {
    const mind = this.minds[seat]!;
    mind.grace -= now - this.advancedAt;
    if (mind.grace > 0) return;
    if (!mind.plan) {
      const plan: { moves?: unknown[] } = {};
      mind.plan = plan;
      mind.readyAt = now + BOT_PACE_SECONDS;
      const isWanted = (): boolean => this.minds[seat]!.plan === plan;
      this.ask(seat, this.match.briefFor(seat), isWanted).then(
        (moves) => {
          plan.moves = moves;
        },
        (error: unknown) => {
          if (isWanted()) this.fault = { error };
        },
      );
    } else if (mind.plan.moves && now >= mind.readyAt) {
      this.match.playForBot(seat, mind.plan.moves.shift());
      mind.readyAt = now + BOT_PACE_SECONDS;
      if (!mind.plan.moves.length || !this.match.waitingOn.includes(seat)) mind.plan = undefined;
      this.touch();
      this.keepTime(now);
    }
  }

  private ask(seat: Seat, brief: BotBrief, isWanted: () => boolean): Promise<unknown[]> {
    const { match } = this;
    return this.think({ game: match.plan.game.id, view: match.view(seat), brief }, () => !this.isCleared && isWanted());
  }

  private touch(): void {
    for (const follower of this.followers.values()) follower.isStale = true;
  }

  private sendSnapshot(connection: Connection, follower: Follower, now: number): void {
    const { match } = this;
    const { seats, answered, refusal } = follower;
    // A device with several seats is shown the one that is to move.
    const seat = match.waitingOn.find((each) => seats.includes(each)) ?? seats[0];
    const hint = seat === undefined ? undefined : this.hints[seat];
    const after = seat === undefined ? 0 : match.movesBy[seat]!;
    const snapshot: TurnSnapshot = {
      seat,
      after,
      view: match.view(seat ?? 'spectator'),
      answered,
      refusal,
      hint: hint?.at === after ? hint.moves : undefined,
    };
    const shown = JSON.stringify([snapshot, this.turn]);
    follower.isStale = false;
    if (shown === follower.shown) return;
    connection.send(textFrame({ ...snapshot, secondsLeft: this.turn && this.turn.endsAt - now }, SNAPSHOT_FRAME));
    follower.shown = shown;
    follower.sentAt = now;
  }
}
