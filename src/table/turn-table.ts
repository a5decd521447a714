// The table of a turn-based game. Bots choose their moves asynchronously, so a slow one holds up no other table.
import type { BotBrief } from '../engine/bot.ts';
import { type Seat, VIEWS_PER_SECOND } from '../engine/game.ts';
import { type Connection, SNAPSHOT_FRAME, textFrame } from '../protocol/frames.ts';
import { TokenBucket } from '../protocol/token-bucket.ts';
import { turnRequestReader } from '../protocol/turn-requests.ts';
import type { MoveRequest, TurnRequest, TurnSnapshot } from '../protocol/turns.ts';
import { Table } from './table.ts';
import { TurnMatch, type TurnMatchSetup } from './turn-match.ts';

/** A bot's moves come this far apart, so that people can follow them. */
const BOT_PACE_SECONDS = 0.5;

/** A move cannot be taken back, so a bot waits this long for someone who has dropped before it makes his. */
const GRACE_SECONDS = 30;

/** For each seat. Every move is stored, so a flood of them would cost the disk as well as time. */
const MOVES = { perSecond: 20, burst: 256 };

/** Asks a game's bot for moves, usually on another thread. It may reject a question that is no longer wanted. */
export type Think = (
  question: { game: string; view: unknown; brief: BotBrief },
  isWanted: () => boolean | Promise<boolean>,
) => Promise<unknown[]>;

interface Follower extends Pick<TurnSnapshot, 'answered' | 'refusal'> {
  seats: readonly Seat[];
  isStale: boolean;
  sentAt: number;
  /** The last snapshot sent. An unchanged one is not sent again, so traffic does not reveal another seat's secret move. */
  shown?: string;
}

export class TurnTable extends Table<Follower> {
  readonly match: TurnMatch;
  private readonly read: (frame: Uint8Array) => TurnRequest;
  /** By seat: what its bot means to play, when the bot may next play, and how long a person is still waited for. */
  private readonly botSeats: { plan?: { moves?: unknown[] }; readyAt: number; grace: number }[];
  /** By seat, with how many moves it had made when it asked. A seat gets one at a time, since all rooms share the bot threads. */
  private readonly hints: ({ at: number; moves: TurnSnapshot['hint'] } | undefined)[] = [];
  private readonly tokenBuckets: TokenBucket[];
  private turn: { number: number; endsAt: number } | undefined;
  /** What is left of a turn timer that stopped because only one device was playing, so that a reload gains no time. */
  private stoppedTurn: { number: number; seconds: number } | undefined;
  private advancedAt = 0;
  private fault: { error: unknown } | undefined;

  constructor(
    setup: TurnMatchSetup,
    now: () => number,
    private readonly think: Think,
  ) {
    super(now);
    this.match = new TurnMatch(setup);
    this.read = turnRequestReader(setup.game);
    this.botSeats = Array.from({ length: setup.config.players }, () => ({ readyAt: 0, grace: 0 }));
    this.tokenBuckets = this.botSeats.map(() => new TokenBucket(MOVES.perSecond, MOVES.burst));
  }

  override get awaited(): Seat[] {
    return this.match.waitingOn;
  }

  override play(): void {
    super.play();
    // Every client gets a new snapshot, which tells it how much of the turn timer is left.
    for (const follower of this.followers.values()) follower.shown = undefined;
    this.markStale();
  }

  override reserve(seat: Seat, isForPerson: boolean): void {
    this.botSeats[seat] = { readyAt: 0, grace: isForPerson ? GRACE_SECONDS : 0 };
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
    else if (follower.seats.includes(request.seat)) this.playMoves(follower, request);
  }

  advance(): void {
    if (this.fault) throw this.fault.error;
    const driven = [...this.followers.values()].flatMap(({ seats }) => seats);
    // Bots and the timer are there so that nobody is kept waiting. If nobody would be, time stands still.
    const isWaitedFor = driven.length > 0 || this.keepsOthersWaiting;
    const now = this.secondsPlayed(isWaitedFor ? undefined : this.advancedAt);
    const isRunning = this.phase === 'playing' && isWaitedFor;
    if (isRunning) {
      this.runTurnTimer(now);
      for (const seat of this.match.waitingOn) if (!driven.includes(seat)) this.advanceBot(seat, now);
    }
    this.advancedAt = now;
    if (this.match.moves > this.storedSteps) return;
    for (const [connection, follower] of this.followers) {
      const isTooSoon = isRunning && now - follower.sentAt < 1 / VIEWS_PER_SECOND;
      if (follower.isStale && !isTooSoon && !connection.isBackedUp()) this.sendSnapshot(connection, follower, now);
    }
  }

  private playMoves(follower: Follower, { id, seat, after, moves }: MoveRequest): void {
    const { match } = this;
    follower.answered = id;
    follower.refusal = this.phase === 'playing' ? undefined : 'The game is not being played just now.';
    follower.isStale = true;
    follower.shown = undefined;
    if (after !== match.movesBy[seat]) return;
    if (!this.tokenBuckets[seat]!.take(this.advancedAt * 1000, moves.length))
      follower.refusal ??= 'One moment: that was too quick.';
    for (const move of moves) follower.refusal ??= match.play(seat, move);
    if (after !== match.movesBy[seat]) this.markStale();
  }

  private hint(follower: Follower): void {
    const { match } = this;
    const seat = match.waitingOn.find((each) => follower.seats.includes(each));
    if (seat === undefined) return;
    const at = match.movesBy[seat]!;
    if (this.hints[seat]?.moves === 'thinking' || this.hints[seat]?.at === at) return;
    this.hints[seat] = { at, moves: 'thinking' };
    this.markStale();
    const settle = (moves?: unknown[]): void => {
      this.hints[seat] = moves && { at, moves };
      this.markStale();
    };
    // A hint that fails is no reason to end the match, and can be asked for again.
    const brief: BotBrief = { ...match.briefFor(seat), level: 'hard' };
    this.askBot(seat, brief, () => match.movesBy[seat] === at).then(settle, () => settle());
  }

  private runTurnTimer(now: number): void {
    const { match } = this;
    const devices = [...this.followers.values()].filter(({ seats }) => seats.length).length;
    const timer = match.timer?.isCourtesy && devices < 2 ? undefined : match.timer;
    if (timer?.turn !== this.turn?.number) {
      const { turn, stoppedTurn } = this;
      const seconds = stoppedTurn?.number === timer?.turn ? stoppedTurn?.seconds : undefined;
      this.stoppedTurn = turn && !timer ? { number: turn.number, seconds: turn.endsAt - now } : undefined;
      this.turn = timer && { number: timer.turn, endsAt: now + (seconds ?? timer.seconds) };
      this.markStale();
    }
    if (!timer || now < this.turn!.endsAt) return;
    for (const seat of match.waitingOn) {
      match.playForBot(seat, timer.move);
      this.botSeats[seat]!.plan = undefined;
    }
    this.markStale();
    if (match.timer?.turn !== timer.turn) this.runTurnTimer(now);
  }

  private advanceBot(seat: Seat, now: number): void {
    const botSeat = this.botSeats[seat]!;
    botSeat.grace -= now - this.advancedAt;
    if (botSeat.grace > 0) return;
    if (!botSeat.plan) {
      const plan: { moves?: unknown[] } = {};
      botSeat.plan = plan;
      botSeat.readyAt = now + BOT_PACE_SECONDS;
      const isWanted = (): boolean => this.botSeats[seat]!.plan === plan;
      this.askBot(seat, this.match.briefFor(seat), isWanted).then(
        (moves) => {
          plan.moves = moves;
        },
        (error: unknown) => {
          if (isWanted()) this.fault = { error };
        },
      );
    } else if (botSeat.plan.moves && now >= botSeat.readyAt) {
      this.match.playForBot(seat, botSeat.plan.moves.shift());
      botSeat.readyAt = now + BOT_PACE_SECONDS;
      if (!botSeat.plan.moves.length || !this.match.waitingOn.includes(seat)) botSeat.plan = undefined;
      this.markStale();
      this.runTurnTimer(now);
    }
  }

  private askBot(seat: Seat, brief: BotBrief, isWanted: () => boolean): Promise<unknown[]> {
    const { match } = this;
    return this.think(
      { game: match.setup.game.id, view: match.view(seat), brief },
      () => !this.isCleared && isWanted(),
    );
  }

  private markStale(): void {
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
